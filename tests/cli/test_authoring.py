"""The tools for people who write levels: show, check and new."""

import re
import subprocess

import pytest

from sixrooms.chance import Chance
from sixrooms.rogue.classic.rules import RULES
from sixrooms.rogue.level.course import course_rooms
from sixrooms.rogue.level.ground import STAIRS
from sixrooms.rogue.roomfile.reader import read_rooms
from sixrooms.rogue.roomfile.words import room_line
from sixrooms.rogue.views.map_lines import whole_picture
from tests.support.programs import Terminal, command, run

MESSY = (
    "My cave\r\n\r\n# the hall\r\n5x7, DE 0, t0,0 M2,2 oops h2,2  # start\r\n2X4 dw1 p1,1:Healing"
)


def test_show_prints_the_map_alone_on_stdout(write):
    done = run("sixrooms", "show", write(b"\xef\xbb\xbf3X6 h1,1 M1,3:troll\n4X3"))
    assert done.stdout == "------  ---\n|@.T.|  |.|\n------  |.|\n        ---\n"
    assert "only 2 of its six" in done.stderr


def test_show_picks_a_level_of_a_file(write):
    path = write("3X3\n" * 6 + "3X5 h1,3")
    assert run("sixrooms", "show", path, "--level", 2).stdout == "-----\n|..@|\n-----\n"
    done = run("sixrooms", "show", path, "--level", 3)
    assert done.returncode == 2
    assert "has 2 levels" in done.stderr


def test_m_as_a_monster(write):
    done = run("sixrooms", "show", write("3X6 h1,1 m1,3"), "--m-is-monster")
    assert re.search(r"\|@\.[A-Z]\.\|", done.stdout)


def test_show_gives_the_dungeon_level_that_is_played(play):
    shown = run("sixrooms", "show", "--seed", 7, "--level", 2).stdout
    game = play(seed=7, keys="." * 9)
    game.state.stage.set_ground(game.state.hero.cell, STAIRS)
    played = "".join(f"{row}\n" for row in whole_picture(game.press(">").state).text())
    assert re.sub("[A-Z]", ".", played) == re.sub("[A-Z]", ".", shown)  # Monsters may have moved.


def test_check_gives_the_worst_status_and_goes_on_after_a_refusal(write):
    clean = write(run("sixrooms", "new").stdout, "clean")
    short, bad = write("5X5 h1,1", "short"), write("", "bad")
    assert [run("sixrooms", "check", path).returncode for path in (clean, short)] == [0, 1]
    done = run("sixrooms", "check", bad, short, clean)
    assert done.returncode == 2
    assert (
        done.stdout
        == f"{short}:1:1: '5X5' is the last room, so level 1 has only 1 of its six; kept\n"
    )


def test_check_on_a_terminal_marks_the_word_and_sums_up(write):
    with Terminal(command("sixrooms", "check", write("5X5\th1,1 oops")), cols=200) as terminal:
        assert terminal.exit_status() == 1
        assert "    5X5 h1,1 oops\n             ^^^^\n" in terminal.text
        assert "1 room on 1 level; 2 warnings." in terminal.text


def test_check_on_a_terminal_marks_a_refused_word_too(write):
    with Terminal(command("sixrooms", "check", write("12*18 h1,1"))) as terminal:
        assert terminal.exit_status() == 2
        assert "    12*18 h1,1\n    ^^^^^\n" in terminal.text


def test_fix_keeps_comments_draws_the_same_map_and_leaves_the_original(write):
    path = write(MESSY)
    fixed = run("sixrooms", "check", "--fix", path).stdout
    assert fixed.splitlines() == [
        "# My cave",
        "",
        "# the hall",
        "5X7 de1 h2,2 g1,1 M1,2  # skipped: oops  # start",
        "3X4 dw1 p1,1:healing",
    ]
    maps = [run("sixrooms", "show", each).stdout for each in (path, write(fixed, "fixed"))]
    assert maps[0] == maps[1]
    assert path.read_bytes() == MESSY.encode()


@pytest.mark.parametrize("seed", range(40))
def test_a_new_level_is_clean_and_strictly_in_the_course_format(seed):
    rooms = course_rooms(Chance.seeded(seed))
    lines = [room_line(room) for room in rooms]
    assert read_rooms("\n".join(lines), "new", RULES.lexicon).warnings == []
    assert all(re.fullmatch(r"\d+X\d+( d[nesw]\d+)+( [hgpwmMs]\d+,\d+)+", line) for line in lines)
    assert max(map(len, lines)) <= 150


def test_new_is_fixed_by_its_seed():
    one, same, other = (run("sixrooms", "new", "--seed", seed).stdout for seed in (1, 1, 2))
    assert one == same != other


def test_watch_redraws_at_each_save_and_survives_a_bad_one(write):
    path = write("3X5 h1,1")
    with Terminal(command("sixrooms", "show", "--watch", path)) as view:
        view.wait_for("|@..|")
        write("3X5 h1,1 g0,3")
        view.wait_for("|@.*|").wait_for("1:10: 'g0,3' is in a wall")
        path.unlink()
        view.wait_for("cannot be read")
        write("3X5 h1,2", "new").replace(path)
        view.wait_for("|.@.|").press("q")
        assert view.exit_status() == 0


def test_watch_without_a_terminal_prints_each_change(write):
    argv = command("sixrooms", "show", "--watch", write("3X5 h1,1"))
    with subprocess.Popen(argv, stdout=subprocess.PIPE, text=True) as watcher:
        try:
            assert "|@..|\n" in iter(watcher.stdout.readline, "")
            write("3X5 h1,2")
            assert "|.@.|\n" in iter(watcher.stdout.readline, "")
        finally:
            watcher.kill()


def test_fix_turns_odd_spaces_into_plain_ones(write):
    fixed = run("sixrooms", "check", "--fix", write("5X5 h1,1\n\xa0\x0c\n\ufeff#\ta\xa0b\n")).stdout
    assert fixed == "5X5 h1,1\n  \n #\ta b\n"


@pytest.mark.parametrize("subcommand", [[], ["check"], ["show"]])
def test_a_file_may_start_with_a_dash(write, tmp_path, subcommand):
    write("3X4 h1,1", "-x.txt")
    done = run("sixrooms", *subcommand, "--", "-x.txt", cwd=tmp_path)
    assert "-x.txt:1:1: '3X4'" in done.stdout + done.stderr


def test_a_dash_is_standard_input(write, tmp_path):
    assert run("sixrooms", "show", "-", keys="3X5 h1,1\n").stdout.splitlines()[1] == "|@..|"
    assert run("sixrooms", "check", "-", keys="3X5 h1,1 g0,0\n").stdout.startswith("-:1:")
    write("3X4 h1,1", "-")
    assert run("sixrooms", "show", "-", cwd=tmp_path).stdout.splitlines()[1] == "|@.|"
