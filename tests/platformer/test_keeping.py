"""A level in progress, from one run of the game to the next."""

import shutil

import pytest

from tests.platformer.levels import GATE, GATE_WIN
from tests.rogue.saves.stored import sql
from tests.store.disks import full_disk, read_only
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


def stored(home):
    return [state for (state,) in sql(home, "SELECT state FROM bookmarks")]


@pytest.mark.parametrize("ending", ["q", "\x03"])
def test_what_is_stored(gate, home, ending):
    with Terminal(gate) as game:
        game.wait_for("Moves 0").press("aDrga").wait_for("You have the key")
        game.press(ending).exit_status()
    assert stored(home) == ['{"turns":["a","dd","r","aa"]}']


def test_an_old_file_is_carried_over_by_opening_its_level(gate, kept):
    with Terminal(gate) as game:
        game.wait_for("Moves 2 ").press("q").exit_status()
    kept.unlink()
    with Terminal(gate) as game:
        game.wait_for("Moves 2 ")


def test_a_level_goes_on_with_its_undo(gate, kept):
    with Terminal(gate) as game:
        game.wait_for("where you left off").wait_for("Moves 2 ")
        game.press("uu").wait_for("Moves 3 ").press("u").wait_for("Moves 1 ")


def test_a_move_is_stored_before_the_next_key_is_read(gate):
    with Terminal(gate) as game:
        game.wait_for("Moves 0").press("d?").wait_for("How to play")
        game.process.kill()
    with Terminal(gate) as game:
        game.wait_for("Moves 1 ")


def test_a_won_level_starts_afresh_though_its_old_file_is_still_there(gate, kept):
    with Terminal(gate) as game:
        game.wait_for("Moves 2").press(GATE_WIN[2:]).wait_for("You win").press("q").exit_status()
    with Terminal(gate) as game:
        game.wait_for("Your best 8").press("u").wait_for("nothing to undo")


def test_a_stale_window_goes_on_from_where_the_other_got_to(gate, home):
    with Terminal(gate) as early:
        early.wait_for("Moves 0").press("a").wait_for("Moves 1 ")
        early.wait_until(lambda: stored(home))
        with Terminal(gate) as late:
            late.wait_for("Moves 1 ").press("addq").exit_status()
        early.press("d").wait_for("Another window").wait_for("Moves 5 ").press("q").exit_status()
    assert stored(home) == ['{"turns":["a","a","d","d","d"]}']


def test_a_hint_is_remembered_after_quitting(gate):
    with Terminal(gate) as game:
        game.wait_for("Moves 0").press("h").wait_for("Hint:").press("q").exit_status()
    with Terminal(gate) as game:
        game.wait_for("Moves 0").press(GATE_WIN).wait_for("You win in 8 moves, with hints!")
        game.wait_for("Your best 8, hinted")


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
def test_a_file_that_makes_no_sense_is_named_and_left_alone(gate, home, kept, content, cause):
    kept.write_bytes(content)
    with Terminal(gate) as game:
        game.wait_for("cannot be read").press("d").wait_for("Moves 1 ")
        assert game.press("q").exit_status() == 0
        assert f"{kept}: " in game.printed
        assert cause in game.printed
    assert kept.read_bytes() == content
    assert stored(home) == ['{"turns":["d"]}']


@pytest.mark.parametrize("disk", [read_only, full_disk])
def test_a_disk_that_cannot_be_written_stops_nothing_and_loses_nothing(gate, home, kept, disk):
    with disk(home) as prefix, Terminal([*prefix, *gate]) as game:
        game.wait_for("Moves 2").press("d").wait_for("NOT KEPT").press("d").wait_for("Moves 4")
        assert game.press("q").exit_status() == 0
        assert f"cannot be kept: {home / 'sixrooms.db'}" in game.printed
    with Terminal(gate) as game:
        game.wait_for("Moves 2 ")
