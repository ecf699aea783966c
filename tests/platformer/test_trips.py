"""Running, and going to a chosen place."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms.app.keys import ENTER, ESCAPE, LEFT, RIGHT, TAB
from sixrooms.platformer import rules, trips
from sixrooms.platformer.loading import parse_level
from tests.platformer.levels import random_levels

SIDE_DOOR = "--------\n***-****\n\nP 0 0\nX 3 1"


@pytest.mark.parametrize("key", ["D", "shift-right"])
def test_a_run_stops_at_a_way_to_the_side_and_then_at_the_wall(play, key):
    game = play([key], SIDE_DOOR)
    assert "Moves 3 " in game.text()
    assert "Moves 7 " in game.press([key, key]).text()


def test_a_run_stops_at_a_key_and_at_a_switch(play):
    assert "You have the key" in play("A").text()
    assert "Press x to lower" in play("AD").text()
    assert "too high" in play("ADD").text()


def test_letters_go_to_the_key_then_its_switch_then_the_exit_and_every_step_counts(play):
    assert "You win in 8 moves, the best possible!" in play("gagaxgx").text()


def test_one_undo_takes_back_a_whole_trip(play):
    assert "Moves 2 " in play("gagau").text()
    assert "Moves 2 " in play("ADu").text()


def test_a_place_that_cannot_be_reached_costs_nothing(play):
    game = play("gx")
    assert "There is no way to the exit" in game.text()
    assert "Moves 0 " in game.press([ENTER, ESCAPE]).text()
    assert "Moves 1 " in game.press("d").text()


def test_the_arrows_point_at_any_cell(play):
    game = play(["g", "shift-right", RIGHT, RIGHT, LEFT], SIDE_DOOR)
    assert "It is 5 moves to that cell." in game.text()
    assert " @  •  •  •  • >•<" in game.text()
    assert "Moves 5 " in game.press([ENTER]).text()


def test_tab_goes_round_what_can_be_reached_nearest_first(play):
    game = play("g")
    for said in ("1 move to switch (a)", "2 moves to key $a", "1 move to switch (a)"):
        assert said in game.press([TAB]).text()


def test_after_a_hint_the_pointer_is_on_its_goal(play):
    assert "You have the key" in play(["h", "g", ENTER]).text()


def test_a_walk_goes_round_the_exit(play):
    assert "Moves 4 " in play(["g", RIGHT, RIGHT, ENTER], "---\n---\n\nP 0 0\nX 1 0").text()


@given(random_levels(), st.integers(0, 6), st.integers(0, 4))
def test_a_walk_ends_where_it_was_sent_and_wastes_no_step(text, x, y):
    level = parse_level(text)
    state = rules.starting_state(level)
    if (steps := trips.walk(level, state, (x, y))) is not None:
        cells = trips.cells_along(level, state, steps)
        assert cells[-1] == (x, y)
        assert len(set(cells)) == len(cells)
        assert level.exit not in cells[:-1]
