"""Running, exploring, walking to the stairs, and held keys."""

import pytest

from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import STAIRS, TRAP


def empty_dungeon(play, seed, depth=1):
    game = play(seed=seed, depth=depth)
    game.state.stage.monsters.clear()
    game.state.stage.traps.clear()
    game.state.turns_since_wanderer = -9999
    return game


def add_known_trap(game, row, col):
    game.state.stage.traps[Cell(row, col)] = "bear trap"
    game.state.stage.set_ground(Cell(row, col), TRAP)
    return game.press(".")


@pytest.mark.parametrize(
    ("line", "row"),
    [
        ("4X9 h1,1", "|......@|"),
        ("4X9 h1,1 g2,4", "|...@...|"),
        ("4X9 h1,1 p1,5", "|....@..|"),
        ("4X9 h1,1 M1,5:bat", "|...@B..|"),
        ("4X9 h1,1 de1", "|......@+"),
        ("4X9 h1,1 dn3", "|..@....|"),
    ],
)
def test_a_run_stops_where_something_is_worth_a_look(play, line, row):
    assert play(line, keys="D").map[1] == row


def test_a_run_follows_the_bends_of_a_hallway(play):
    game = play("5X5 de1 h1,3\n5X5 dw3", keys="DD", hallways=True)
    assert game.map[3] == "|...| ##@...|"


@pytest.mark.parametrize(("seed", "depth"), [(1, 1), (2, 1), (3, 12), (4, 12)])
def test_exploring_finds_the_stairs_and_then_says_that_it_is_done(play, seed, depth):
    game = empty_dungeon(play, seed, depth).press("o" * 40)
    assert game.message == "Nothing more to find within reach. > walks to the stairs."
    assert game.press(">").result["depth"] == depth
    assert game.press(">").result["depth"] == depth + 1


def test_exploring_avoids_a_known_trap_and_knows_nothing_of_a_hidden_one(play):
    knowing, unknowing = add_known_trap(play("4X7 h1,1 g1,5:9"), 1, 3), play("4X7 h1,1 g1,5:9")
    unknowing.state.stage.traps[Cell(1, 3)] = "bear trap"
    assert knowing.press("o").message == "You pick up 9 gold pieces."
    assert "bear trap" in unknowing.press("o").message


def test_exploring_a_file_collects_through_doors_and_leaves_what_was_dropped(play):
    game = play("4X5 de1 h1,1\n4X5 dw1 g2,3:7", keys="icd" + "ooo")
    assert game.result["gold"] == 7
    assert game.map[1].startswith("|)")


def test_unseen_stairs_are_not_walked_to(play):
    game = empty_dungeon(play, 1).press(">")
    assert (game.message, game.result["turns"]) == ("You have seen no stairs.", 0)
    assert play("3X3", keys=">").message == "This level has no stairs."


def test_the_way_to_the_stairs_goes_round_a_known_trap(play):
    game = add_known_trap(play("4X7 h1,1 s1,5"), 1, 3).press(">")
    assert game.map[1] == "|..^.@|"
    assert "bear trap" not in game.log


def test_a_known_trap_on_the_only_way_is_named(play):
    game = add_known_trap(play("3X7 h1,1 s1,5"), 1, 3).press(">")
    assert game.message == "The only way is over a trap."


def test_travel_stops_for_a_monster_and_will_not_start_near_one(play):
    game = play("3X9 de1 h1,1\n3X30 dw1 M1,25:orc s1,28", combat=True)
    game.state.stage.monsters[Cell(1, 36)].mood = Mood.ASLEEP
    game.state.stage.set_ground(Cell(1, 20), STAIRS)
    assert game.press(".>").message == "You see an orc."
    game.state.stage.monsters[Cell(1, 36)].mood = Mood.HUNTING
    turns = game.result["turns"]
    assert game.press("o").message.startswith("Not with an orc so close")
    assert game.result["turns"] == turns


def test_a_held_key_stops_when_a_monster_comes_into_view(play):
    game = play("3X5 de1 h1,1\n3X30 dw1 M1,25:orc", combat=True).hold("d")
    assert game.result["hero"]["col"] == 8
    assert game.message == "You see an orc."
    assert game.press("d").result["hero"]["col"] == 9


def test_a_held_key_stops_short_of_a_known_trap_and_of_a_sleeper(play):
    trapped = add_known_trap(play("3X9 h1,1"), 1, 5).hold("d")
    assert trapped.map[1] == "|...@^..|"
    game = play("3X9 h1,1 M1,5:orc", combat=True)
    game.state.stage.monsters[Cell(1, 5)].mood = Mood.ASLEEP
    assert game.hold("d").map[1] == "|...@O..|"
    assert game.log == ""


def test_a_held_rest_stops_before_the_first_wound(play):
    game = play("3X4 h1,1 M1,2:jackal", combat=True).press("." * 200, held=True)
    assert "hits you" not in game.log
    assert "hits you" in game.press("." * 20).log


def test_the_blind_do_not_explore(play):
    game = play("5X7 h1,1 p1,2:blindness s1,3", keys="dd>ef")
    turns = game.result["turns"]
    assert game.press("o").message.startswith("You cannot explore while blind")
    assert game.result["turns"] == turns


@pytest.mark.parametrize("seed", range(6))
def test_exploring_never_takes_automatic_stairs(play, seed):
    game = empty_dungeon(play, seed, depth=12)
    game.state.options = game.state.options._replace(auto_stairs=True)
    assert game.press("o" * 40).result["depth"] == 12


def test_a_walk_does_not_end_by_saying_that_stairs_it_crossed_are_here(play):
    assert play("3X9 h1,1 s1,3 g1,6:5", keys="o").message == "You pick up 5 gold pieces."
