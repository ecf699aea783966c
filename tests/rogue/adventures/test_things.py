"""Locks and what opens them, signs, prizes, names, and what a room or a file says of itself."""

import pytest

from sixrooms.rogue.saves import codec
from tests.rogue.classic.scenes import pack_text, sturdy, unerring, until


def test_a_key_opens_every_lock_of_its_name_and_the_hero_stays_put(play):
    game = play("3X9 h1,1 key1,2:Red gate1,3:RED gate1,5:blue gate1,7:red de1:red", "dd")
    assert game.map[1] == "|.@..[..+"
    assert game.result["picked_up"] == [{"kind": "key", "name": "red key", "count": 1}]


@pytest.mark.parametrize(
    ("words", "lack"),
    [
        ("key1,5:a key1,6:a", "You lack 2 a keys"),
        ("lever1,5:a lever1,6:a", "2 a levers still to pull"),
        ("plate1,5:a", "1 a plate still without a boulder"),
    ],
)
def test_a_lock_says_what_is_missing(play, words, lack):
    assert lack in play(f"3X9 h1,1 gate1,2:a {words}", "d").message


def test_it_takes_all_the_levers(play):
    game = play("4X6 h1,2 lever1,1:a lever1,3:a gate2,2:a", "as")
    assert game.map[1:3] == ["|\\@\\.|", "|.[..|"]
    assert game.press("ds").map[2] == "|.@..|"


def test_plates_open_for_good_once_all_hold_boulders(play):
    game = play("4X9 h1,1 boulder1,2 plate1,3:a plate2,5:a boulder2,5 gate1,7:a", "dd")
    assert game.map[1] == "|..@0...|"
    assert "[" in play("4X9 h1,1 boulder1,2 plate1,3:a plate2,5:a gate1,7:a", "d").map[1]


@pytest.mark.parametrize(("more", "opens"), [("", True), ("key1,1:a key1,2:a", False)])
def test_a_key_is_kept_but_is_not_one_of_several(play, more, opens):
    game = play(f"3X6 h1,1 key1,2:a s1,3\nlevel:\n3X7 h1,3 gate1,4:a {more}", "dd>add")
    assert ("[" not in game.map[1]) == opens


def test_a_door_is_locked_on_its_own_side_only(play):
    game = play("3X4 de1:a\n3X4 h1,1 dw1", "ad")
    assert game.map[1] == "|.@[  +..|"


def test_with_hallways_a_locked_door_blocks_from_outside_too(play):
    assert "It has an a lock" in play("rules: hallways\n3X4 de1:a\n3X4 h1,1 dw1", "a" * 6).log


def test_cleared_opens_the_locks_of_its_own_room(play):
    game = unerring(sturdy(play("3X5 h1,1 M1,2:bat de1:cleared\n3X5 dw1:cleared M1,2:bat")))
    until(game, "f", "The door opens")
    assert game.map[1][4:8] == "+  ["


def test_a_secret_door_is_wall_until_it_is_found(play):
    game = play("3X4 h1,2 de1:secret\n3X4 g1,1:5", "d")
    assert game.map[1] == "|.@|  |*.|"
    until(game, ".", "secret door")
    assert game.press("d").result["gold"] == 5


def test_a_sign_blocks_and_shows_its_words(play):
    game = play('3X6 h1,1 sign1,2:\u201cSay "no", #1 {x}\x1b[2J\u201d', "d")
    assert game.map[1] == "|@{..|"
    assert 'Say "no", #1 {x}[2J' in game.screen()


def test_a_trap_is_hidden_until_it_springs(play):
    game = play("3X6 h1,1 trap1,2:dart")
    assert game.map[1] == "|@...|"
    assert game.press("dd").map[1] == "|.^@.|"
    assert "dart trap" in game.log


def test_no_trapdoor_leads_out_of_the_last_level(play):
    game = play("3X6 h1,1 trap1,2:trapdoor prize1,3", "dd")
    assert (game.result["outcome"], game.result["depth"]) == ("won", 1)


