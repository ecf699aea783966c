"""Light, darkness, memory and secret doors."""

from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import SIDE_WALL
from tests.rogue.classic.scenes import (
    about,
    drink,
    read,
    share,
    shows,
    two_rooms,
    underground,
    until,
)


def dungeon(play, here="", there="", dark=False, seed=0):
    return underground(play(two_rooms(here, there), hallways=True, seed=seed), dark)


def with_secret_door(game):
    stage, door = game.state.stage, Cell(2, 6)
    stage.secret_doors.append(door)
    stage.set_ground(door, SIDE_WALL)
    return underground(game)


def test_a_lit_room_is_seen_whole_and_nothing_beyond_it(play):
    game = dungeon(play, "g1,5 M3,5:orc", "g1,1")
    assert game.map == ["-------", "|....*|", "|.@...+", "|....O|", "-------"]


def test_a_hallway_is_seen_a_step_at_a_time(play):
    game = dungeon(play).press("dddd")
    assert game.map[2] == "|.....@#"
    assert game.press("d").map[2] == "|.....+@#"


def test_a_lit_room_is_seen_from_its_door_and_no_sooner(play):
    game = dungeon(play, there="M2,5:orc").press("d" * 7)
    assert game.map[2] == "|.....+##@+"
    assert game.press("d").map[2] == "|.....+###@....O|"
    assert game.message == "You see an orc."


def test_a_dark_room_shows_the_eight_cells_around(play):
    game = dungeon(play, "g1,3 M3,1:orc M2,4:gnome", dark=True)
    assert game.map == ["", " ..*", " .@.", " O..", ""]


def test_things_are_remembered_and_monsters_are_not(play):
    game = dungeon(play, "g1,1 M3,1:orc").press("dddd")
    assert shows(game, "O")
    assert game.press("d").map[1:4] == ["|*....|", "|.....+@#", "|.....|"]


def test_memory_does_not_follow_what_changes_out_of_sight(play):
    game = dungeon(play, dark=True).press("tdd")
    assert not shows(game, ")")
    assert "arrow" in game.press("d" * 13).message


def test_the_blind_learn_only_the_ground_that_they_tread(play):
    game = drink(dungeon(play, there="g2,2"), "blindness").press("d" * 9)
    assert game.map[1:3] == ["|.....|", "|.....+###+@"]


def test_a_secret_door_is_a_wall_until_it_is_found(play):
    game = with_secret_door(dungeon(play)).press("ddddd")
    assert game.map[2] == "|....@|"
    until(game, ".", "You find a secret door.")
    assert game.map[2] == "|....@+"
    assert game.press("dd").map[2] == "|.....+@#"


def test_a_search_finds_an_adjacent_secret_door_one_time_in_five(play):
    games = (with_secret_door(dungeon(play, seed=seed)) for seed in range(200))
    assert share(shows(game.press("ddd."), "+") for game in games) == about(0.2, 0.1)


def test_a_secret_door_is_not_found_from_afar(play):
    assert not shows(with_secret_door(dungeon(play)).press("dd" + "." * 100), "+")


def test_magic_mapping_opens_secret_doors(play):
    game = read(with_secret_door(dungeon(play)), "magic mapping")
    assert game.press("ddddd").map[2] == "|.....+@##+.....|"


def test_a_teleport_does_not_go_behind_a_secret_door(play):
    game = with_secret_door(dungeon(play))
    for _ in range(30):
        assert read(game, "teleportation").state.hero.cell.col < 6
