"""Heroes, weapons, things to use up, shrines and shops, and why nothing dull pays."""

import pytest

from sixrooms.rogue.delve.turn import STAIRS_HEAL
from tests.rogue.delve.scenes import delve, seen, staged


@pytest.mark.parametrize(
    ("hero", "room", "expected"),
    [
        ("warden", "3X9 h1,1 M1,2:yeti lava1,5", "The yeti sinks into the lava."),
        (
            "warden",
            "3X9 h1,1 M1,2:rat M1,3:yeti",
            "You push the rat east. The rat slams into the yeti for 1.",
        ),
        ("thief", "4X9 h1,1 M1,2:yeti", "|.y@....|"),
        ("ranger", "3X12 h1,1 M1,9:yeti", "You shoot the yeti for 3."),
        ("witch", "3X9 h1,1 grass1,6-1,7", '|@}}}}}"'),
    ],
)
def test_a_heros_own_move(hero, room, expected):
    assert expected in seen(delve(room, "cd", hero=hero))


def test_the_move_recharges_by_blows_and_not_by_waiting():
    game = delve("3X9 h1,1 M1,2:shaman", "cd" + "." * 20 + "c")
    assert game.message == "Land 2 more blows before you shove again."


def test_no_vault_strands_the_thief():
    assert delve("3X9 h1,1 chasm1,2", "cd", hero="thief").message.startswith(
        "There is no place to land"
    )


@pytest.mark.parametrize(
    ("weapon", "room", "keys", "expected"),
    [
        ("sword", "5X9 h2,2 M2,3:yeti M1,3:wolf", "d", "You hit the wolf for 2."),
        ("spear", "3X9 h1,1 M1,3:yeti", "d", "You hit the yeti for 2."),
        ("axe", "3X9 h1,2 M1,3:yeti M1,1:wolf", "d", "You hit the wolf for 2."),
        ("hammer", "3X9 h1,1 M1,2:yeti chasm1,3", "d", "The yeti falls"),
        ("hammer", "3X4 h1,1 M1,2:yeti", "d", "You hit the yeti for 3."),
        ("whip", "3X9 h1,1 M1,2:yeti", "d", "You hit the yeti for 1."),
        ("rapier", "3X9 h1,1 M1,3:yeti", "d", "You hit the yeti for 3."),
        ("dagger", "3X9 h1,1 M1,2:yeti", "d", "You hit the yeti for 4."),
        ("whip", "3X9 h1,1 M1,5:yeti", "d", "You hit the yeti for 2."),
        ("flail", "4X9 h1,1 M2,2:yeti", "d", "You hit the yeti for 2."),
    ],
)
def test_a_weapon(weapon, room, keys, expected):
    assert expected in seen(delve(room, keys, gear=weapon))


@pytest.mark.parametrize(
    ("thing", "keys", "expected"),
    [
        ("healing", "", "Hp: 10(20)"),
        ("vigour", "", "Hp: 7(22)"),
        ("fire", "d", "The fire hurts the yeti for 2. The yeti catches fire."),
        ("frost", "d", "|@._y_"),
        ("flood", "d", "|@.~~~y"),
        ("growth", "d", '|@"'),
        ("gas", "d", "The gas hurts the yeti for 1."),
        ("lightning", "d", "The lightning hurts the yeti for 3."),
        ("gust", "", "|@.....y"),
        ("blinking", "d", "y..@"),
        ("stillness", "", "You stun the yeti."),
        ("warding", "", "Ward 5"),
    ],
)
def test_a_thing_to_use_up(thing, keys, expected):
    game = delve("3X12 h1,1 M1,4:yeti", "eb" + keys, gear=f"sword, {thing}", hp=5)
    assert expected in seen(game)
    assert not game.state.hero.pack


def test_waiting_heals_nothing_and_the_stairs_a_little():
    game = delve("3X9 h1,1 s1,2\nlevel:\n3X9 h1,1", "." * 200, hp=5)
    assert "Hp: 5(20)" in seen(game)
    assert game.press("d>").state.hero.hit_points == 5 + STAIRS_HEAL


def test_a_chaser_gets_its_blow_in_and_follows_down_the_stairs():
    game = delve("3X9 h1,2 s1,1 M1,3:rat\nlevel:\n3X9 h1,1", ".a")
    assert game.message.count("The rat bites you") == 1
    assert "r" in game.press(">").map[1]
    assert "You are followed by a rat." in game.message


def test_a_gate_stays_shut_while_its_guard_is_lured_away():
    rooms = "rules: hallways\n5X7 h2,5 de2\n5X9 dw2 M2,2:rat gate1,6-3,6:cleared"
    game = delve(rooms, "ddddd" + "a" * 5 + "..")
    assert "[" in "".join(game.map)
    assert "[" not in "".join(game.press("ff").map)