def test_the_prize_wins_and_the_ending_is_shown(play):
    game = play('ending: Home at last.\n3X6 h1,1 prize1,2:"the Cup"', "d")
    assert game.result["picked_up"] == [{"kind": "amulet", "name": "the Cup", "count": 1}]
    assert game.result["outcome"] == "won"
    assert "Home at last." in game.screen()


@pytest.mark.parametrize(("line", "outcome"), [("ending: Done.", "won"), ("title: On", "quit")])
def test_an_ending_makes_the_last_stairs_win(play, line, outcome):
    assert play(f"{line}\n3X6 h1,1 s1,2", "d>").result["outcome"] == outcome


def test_proper_names_are_used(play):
    game = play('3X6 h1,1 w1,2:+2-long-sword:"Thorn" M1,3:troll:"Old Tom"', "dd")
    assert "Old Tom blocks the way" in game.message
    assert "Thorn" in game.exit_list
    assert "+2" in next(line for line in pack_text(game).splitlines() if "Thorn" in line)


def test_levels_and_rooms_are_named_on_entering(play):
    text = '3X4 h1,1 de1\n3X4 name:"Cistern" s1,1\nlevel: The Cellars\n3X4 name:"Stair" h1,1'
    game = play(text, "dd")
    assert "Cistern." in game.message
    assert game.press(">").message == "You reach level 2, The Cellars. Stair."


def test_a_dark_room_is_seen_round_the_hero_and_remembered(play):
    game = play("3X9 dark h1,1 g1,6")
    assert game.map[1].rstrip() == "|@."
    assert game.press("ddddaa").map[1].rstrip() == "|..@..*"


def test_only_a_live_rooms_monsters_chase(play):
    game = play("3X9 live h1,1 M1,7:kobold\n3X9 M1,7:kobold", "..")
    assert game.map[1] == "|@...K..|  |......K|"


def test_gear_is_all_that_the_hero_has(play):
    game = play("gear: long-sword, potion-of-healing\n3X4 h1,1")
    assert [item.name for item in game.state.hero.belongings] == ["long sword", "healing"]
    assert game.result["picked_up"] == []


def test_rules_are_the_flags(play):
    text = "3X6 h1,1 s1,2 m1,4 de1\n3X4 dw1"
    game = play(f"Rules: combat, hallways auto-stairs m-is-monster\n{text}")
    assert "#" in game.map[1]
    assert game.state.stage.monsters
    assert game.state.is_live_here
    assert game.press("d").result["depth"] == 2


@pytest.mark.parametrize(
    ("word", "name", "note"),
    [
        ("water1,2", "water", "lightning"),
        ("grass1,2", "grass", "burns"),
        ("ice1,2", "ice", "slides"),
        ("lava1,2", "lava", "too hot"),
        ("chasm1,2", "chasm", "too deep"),
        ("boulder1,2", "boulder", "push"),
        ("sign1,2", "sign", "read"),
        ("key1,2:red", "key", "opens red locks"),
        ("gate1,2:red", "gate", "A red gate"),
        ("lever1,2:red", "lever", "A red lever"),
        ("plate1,2:red", "plate", "A red plate"),
        ("de1:red", "locked door", "A red door"),
    ],
)
def test_looking_and_the_legend_know_each_thing(play, word, name, note):
    assert note in play(f"3X5 h1,1 {word}", "x").screen()
    assert f" {name}\n" in play(f"3X5 h1,1 {word}", "?").screen() + "\n"


def test_a_game_that_is_stored_after_every_key_plays_the_same(play):
    text = """title: All
    gear: wand-of-fire
    4X26 name:"A" dark h1,1 key1,2:a gate1,3:a boulder1,4 plate1,5:b lever2,5:c grass2,6-2,20
    level: Two
    """.replace(
        "20\n", '20 trap1,7:gas water1,9 ice1,12-1,14 sign2,1:"Hi" s1,16 de1:b ds3:secret\n'
    )
    text += '3X9 live h1,1 chasm1,3 M1,5:troll:"Tom" prize1,7:"Cup" de1:c'
    stored, unbroken = play(text), play(text)
    for keys in [*"sddddds", "ead", *"d" * 4]:
        stored.session.game = codec.decode(codec.encode(stored.state))
        assert stored.press(keys).screen() == unbroken.press(keys).screen()
    assert "The b door opens" in stored.log
