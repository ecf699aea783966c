import json

import pytest

from tests.support.programs import ROOT, Terminal, command, run

ROOM = ROOT / "assets" / "room.txt"


def test_the_first_game_on_a_real_terminal():
    shown = run("sixrooms", "show", ROOM, "--seed", 3).stdout
    with Terminal(command("sixrooms", ROOM, "--seed", 3)) as game:
        game.wait_for("wasd move  ? help  q quit")
        assert shown in game.text
        game.press("ssdd").wait_for("gold pieces.").press("q")
        assert game.exit_status() == 0
        assert game.printed.lstrip("\r\x1b[?1l>").startswith("You picked up:\n  a pile of gold (")


def test_the_shipped_room_is_clean_and_all_of_it_can_be_reached(play):
    assert run("sixrooms", "check", ROOM).returncode == 0
    text = ROOM.read_text()
    assert set("hgpwmMs") <= {word[0] for word in text.split()}
    assert not set("*!?)") & set("".join(play(text, keys="o" * 40).map))


def test_piped_keys_draw_nothing_and_store_nothing(write, home):
    done = run("sixrooms", write("3X6 h1,1 w1,3:mace"), keys="d\r\nd\n")
    assert (done.returncode, done.stdout) == (0, "You picked up:\n  a mace\n")
    assert not home.exists()


def test_json(write):
    done = run("sixrooms", "--json", write("3X6 h1,1 g1,2:30 g1,3:31"), "--seed", 7, keys="ddqd")
    assert json.loads(done.stdout) == {
        "outcome": "quit",
        "seed": 7,
        "depth": 1,
        "deepest": 1,
        "turns": 2,
        "gold": 61,
        "hero": {"row": 1, "col": 3},
        "picked_up": [{"kind": "gold", "name": "pile of gold", "count": 2}],
    }


def test_no_keys_at_all_is_explained():
    done = run("sixrooms", ROOM)
    assert (done.returncode, done.stdout) == (0, "You picked up nothing.\n")
    assert "needs a terminal" in done.stderr
    assert "sixrooms show" in done.stderr


def test_files_are_successive_levels_above_the_dungeon(write):
    files = write("3X6 h1,1 s1,2", "a"), write("3X6 h1,4 s1,3", "b")
    done = run("sixrooms", *files, "--auto-stairs", "--json", keys="da")
    assert json.loads(done.stdout)["depth"] == 3


def test_five_warnings_at_most_and_the_skipped_first(write):
    done = run("sixrooms", write("9X9 h4,4" + " g0,0" * 6 + " oops"), keys="q")
    first, *_, last = lines = done.stderr.splitlines()
    assert len(lines) == 6
    assert "'oops'" in first
    assert last == "and 3 more; 'sixrooms check' lists them all"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "cannot be read: No such file"),
        ("5X5 h1,1".encode("utf-16-le"), "save it as UTF-8"),
        ("5X5 h1,1".encode("utf-16")[:-1], "starts as UTF-16, but is cut short"),
        (b"5X5 h1,1\n" * 120_000, "over the limit of 1 MB"),
        (b"5X5 h1,1\n1010 de7", "2:1: '1010' is not a size"),
    ],
    ids=["missing", "unmarked utf-16", "half utf-16", "huge", "typo"],
)
def test_a_bad_file_is_refused_by_name(write, tmp_path, content, cause):
    done = run("sixrooms", write(content) if content else tmp_path / "room.txt")
    assert (done.returncode, done.stdout) == (2, "")
    assert "room.txt:" in done.stderr
    assert cause in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [["--seed", "-1"], ["--seed", "9" * 5000], ["--see", "1"], ["--continue", "--combat"], ["."]],
    ids=["negative", "huge", "abbreviated", "conflict", "directory"],
)
def test_bad_arguments_are_refused(arguments):
    assert run("sixrooms", *arguments).returncode == 2


@pytest.mark.parametrize("arguments", [[], ["show"], ["check"], ["check", "--fix"], ["--\x1b[2J"]])
def test_control_codes_in_a_file_or_its_name_stay_text(write, arguments):
    path = write("5X5 h1,1 \x1b[2Jzap g1,2:\x9b1m # \x07\n", "a\x1b[31m.txt")
    done = run("sixrooms", *arguments, path, keys="q")
    assert "\\x1b[2J" in done.stdout + done.stderr
    assert (done.stdout + done.stderr).replace("\n", "").isprintable()


def test_the_help_fits_one_screen():
    lines = run("sixrooms", "--help").stdout.splitlines()
    assert len(lines) < 24 and max(map(len, lines)) < 80
