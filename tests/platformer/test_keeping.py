"""A level in progress, from one sitting to the next."""

import shutil

import pytest

from tests.platformer.levels import GATE, GATE_WIN
from tests.support.programs import ROOT, Terminal, command

PINNED = ROOT / "tests/fixtures/platformer"


@pytest.fixture
def gate(write):
    return command("platformer", "--screen", write(GATE))


@pytest.fixture
def kept(home):
    """The gate's file as format 1 has it, after: a, D, a restart, and a walk to the key."""
    [path] = shutil.copytree(PINNED, home / "platformer").iterdir()
    return path


@pytest.mark.parametrize("ending", ["q", "\x03"])
def test_format_1_is_what_is_written(gate, home, ending):
    with Terminal(gate) as game:
        game.wait_for("Moves 0").press("aDrga").wait_for("You have the key")
        game.press(ending).exit_status()
    written, pinned = (
        {path.name: path.read_text() for path in folder.iterdir()}
        for folder in (home / "platformer", PINNED)
    )
    assert written == pinned


def test_a_level_goes_on_with_its_undo(gate, kept):
    with Terminal(gate) as game:
        game.wait_for("where you left off").wait_for("Moves 2 ")
        game.press("uu").wait_for("Moves 3 ").press("u").wait_for("Moves 1 ")


def test_it_is_kept_without_quitting(gate, home):
    with Terminal(gate) as game:
        game.wait_for("Moves 0").press("d").wait_until(lambda: any(home.glob("platformer/*.json")))
    with Terminal(gate) as game:
        game.wait_for("Moves 1 ")


def test_a_won_level_is_not_kept(gate, kept):
    with Terminal(gate) as game:
        game.wait_for("Moves 2").press(GATE_WIN[2:]).wait_for("You win").press("q").exit_status()
    assert not kept.exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is damaged"),
        (b"\xff[", "is damaged"),
        (b"[" * 99_999, "is damaged"),
        (b'{"turns": []}', "is damaged"),
        (b'{"format": 1, "turns": [3]}', "is damaged"),
        (b'{"format": 1, "turns": ["w"]}', "its moves cannot be made"),
        (b'{"format": 1, "turns": ["?"]}', "its moves cannot be made"),
        (b'{"format": 2}', "is from a newer version"),
    ],
    ids=range(8),
)
def test_a_file_that_makes_no_sense_is_named_and_left_alone(gate, kept, content, cause):
    kept.write_bytes(content)
    with Terminal(gate) as game:
        game.wait_for("NOT KEPT").press("d").wait_for("Moves 1 ")
        assert game.press("q").exit_status() == 0
        assert f"{kept}: " in game.printed
        assert cause in game.printed
    assert kept.read_bytes() == content


def test_a_full_disk_stops_nothing_and_loses_nothing(gate, kept):
    before = kept.read_bytes()
    with Terminal(["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *gate]) as game:
        game.wait_for("Moves 2").press("d").wait_for("NOT KEPT").press("d").wait_for("Moves 4")
        assert game.press("q").exit_status() == 0
        assert f"{kept}: cannot be written" in game.printed
    assert [path.read_bytes() for path in kept.parent.iterdir()] == [before]
