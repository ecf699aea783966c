import pytest
from hypothesis import given
from hypothesis import strategies as st

from sixrooms.platformer import rules
from sixrooms.platformer.loading import parse_level
from sixrooms.platformer.rules import Event
from tests.platformer.levels import GATE, random_levels

BACK = {"w": "s", "s": "w", "a": "d", "d": "a", "x": "x"}


def last_event(text, moves):
    level = parse_level(text)
    state = rules.starting_state(level)
    for move in moves:
        state, event = rules.play(level, state, move)
    return event


@pytest.mark.parametrize(
    ("tiles", "start", "moves", "event"),
    [
        ("-*- ---", "0 0", "d", Event.WALL),
        ("--- ---", "0 0", "a", Event.WALL),
        ("--- ---", "0 0", "w", Event.WALL),
        ("-+- ---", "0 0", "d", Event.TOO_HIGH),
        ("-+- ---", "1 0", "a", Event.TOO_LOW),
        ("-/+ ---", "0 0", "dd", Event.WALKED),
        ("-/+ ---", "2 0", "aa", Event.WALKED),
        ("+\\- ---", "2 0", "aa", Event.WALKED),
        ("+-- #-- ---", "0 2", "ww", Event.WALKED),
        ("--- =-- +--", "0 0", "ss", Event.WALKED),
        ("-/+ ---", "1 1", "w", Event.RAMP_SIDE),
        ("-/+ -+-", "1 0", "s", Event.RAMP_SIDE),
        ("-/+ -/+ ---", "1 0", "s", Event.WALKED),
        ("-/+ +\\- ---", "1 0", "s", Event.RAMP_SIDE),
    ],
)
def test_a_step_needs_two_edges_of_one_shape(tiles, start, moves, event):
    rows = tiles.split()
    text = "\n".join([*rows, "", f"P {start}", f"X 2 {len(rows) - 1}"])
    assert last_event(text, moves) is event


@pytest.mark.parametrize(
    ("row", "raised", "event"),
    [
        ("-/A", 1, Event.WALKED),
        ("-/A", 0, Event.TOO_LOW),
        ("+\\A", 1, Event.TOO_HIGH),
        ("+\\A", 0, Event.WALKED),
    ],
)
def test_a_platform_at_the_end_of_a_ramp_must_be_at_its_height(row, raised, event):
    assert last_event(f"{row}\n---\n\nP 1 0\nX 0 1\na 1 1 2 1 {raised}", "d") is event


@pytest.mark.parametrize(
    ("moves", "event"),
    [
        ("x", Event.NO_SWITCH),
        ("dx", Event.NO_KEY),
        ("dd", Event.TOO_HIGH),
        ("aa", Event.FOUND_KEY),
        ("aada", Event.WALKED),
        ("aadddx", Event.TOGGLED),
        ("aadddxxd", Event.TOO_HIGH),
        ("aadddxdd", Event.WON),
    ],
)
def test_a_key_unlocks_its_switch_for_good(moves, event):
    assert last_event(GATE, moves) is event


@given(random_levels(), st.text("wasdx", min_size=60, max_size=60))
def test_any_move_can_be_taken_back_so_that_no_player_is_ever_stuck(text, moves):
    level = parse_level(text)
    state = rules.starting_state(level)
    for move in moves:
        after, _ = rules.play(level, state, move)
        if after != state:
            back, _ = rules.play(level, after, BACK[move])
            assert (back.position, back.raised) == (state.position, state.raised)
            assert back.keys >= state.keys
        state = after
