"""`platformer --watch`."""

import pytest

from benchmarks.solver import worst_level
from sixrooms.app import keys
from sixrooms.files import WATCH_SECONDS
from sixrooms.platformer.opening import watching_screen
from tests.platformer.levels import GATE, WALLED_OFF
from tests.platformer.player import Player
from tests.support.programs import Terminal, command


def test_each_save_is_shown_with_its_error_or_its_par(write, tmp_path):
    path = tmp_path / "my.level"
    with Terminal(command("platformer", "--watch", path)) as game:
        game.wait_for("not exist")
        path.write_text(GATE)
        game.wait_for("Its par is 8 moves, with 1 throw.").press("d").wait_for("Moves 1")
        write(GATE.replace("X 5 0", "X \x1b[2J"), "saved").replace(path)
        game.wait_for("2 integers for exit").wait_for(">  5  X \\x1b[2J")
        path.write_text(GATE.replace("\n\n", "\n \n"))
        game.wait_for("Line 3: this line holds white space")
        path.write_text(WALLED_OFF)
        game.wait_for("cannot be won")
        path.write_text(GATE)
        game.wait_for("Its par is 8").wait_for("Moves 0").press("d").wait_for("Moves 1")
        assert game.press("q").exit_status() == 0


def test_a_watched_level_is_played_but_not_kept(write):
    game = Player(write(GATE), watching_screen).press("d?")
    assert "How to play" in game.text()
    assert "Moves 1 " in game.press([keys.ESCAPE]).wait(WATCH_SECONDS).text()
    game.press("q")
    assert "Moves 0 " in Player(write(GATE)).text()


def test_a_save_is_seen_while_the_solver_works(write):
    game = Player(write(worst_level(8)), watching_screen, patient=False)
    write(GATE)
    for _ in range(10):
        game.app.tick(WATCH_SECONDS / 4)
    assert "Its par is 8" in game.text()


@pytest.mark.parametrize("size", [(24, 80), (12, 40)])
@pytest.mark.parametrize(
    ("level", "said"),
    [(GATE, "Its par is 8"), (WALLED_OFF, "cannot be won"), (GATE + "z", "invalid object z")],
)
def test_a_guessed_encoding_is_shown_until_the_file_is_mended(write, size, level, said):
    level = level.replace("P ", "P\xa0")
    game = Player(write(level.encode("cp1252")), watching_screen)
    lines = game.text(*size).split("\n")
    text = " ".join(" ".join(lines).split())
    assert "warning: this line is not UTF-8, so the file is read as Windows-1252" in text
    assert said in text
    assert len(lines) == size[0]
    assert lines[-1].endswith("q quit")
    write(level)
    assert "warning" not in game.wait(WATCH_SECONDS).text(*size)