def test_a_shrine_gives_one_boon():
    game = delve("3X9 h1,1 m1,2:thorns m1,4:the-ox", "d")
    assert "Press g to choose" in game.message
    assert game.press("g").map[1] == "|.@.....|"
    assert "thorns: whatever bites you" in game.press("iD").screen()


def test_a_ware_must_be_paid_for():
    game = delve("3X9 h1,1 m1,2:ware g1,3:35", "dg")
    assert game.message == "You are 30 gold short."
    assert "Gold: 5" in seen(game.press("dag"))


def test_the_pack_holds_six():
    game = delve("3X9 h1,1 p1,2:gas", "d", gear="sword" + ", fire" * 6)
    assert game.message == "Your pack is too full for a flask of gas."


def test_a_boulder_that_cannot_move_is_broken_up():
    assert delve("3X6 h1,1 boulder1,2", "ddddd").map[1] == "|...@|"


def test_a_secret_door_shows_as_a_crack():
    game = delve("3X5 h1,3 de1:secret")
    assert (game.map[1], game.press("d").map[1]) == ("|..@:", "|..@+")


def test_a_step_that_is_certain_death_is_asked_about_once_on_a_terminal():
    game = delve("3X9 h1,2 M1,3:rat", ".a", hp=1, watched=True)
    assert game.message.startswith("That would be your death")
    assert game.press("a").result["outcome"] == "died"
    assert delve("3X9 h1,2 M1,3:rat", ".a", hp=1).result["outcome"] == "died"


def test_there_is_no_save_point():
    assert "no save points" in delve("3X9 h1,1", "k").message


def test_the_fighting_key_never_makes_the_move_that_kills():
    game = staged("3X9 h1,2 M1,3:rat M1,1:dummy", ".", hp=1, watched=True)
    game.state.stage.monsters[1, 3].hit_points = 9
    assert game.press("fff").message.startswith("That would cost 1 Hp")


def test_staying_on_a_mark_is_not_asked_about_unless_it_kills():
    game = delve("3X9 h1,2 M1,5:boar", "...", watched=True)
    assert "gores you" in game.message
    game = delve("3X9 h1,2 M1,5:boar", "...", hp=3, watched=True)
    assert game.message.startswith("That would be your death")


def test_waiting_in_gas_is_asked_about_if_it_kills():
    game = delve("3X9 h1,1 M1,2:puffball", "d.", hp=1, watched=True)
    assert game.message.startswith("That would be your death")


def test_breaking_a_cracked_wall_is_asked_about_if_it_kills():
    game = delve("3X9 h1,1 dw1:secret M1,2:rat", ".a", hp=1, watched=True)
    assert game.message.startswith("That would be your death")


def test_exploring_fetches_what_a_thief_let_fall():
    game = delve("3X9 h1,1 M1,5:magpie", ".....", gear="sword, fire")
    assert "flask of fire" in game.press("f" * 12 + "o").message


def test_drinking_on_a_mark_is_asked_about_if_it_is_death():
    game = delve("3X9 h1,2 M1,5:boar", "..eb", gear="sword, vigour", hp=1, watched=True)
    assert game.message.startswith("That would be your death")


def test_a_hero_with_a_spear_can_dodge_toward_a_monster():
    game = delve("5X9 h2,2 M2,4:shaman M1,7:digger", "..d", gear="spear")
    assert game.state.hero.cell == (2, 3) and "You hit" not in game.log


def test_the_warning_of_death_comes_again_after_another_was_tried():
    game = delve("4X9 h1,2 M1,3:rat", ".asa", hp=1, watched=True)
    assert game.message.startswith("That would be your death")


def test_what_was_dropped_to_make_room_is_not_picked_up_first():
    game = delve("3X9 h1,1 p1,2:gas", "dibdad", gear="sword" + ", fire" * 6)
    assert "You pick up a flask of gas." in game.message


def test_the_rangers_shot_gains_what_a_blow_gains():
    game = delve("3X12 h1,1 M1,9:yeti", "dcd", gear="+1 spear, momentum", hero="ranger")
    assert "You shoot the yeti for 5 (momentum)." in game.message


def test_a_shot_that_hits_what_is_hidden_says_so():
    game = delve("3X12 h1,1 grass1,5 M1,5:viper", "cd", hero="ranger")
    assert "You hit something unseen." in game.message


def test_a_crowded_turn_drops_none_of_its_news():
    game = delve("5X9 h2,2 M1,3:yeti M2,3:urchin M3,3:wolf", ".d", watched=True)
    assert "The urchin hits you" in game.message
    assert "You hit the yeti" in game.message
