"""Whatever could be undone in one sitting can be undone in the next."""

import random

import pytest

from sixrooms.rogue.saves import codec
from sixrooms.rogue.session import history
from tests.rogue.saves.stored import (
    HALL,
    Kept,
    result,
    sixrooms,
    sql,
    store_game,
    wait_until_stored,
)
from tests.support.playing import Played

PUZZLE = "4X9 h1,1 g1,2:5 g1,3:10 s1,4 boulder2,6\nlevel:\n4X9 h1,1 g1,2:100 boulder2,6"


def go_on(keys):
    kept = Kept.resumed()
    for key in keys:
        kept.app.type(key)
        kept.app.keep()
    kept.close()
    return kept.session


def test_a_reload_is_undone_after_a_kill(write):
    with sixrooms(write(HALL)) as game:
        wait_until_stored(game.wait_for("Hp").press("dkddl").wait_for("undoes"), 1)
        game.process.kill()
    assert result("--continue", keys="u")["gold"] == 112


@pytest.mark.parametrize(
    ("level", "before", "after", "gold"),
    [
        (HALL, "dkddll", "u", 112),
        (HALL, "dkddl", "wlu", 112),
        (HALL, "dkddla", "u", 7),
        (PUZZLE, "ddU", "u", 15),
        (PUZZLE, "ddUU", "u", 15),
        (PUZZLE, "ddUsd", "uuu", 15),
        (PUZZLE, "dkdlU", "u", 5),
        (PUZZLE, "dkdlU", "uu", 15),
        (PUZZLE, "dkdUl", "uu", 15),
        (PUZZLE, "dkdd>dl", "U", 0),
        (PUZZLE, "dkdd>d", "lU", 0),
        (PUZZLE, "dkdd>dl", "uU", 15),
    ],
)
def test_undo_and_restart_do_the_same_in_a_later_sitting(level, before, after, gold):
    assert Played(level, before + after).state.hero.gold == gold
    store_game(level, before)
    assert go_on(after).game.hero.gold == gold


@pytest.mark.parametrize("seed", range(3))
def test_closing_the_game_at_any_key_changes_nothing(seed, monkeypatch):
    monkeypatch.setattr(history, "_MOST_STEPS", 5)
    chance, straight = random.Random(seed), store_game(PUZZLE, "d")
    for _ in range(25):
        keys = "".join(chance.choices("dddas>kluuuU", k=3))
        assert codec.encode(go_on(keys).game) == codec.encode(straight.press(keys).state)


def test_a_damaged_step_costs_only_itself_and_those_before(home):
    store_game(PUZZLE, "dds")
    sql(home, "UPDATE undo_steps SET state = x'00' WHERE number = 1")
    session = go_on("uuu")
    assert (session.game.turns, session.messages.text) == (2, "There is nothing to undo.")
    assert sql(home, "SELECT * FROM undo_steps") == []
