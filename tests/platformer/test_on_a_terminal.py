"""`platformer --screen` in a real terminal."""

import signal

import pytest

from tests.platformer.levels import GATE, GATE_WIN
from tests.support.programs import Terminal, command, run

LEFT, RIGHT = "\x1bOD", "\x1bOC"


@pytest.fixture
def gate(write):
    return command("platformer", "--screen", write(GATE))


def test_a_level_is_won_with_the_arrows_and_its_result_is_remembered(gate):
    with Terminal(gate) as game:
        game.wait_for("Best possible 8").press(LEFT * 2 + RIGHT * 3 + " " + RIGHT * 2)
        game.wait_for("You win in 8 moves").press("q")
        assert game.exit_status() == 0
    with Terminal(gate) as game:
        assert "Moves 0" in game.wait_for("Your best 8").text


def test_with_no_file_our_levels_are_offered():
    with Terminal(command("platformer", "--screen")) as game:
        game.wait_for("0 of 10 levels won").press("2").wait_for("Best possible")
        game.press("\x1b").wait_for("The keep").press("q")
        assert game.exit_status() == 0


def test_it_plays_on_the_smallest_plainest_terminal_with_caps_lock_on(gate):
    with Terminal(gate, 12, 40, {"TERM": "linux", "LC_ALL": "C", "NO_COLOR": "1"}) as game:
        game.wait_for("Moves 0 / 8").press(GATE_WIN.upper()).wait_for("You win").press("Q")
        assert game.exit_status() == 0
        assert game.output.isascii()


def test_a_broken_store_does_not_stop_play(gate, home):
    home.write_text("A file, where a directory should be.")
    with Terminal(gate) as game:
        game.wait_for("Moves 0").press(GATE_WIN).wait_for("Not kept; quit to see why.").press("q")
        assert game.exit_status() == 0
        assert f"best results cannot be kept: {home}" in game.printed


def test_a_file_name_cannot_command_the_terminal(write):
    with Terminal(command("platformer", "--screen", write(GATE, "\x1b[2J.level"))) as game:
        assert game.wait_for("Moves").text.startswith("\\x1b[2J.level")


def test_ctrl_c_restores_the_terminal(gate):
    with Terminal(gate) as game:
        game.wait_for("Best possible 8").press("d").wait_for("Moves 1")
        game.process.send_signal(signal.SIGINT)
        assert game.exit_status() == 130


def test_it_needs_a_terminal():
    done = run("platformer", "--screen")
    assert done.returncode == 2
    assert "needs a terminal" in done.stderr
