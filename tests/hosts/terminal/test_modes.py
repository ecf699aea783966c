"""The modes that guard against pastes and the wheel, and where the cursor is left."""

import pytest

from tests.hosts.terminal.modes import OURS, USUAL, modes_set
from tests.support.programs import Terminal


def test_the_modes_are_ours_during_a_game_and_put_back_after(game):
    with game.start() as terminal:
        assert modes_set(game.play(terminal)) == OURS
        terminal.press("q").exit_status()
        assert modes_set(terminal) == OURS + USUAL


@pytest.mark.parametrize(("was", "after"), [(1, USUAL), (2, [b"2004l"]), (None, USUAL)])
@pytest.mark.parametrize("at_once", [False, True])
def test_the_wheels_mode_is_left_as_the_terminal_said_it_was(probe, was, after, at_once):
    with Terminal([*probe, "--patient"] if was else probe) as terminal:
        terminal.wheel_mode = was
        if not at_once:
            terminal.wait_for("keys:").press("x").wait_for("keys: x")
        assert terminal.press("q").exit_status() == 0
        assert modes_set(terminal) == OURS + after


def test_ctrl_z_gives_the_shell_its_modes_and_fg_takes_them_again(probe):
    with Terminal(["sh", "-i"], env={"PS1": "ready>", "ENV": None}) as terminal:
        terminal.wait_for("ready>").press(" ".join(probe) + "\n").wait_for("keys:")
        terminal.press("\x1a").wait_for("Stopped")
        assert modes_set(terminal) == OURS + USUAL
        terminal.press("fg\n").wait_until(lambda: modes_set(terminal) == OURS + USUAL + OURS)
        terminal.press("\x13x").wait_for("keys: unknown x")


@pytest.mark.parametrize("game", ["rogue", "platformer"], indirect=True)
def test_the_cursor_follows_the_player(game):
    with game.start() as terminal:
        game.play(terminal).wait_for_cursor_on("@")
        assert terminal.screen.cursor.hidden


def test_a_setting_shows_the_cursor(game, home):
    home.mkdir()
    (home / "settings.toml").write_text("cursor = true")
    with game.start() as terminal:
        game.play(terminal).wait_until(lambda: not terminal.screen.cursor.hidden)
