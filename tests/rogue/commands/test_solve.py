"""`solve`, and what `check` and `show` do for adventures."""

import pytest

from tests.rogue.saves.stored import result
from tests.support.programs import Terminal, altered, command, run

BRIDGE = "3X9 h1,1 boulder1,2 chasm1,4 prize1,7"


def test_its_keys_can_be_piped_in(write):
    done = run("sixrooms", "solve", path := write(BRIDGE))
    assert (done.returncode, done.stderr) == (0, "")
    assert result(path, "--seed", 0, keys=done.stdout)["outcome"] == "won"


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("3X9 h1,1 M1,3:bat s1,7", 0, "depends on winning its fights"),
        ("3X9 h1,1 trap1,3:bear s1,7", 0, "depends on surviving a trap"),
        ("3X9 h1,1 lava1,3 s1,7", 1, "level 1 has no way past the lava at 1,3 in room 1"),
        ("3X9 h1,1 lava1,3", 2, "neither stairs nor a prize"),
    ],
)
def test_statuses(write, text, status, words):
    done = run("sixrooms", "solve", write(text))
    assert (done.returncode, bool(done.stdout)) == (status, status == 0)
    assert words in done.stderr


def test_at_its_limit_it_is_undecided_and_a_terminal_sees_progress(write):
    change = """
        from sixrooms.rogue.commands import solve
        solve.MOST_STATES, solve._PROGRESS_SECONDS = 2, 0
    """
    with Terminal(altered("sixrooms", change, "solve", write(BRIDGE)), cols=200) as terminal:
        assert terminal.exit_status() == 3
        assert b"of at most 2 states" in terminal.output
        assert "undecided within the limit of 2 states" in terminal.text


def test_check_says_when_an_adventure_cannot_be_finished(write):
    done = run("sixrooms", "check", write("3X5 h1,1 de1\n3X9 dw1 lava1,3 s1,7"))
    assert done.returncode == 1
    assert ":2:1: '3X9' cannot be finished" in done.stdout


def test_fix_refuses_to_print_what_would_be_refused(write):
    done = run("sixrooms", "check", "--fix", write("3X4 h1,1\n" + ("x" * 99 + "\n") * 10_400))
    assert (done.returncode, done.stdout) == (2, "")
    assert "over the limit of 1 MB once repaired" in done.stderr


@pytest.mark.parametrize("name", ["solve", "adventure"])
def test_a_file_with_a_new_commands_name_is_still_played(write, tmp_path, name):
    write("3X5 h1,1 g1,2:7", name)
    assert "7 pieces" in run("sixrooms", name, keys="d", cwd=tmp_path).stdout


def test_watch_shows_all_that_is_hidden(write):
    path = write("3X9 dark h1,1 trap1,2 water1,3 de1:secret")
    with Terminal(command("sixrooms", "show", "--watch", path)) as view:
        view.wait_for("|@^~....+")
        write("3X9 h1,1 gate1,2:red")
        assert view.wait_for("never opens").press("q").exit_status() == 0
