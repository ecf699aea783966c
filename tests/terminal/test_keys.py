"""From the bytes that a terminal sends to keys."""

import json
import re

import pytest

from sixrooms.terminal import keys
from tests.support.programs import Terminal, command


def keys_from(probe, sent, **env):
    with Terminal(probe, cols=200, env=env) as terminal:
        terminal.wait_for("keys:").press(sent).press("!").wait_for("!")
        return terminal.screen.display[1].split()[1:-1]


@pytest.mark.parametrize("term", ["vt100", "linux", "xterm-256color"])
def test_arrows_work_in_both_of_a_terminals_modes(probe, term):
    sent = "".join(f"\x1b{mode}{letter}" for mode in "[O" for letter in "ABCD")
    assert keys_from(probe, sent, TERM=term) == ["up", "down", "right", "left"] * 2


def test_the_keypads_arrows_are_arrows(probe):
    sent = "\x1bOx\x1bOt\x1bOv\x1bOr"
    assert keys_from(probe, sent, TERM="xterm-256color") == ["up", "left", "right", "down"]


def test_windows_names_for_the_keypads_arrows_are_arrows():
    names = ["KEY_A2", "KEY_B1", "KEY_B3", "KEY_C2"]
    assert [keys.from_curses_name(name) for name in names] == ["up", "left", "right", "down"]


def test_an_unlisted_escape_sequence_is_one_unknown_key(probe):
    sequences = ["\x1b[99~", "\x1b[27;5;113~", "\x1b[113;5u", "\x1bOq", "\x1b[[A", "\x1b[<0;1;1m"]
    assert keys_from(probe, "x".join(sequences)) == " x ".join(["unknown"] * 6).split()


def test_the_key_after_esc_is_not_lost(probe):
    assert keys_from(probe, "\x1bd\x1b\x1bOA\x1bц") == ["esc", "d", "esc", "up", "esc", "ц"]


def test_control_keys_have_names_or_are_unknown(probe):
    named = ["enter", "space", "tab", "backspace", "unknown", "unknown"]
    assert keys_from(probe, "\r \t\x7f\x00\x01") == named


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_no_bytes_swallow_the_key_behind_them(probe, locale):
    seen = keys_from(probe, "цaéb".encode() + b"\xffc\xe9d", LC_ALL=locale)
    assert [key for key in seen if key in "abcd"] == ["a", "b", "c", "d"]


@pytest.mark.parametrize(("chosen", "delay"), [(None, 25), ("60", 60)])
def test_esc_waits_25_ms_unless_the_user_chose_otherwise(probe, chosen, delay):
    with Terminal(probe, env={"ESCDELAY": chosen}) as terminal:
        terminal.wait_for("keys:").press("\x1b").wait_for("keys: esc")
        assert f"Esc delay {delay}." in terminal.text


def test_a_cyrillic_key_points_to_the_help(game):
    with game.start() as terminal:
        terminal.wait_for(game.ready).press("ц").wait_until(
            lambda: "press ?" in terminal.text.lower()
        )
        assert game.play(terminal).press("q").exit_status() == 0


def test_unknown_keys_cost_no_turn_and_arrows_cost_one(rogue):
    with Terminal(command("sixrooms", *rogue.args, "--json")) as terminal:
        terminal.wait_for("Hp").press("цé\x00%\x1b[99~\x1b[[D\x1bOP\x1bOCq")
        assert terminal.exit_status() == 0
        result = json.loads(re.search("{.*}", terminal.printed)[0])
        assert (result["turns"], result["gold"]) == (1, 7)
