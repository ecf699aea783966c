"""`platformer --watch`."""

from tests.platformer.levels import GATE, WALLED_OFF
from tests.support.programs import Terminal, command


def test_each_save_is_shown_with_its_error_or_its_par(write, tmp_path, home):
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
    assert not (home / "platformer").exists()
