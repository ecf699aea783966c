"""`solve`, and what `check` and `show` do for adventures."""

import pytest

from tests.rogue.saves.stored import result
from tests.support.programs import Terminal, altered, command, run

BRIDGE = "3X9 h1,1 boulder1,2 chasm1,4 prize1,7"
# No boulder can stop the slide at the prize's nook, but they can be pushed about for ever.
ENDLESS = (
    "30X30 h9,9 boulder12,12 boulder14,14 boulder16,16 boulder18,18 boulder20,20 "
    "ice1,1-3,4 wall4,1-4,4 wall2,5-4,5 prize2,2"
)


def test_its_keys_can_be_piped_in(write):
    done = run("sixrooms", "solve", path := write(BRIDGE))
    assert (done.returncode, done.stderr) == (0, "")
    assert result(path, "--seed", 0, keys=done.stdout)["outcome"] == "won"


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ("3X9 h1,1 M1,3:bat s1,7", 0, ""),
        ("3X9 h1,1 trap1,3:bear s1,7", 0, ""),
        ("3X8 h1,1 M1,3:dragon prize1,6", 3, "a fight"),
        ("3X9 h1,1 lava1,3 s1,7", 1, "level 1 has no way past the lava at 1,3 in room 1"),
        ('3X9 h1,1\non step 1,4: win "Yes."', 0, ""),
        ("3X9 h1,1 lava1,3", 2, "neither stairs nor a prize"),
    ],
)
def test_statuses(write, text, status, words):
    done = run("sixrooms", "solve", write(text))
    assert (done.returncode, bool(done.stdout)) == (status, status == 0)
    assert words in done.stderr


def test_at_its_limit_of_time_it_is_undecided_and_a_terminal_sees_progress(write):
    clock = "import itertools, time; time.monotonic = itertools.count(0, 0.1).__next__"
    argv = altered("sixrooms", clock, "solve", write(ENDLESS), "--seconds", 1)
    with Terminal(argv, cols=200) as shown:
        assert shown.exit_status() == 3
        assert b"of 1 s" in shown.output
        assert "level 1 is undecided at the limit of time" in shown.text


def test_at_its_limit_of_memory_it_is_undecided(write):
    done = run("sixrooms", "solve", write(ENDLESS), "--megabytes", 1)
    assert (done.returncode, done.stdout) == (3, "")
    assert "level 1 is undecided at the limit of memory" in done.stderr


def test_check_does_not_call_clean_what_it_could_not_decide(write):
    change = "from sixrooms.cli.commands import check; check._SECONDS = 0"
    with Terminal(altered("sixrooms", change, "check", write(ENDLESS)), cols=200) as shown:
        assert shown.exit_status() == 0
        assert "undecided at the limit of time" in shown.text and "; clean" not in shown.text


def test_check_tries_a_room_of_any_size(write):
    done = run("sixrooms", "check", write("150X150 h1,1 chasm1,4-148,4 prize1,6"))
    assert done.returncode == 1 and "no way past the chasm" in done.stdout


OWN_ROOMS = """title: Mine
7X15 M3,11:wight s2,2 de3:brass dw3:secret key4,4:brass
7X15 h3,3 gate1,12-2,12:iron
7X15 h2,2
"""


@pytest.mark.parametrize(
    "asked", [["check", "--delve"], ["show", "--rooms"], ["--delve", "--rooms"]], ids=" ".join
)
def test_what_the_delve_drops_from_own_rooms_is_warned_of(write, asked):
    done = run("sixrooms", *asked, write(OWN_ROOMS), keys=".")
    said = done.stdout + done.stderr
    assert done.returncode == ("check" in asked)
    for word in "title: Mine", "M3,11:wight", "s2,2", "de3:brass", "dw3:secret":
        assert f"'{word}'" in said
    assert "'key4,4:brass'" in said or "and 1 more" in said
    assert ":3:" not in said and ":4:" not in said


def test_check_refuses_a_room_that_the_delve_would(write):
    done = run("sixrooms", "check", "--delve", write("12X30"))
    assert done.returncode == 2 and "over the Delve's" in done.stderr


def test_check_says_when_an_adventure_cannot_be_finished(write):
    done = run("sixrooms", "check", write("3X5 h1,1 de1\n3X9 dw1 lava1,3 s1,7"))
    assert done.returncode == 1
    assert ":2:1: '3X9' cannot be finished" in done.stdout


def test_check_prints_the_keys_that_strand_the_hero(write):
    path = write("ending: Out.\n3X9 h1,3 key1,1:red s1,4\nlevel:\n3X9 h1,1 gate1,2:red s1,3")
    done = run("sixrooms", "check", path)
    assert done.returncode == 1
    assert ":2:1: '3X9' starts a level that can strand the hero: after 'd>', level 2" in done.stdout


def test_it_proves_the_files_own_seed(write):
    path = write("seed: 7\n5X12 live h1,1 M2,5:orc M3,7:hobgoblin gate1,9-3,9:cleared prize1,10")
    assert result(path, keys=run("sixrooms", "solve", path).stdout)["outcome"] == "won"


def test_fix_refuses_to_print_what_would_be_refused(write):
    done = run("sixrooms", "check", "--fix", write("3X4 h1,1\n" + ("x" * 99 + "\n") * 10_400))
    assert (done.returncode, done.stdout) == (2, "")
    assert "over the limit of 1 MB once repaired" in done.stderr


@pytest.mark.parametrize("name", ["solve", "adventure"])
def test_a_file_with_a_commands_name_is_played_by_its_path(write, tmp_path, name):
    write("3X5 h1,1 g1,2:7", name)
    assert "7 pieces" not in run("sixrooms", name, keys="d", cwd=tmp_path).stdout
    assert "7 pieces" in run("sixrooms", f"./{name}", keys="d", cwd=tmp_path).stdout


def test_watch_shows_all_that_is_hidden(write):
    path = write("3X9 dark h1,1 trap1,2 water1,3 de1:secret")
    with Terminal(command("sixrooms", "show", "--watch", path)) as view:
        view.wait_for("|@^~....+")
        write("3X9 h1,1 gate1,2:red")
        assert view.wait_for("never opens").press("q").exit_status() == 0
