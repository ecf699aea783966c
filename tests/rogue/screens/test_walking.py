"""A file's calm level: a room line, some keys, and the map expected."""

import pytest

SIX = """\
3X5 de1 ds1 dn3 h1,2
5X5 dw3 de1 dw1
4X5 dw2
3X4 dw1
3X4
3X4
"""


def test_walls_block_and_cost_no_turn(play):
    game = play("3X4 h1,1", keys="wasddd")
    assert game.map == ["----", "|.@|", "----"]
    assert game.result["turns"] == 1


def test_a_monster_blocks_the_way(play):
    game = play("3X6 h1,1 M1,3:orc", keys="ddd")
    assert game.map == ["------", "|.@O.|", "------"]
    assert game.message == "An orc blocks the way."


def test_the_arrows_move_too(play):
    game = play("4X5 h1,1", keys=["right", "right", "down", "left", "up"])
    assert game.result["hero"] == {"row": 1, "col": 2}


def test_every_kind_of_thing_has_its_character(play):
    line = "3X12 h1,1 g1,2 p1,3 w1,4 m1,5 e1,6 f1,7 s1,8 m1,9:fire m1,10:stealth"
    assert play(line).map[1] == "|@*!)?]:%/=|"


def test_items_are_picked_up_and_stairs_stay(play):
    game = play("3X7 h1,1 g1,2:37 s1,3 w1,4:dagger", keys="d")
    assert game.message == "You pick up 37 gold pieces."
    assert game.press("ddd").map[1] == "|..%.@|"


def test_the_list_counts_like_things_together(play):
    game = play("3X10 h1,1 w1,2:mace g1,3:60 p1,4:haste g1,5:1 p1,6:haste e1,7:chain-mail f1,8")
    look = game.press("d" * 7).state.looks["potion"]["haste"]
    assert game.exit_list.splitlines() == [
        "You picked up:",
        "  2 piles of gold (61 pieces)",
        "  a ration of food",
        f"  2 {look}s",
        "  a mace",
        "  chain mail",
    ]


def test_what_was_used_up_is_still_on_the_list(play):
    game = play("3X5 h1,1 p1,2:healing", keys="def")
    assert game.exit_list == "You picked up:\n  a potion of healing"
    assert play("3X5 h1,1", keys="ee").exit_list == "You picked up nothing."


@pytest.mark.parametrize(
    ("keys", "row", "col"),
    [
        ("dd", 1, 8),  # Inside the nearer of the two facing doors.
        ("as", 7, 1),  # No facing door: the floor nearest to the door just left.
        ("dw", 1, 8),  # An outward door: the nearest other room.
        ("asa", 1, 1),  # The same, where that room is not the next in the file.
        ("ddddd", 2, 15),
    ],
)
def test_a_door_leads_to_the_nearest_room(play, keys, row, col):
    assert play(SIX, keys=keys).result["hero"] == {"row": row, "col": col}


def test_the_hero_lands_beside_a_monster_and_picks_up_what_lies_there(play):
    game = play("3X3 de1 h1,1\n5X4 dw2 M2,1:bat g1,1", keys="d")
    assert game.map[1:3] == ["|.+  |@.|", "---  +B.|"]
    assert game.message.startswith("You pick up")


@pytest.mark.parametrize(
    ("text", "why"),
    [("3X3 de1 h1,1", "there is no other room"), ("3X3 de1 h1,1\n3X3 M1,1", "nowhere to stand")],
)
def test_with_nowhere_to_go_the_hero_stands_on_the_door(play, text, why):
    game = play(text, keys="d")
    assert game.map[1].startswith("|.@")
    assert why in game.message
    assert game.press("da").map[1].startswith("|@+")


@pytest.mark.parametrize("key", [">", "enter"])
def test_stairs_lead_to_the_next_six_rooms(play, key):
    game = play("3X4 h1,1 s1,2\n" + "3X3\n" * 5 + "3X6 h1,4", keys=["d", key])
    assert game.map[1] == "|...@|"
    assert game.status.startswith("Level: 2")


@pytest.mark.parametrize("key", ["y", "é", "\x00", "1"])
def test_an_unknown_key_costs_no_turn_and_points_to_help(play, key):
    game = play("3X4 h1,1", keys=key)
    assert "Press ? for help" in game.message
    assert game.result["turns"] == 0


@pytest.mark.parametrize("keys", ["q", "Q", "iq", "?q", "tdq"])
def test_q_quits_from_anywhere(play, keys):
    game = play("3X4 h1,1", keys=keys + "\x1bd")
    assert not game.app.is_open
    assert game.result["turns"] == 0


def test_a_missile_never_hides_a_door(play):
    assert play("3X6 h1,1 de1", keys="tdd").map[1] == "|@..)+"
