"""Signals, lost terminals and bugs."""

import json
import signal

import pytest

from tests.hosts.terminal.modes import OURS, USUAL, modes_set
from tests.support.programs import LEAVE_SCREEN, PATIENCE, Terminal, altered, command, run

BUG_ON_A_KEY = """
    from sixrooms.app import keys
    usual = keys.from_character
    keys.from_character = lambda character: 1 / 0 if character == "!" else usual(character)
"""
BUG_IN_MID_TURN = """
    from sixrooms.rogue.classic.hero import body
    usual = body.live_a_turn
    body.live_a_turn = lambda game: 1 / 0 if game.turns == 2 else usual(game)
"""
# As the terminal does on Ctrl-C, at the worst moment: the key has been seen, and not yet read.
CTRL_C_CLOSE_BEHIND_A_KEY = """
    import select, signal, termios
    usual = select.select
    def select_and_lose_the_key(*wanted):
        if 0 in (ready := usual(*wanted))[0]:
            termios.tcflush(0, termios.TCIFLUSH)
            signal.raise_signal(signal.SIGINT)
        return ready
    select.select = select_and_lose_the_key
"""


def stored_turns():
    return json.loads(run("sixrooms", "--continue", "--json").stdout)["turns"]


@pytest.mark.parametrize(
    ("end", "status"),
    [
        pytest.param(lambda terminal: terminal.press("\x03"), 130, id="Ctrl-C"),
        pytest.param(lambda terminal: terminal.press("\x1c"), 131, id="Ctrl-backslash"),
        pytest.param(lambda terminal: terminal.process.terminate(), 143, id="SIGTERM"),
    ],
)
def test_a_signal_ends_the_game_like_q(game, end, status):
    with game.start() as terminal:
        end(game.play(terminal))
        assert terminal.exit_status() == status
        assert LEAVE_SCREEN in terminal.output
        assert modes_set(terminal) == OURS + USUAL
        assert game.last_words in terminal.printed
    if game.name == "sixrooms":
        assert stored_turns() == 1


def test_ctrl_c_that_throws_away_a_key_needs_no_other_to_be_seen(rogue):
    with Terminal(altered("sixrooms", CTRL_C_CLOSE_BEHIND_A_KEY, *rogue.args)) as terminal:
        terminal.wheel_mode = None
        assert terminal.wait_for(rogue.ready).press("d").exit_status() == 130


def test_a_signal_that_was_ignored_at_the_start_stays_ignored(game):
    with Terminal(
        ["sh", "-c", 'trap "" HUP; exec "$@"', "sh", *command(game.name, *game.args)]
    ) as terminal:
        terminal.wait_for(game.ready).process.send_signal(signal.SIGHUP)
        assert game.play(terminal).press("q").exit_status() == 0


@pytest.mark.parametrize("sighup", [True, False])
def test_a_lost_terminal_ends_the_game(game, sighup):
    with game.start(controlling=sighup) as terminal:
        game.play(terminal).hang_up()
        # The signal may come a moment after the game has seen the loss, and put all away.
        assert terminal.process.wait(PATIENCE) in [129, *[-signal.SIGHUP] * sighup]
    if game.name == "sixrooms":
        assert stored_turns() == 1


def test_a_lost_terminal_ends_a_game_that_waits_for_room(game):
    with game.start(5, 30, controlling=False) as terminal:
        terminal.wait_for("Need").hang_up()
        assert terminal.process.wait(PATIENCE) == 129


def test_a_lost_terminal_ends_the_shooter_in_flight(shooter):
    with shooter.start(controlling=False) as terminal:
        terminal.wait_for(shooter.ready).hang_up()
        assert terminal.process.wait(PATIENCE) == 129


def test_a_bug_restores_the_terminal_before_it_is_reported(game):
    with Terminal(altered(game.name, BUG_ON_A_KEY, *game.args)) as terminal:
        assert game.play(terminal).press("!").exit_status() == 70
        assert LEAVE_SCREEN in terminal.output
        assert f"{game.name}: stopped by a bug of ours: ZeroDivisionError" in terminal.printed


def test_a_bug_in_mid_turn_keeps_the_last_whole_turn_and_says_so(rogue):
    with Terminal(altered("sixrooms", BUG_IN_MID_TURN, *rogue.args)) as terminal:
        assert rogue.play(terminal).press("s").exit_status() == 70
        assert "You picked up:" in terminal.printed
        assert "The game is kept; 'sixrooms --continue 1'" in terminal.printed
    assert stored_turns() == 1
