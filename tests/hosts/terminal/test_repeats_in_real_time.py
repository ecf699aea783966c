"""Ticks and releases come between a held key's repeats, and must not make presses of them."""

import pytest

from sixrooms.hosts.terminal.repeats import Repeats

TICK = None, 0.016


def presses(*events):
    """Those that a screen takes if it refuses every held key."""
    taken = []

    def press(key, is_held):
        taken.extend([key] * (not is_held))
        return not is_held

    repeats = Repeats(press)
    for key, waited in events:
        repeats.take(key, waited)
    return [key for key in taken if key == "9"]


@pytest.mark.parametrize("between", [TICK, ("released-a", 0.01)])
def test_a_held_key_is_one_press_whatever_comes_between_its_repeats(between):
    assert presses(("9", 0), *[TICK] * 30, *[("9", 0.01), between] * 5, *[TICK] * 30) == ["9"]


def test_a_second_tap_counts_once_no_repeat_has_followed_it():
    assert presses(("9", 0), *[TICK] * 12, ("9", 0), *[TICK] * 7) == ["9", "9"]


def test_a_key_that_was_let_go_counts_again_at_once():
    assert presses(("9", 0), ("released-9", 0.02), ("9", 0.02)) == ["9", "9"]
