"""Redirected output and closed pipes."""

import os
import subprocess

import pytest

from tests.support.programs import PATIENCE, ROOT, Terminal, command, environment

ROOM = ROOT / "assets" / "room.txt"


@pytest.fixture
def closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def test_with_stdout_redirected_the_screen_is_drawn_and_the_file_gets_plain_text(game, tmp_path):
    path = tmp_path / "out"
    with path.open("w") as file, game.start(stdout=file) as terminal:
        assert game.play(terminal).press("q").exit_status() == 0
    assert path.read_text().startswith(game.last_words)
    assert "\x1b" not in path.read_text()


def test_with_stderr_redirected_too_the_screen_is_still_drawn(rogue, tmp_path):
    path = tmp_path / "out"
    argv = ["sh", "-c", 'exec "$@" 2>&1', "sh", *command("sixrooms", *rogue.args)]
    with path.open("w") as file, Terminal(argv, stdout=file) as terminal:
        assert rogue.play(terminal).press("q").exit_status() == 0
    assert "You picked up:" in path.read_text()


def test_a_closed_pipe_after_a_game_ends_quietly(closed_pipe):
    with Terminal(command("sixrooms", ROOM), stdout=closed_pipe) as terminal:
        assert terminal.wait_for("Hp").press(".q").exit_status() == 141
        assert "\n" not in terminal.printed


@pytest.mark.parametrize(
    "argv",
    [
        ["sixrooms", "show", ROOM],
        ["sixrooms", "games"],
        ["sixrooms", "--help"],
        ["platformer", ROOT / "assets" / "platformer" / "01-the-ramp.level"],
        ["shooter", "--list"],
    ],
)
def test_a_closed_pipe_ends_a_command_quietly(argv, closed_pipe):
    done = subprocess.run(
        command(*argv),
        input=b"",
        stdout=closed_pipe,
        stderr=subprocess.PIPE,
        env=environment({"PYTHONUNBUFFERED": None}),
        timeout=PATIENCE,
    )
    assert (done.returncode, done.stderr) == (141, b"")
