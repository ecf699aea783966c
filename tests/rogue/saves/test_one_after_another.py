"""One `Store` lives through many games, and the lists that are looked at between them."""

import os
import shutil
from contextlib import closing

import pytest

from sixrooms.errors import Refusal
from sixrooms.rogue.recording.recap import Recap
from sixrooms.rogue.recording.reels import Reel
from sixrooms.rogue.saves.games import delete_game, list_games
from sixrooms.rogue.saves.recordings import delete_recording, list_recordings
from sixrooms.rogue.saves.scores import best_scores
from sixrooms.rogue.saves.slot import Progress, Slot
from sixrooms.store.bests import Bests
from sixrooms.store.bookmarks import Bookmark
from sixrooms.store.store import Store
from tests.rogue.saves.stored import HALL, LAIR, TO_DEATH, result, sixrooms, sql, store_game
from tests.support.programs import run, run_apart


@pytest.fixture
def store():
    with closing(Store()) as store:
        yield store


@pytest.fixture
def begun(play):
    return Progress(play(HALL, "d").state, None, ["Hello."], recap=Recap())


@pytest.fixture
def ended(play):
    return Progress(play(LAIR, TO_DEATH, combat=True).state, None, [], recap=Recap())


def sitting(store, title, progress, finished=False):
    """Gives the slot, so that no lock is let go just because it was collected."""
    with closing(Slot(store, title)) as slot:
        slot.store(progress, finished)
    return slot


def titles(store):
    return [game.title for game in list_games(store)]


def smaller_game(store, result):
    Bests(store, "shooter", max).offer("mission", result)
    bookmark = Bookmark(store, "platformer", "level", int, bool)
    bookmark.catch_up()
    bookmark.keep(result)
    store.close()
    assert not bookmark.trouble


def test_each_list_is_up_to_date_between_games(store, begun, ended):
    assert titles(store) == []
    sitting(store, "first", begun)
    assert titles(store) == ["first"]
    smaller_game(store, 1)
    sitting(store, "second", ended, finished=True)
    sitting(store, "third", begun)
    assert titles(store) == ["third", "first"]
    assert [score.title for score in best_scores(store)] == ["second"]
    result("--continue", 1, keys="d")
    assert titles(store) == ["first", "third"]
    delete_game(store, 3)
    with closing(Slot(store)) as slot:
        assert slot.resume(None).game.hero.gold == 12


def test_a_game_that_was_left_is_free_for_any_window(store, begun):
    slot = sitting(store, "first", begun)
    assert result("--continue", slot.id)["gold"] == 7
    with closing(Slot(store)) as again:
        again.resume(slot.id)
        assert "another window" in run_apart("sixrooms", "--continue", slot.id).stderr
    assert run_apart("sixrooms", "games", "--delete", slot.id).returncode == 0


def test_a_game_that_could_not_be_continued_can_be_deleted(store, begun, home):
    sitting(store, "first", begun)
    sql(home, "UPDATE games SET state = x'00'")
    slot = Slot(store)
    with pytest.raises(Refusal, match="is damaged"):
        slot.resume(1)
    delete_game(store, 1)
    assert titles(store) == []


@pytest.mark.skipif(not os.path.isdir("/proc/self/fd"), reason="needs Linux's list of open files")
def test_between_games_nothing_is_left_open(store, begun, ended, home):
    slots = [sitting(store, "first", begun), sitting(store, "second", ended, finished=True)]
    smaller_game(store, 1)
    assert len(titles(store) + best_scores(store)) == len(slots)
    opened = [os.path.realpath(entry) for entry in os.scandir("/proc/self/fd")]
    assert [path for path in opened if path.startswith(str(home.resolve()))] == []
    assert sorted(os.listdir(home)) == ["locks", "sixrooms.db"]


def test_trouble_in_one_game_is_not_held_against_the_next(store, begun, home, monkeypatch):
    monkeypatch.setattr("sixrooms.store.store._NOTICEABLE_SECONDS", -1)
    monkeypatch.setattr("sixrooms.store.store._PATIENCE", 1e12)
    sitting(store, "first", begun)
    (home / "sixrooms.db").write_bytes(b"damaged " * 999)
    with pytest.raises(Refusal, match="is damaged"):
        sitting(store, "second", begun)
    (home / "sixrooms.db").unlink()
    sitting(store, "third", begun)
    assert titles(store) == ["third"]


def test_deleting_a_recording_between_games_frees_its_room(store, begun, home):
    sitting(store, "first", begun._replace(reels=[Reel(1, 1, bytes(2**20))]))
    delete_recording(store, 1)
    assert (home / "sixrooms.db").stat().st_size < 2**20
    sitting(store, "second", begun)
    assert (titles(store), list_recordings(store)) == (["second", "first"], [])


def test_a_game_that_is_over_without_a_score_is_stored_once(store, begun, home):
    with closing(Slot(store, "lesson")) as slot:
        for _ in range(2):
            slot.store(begun, finished=True)
            store.let_go()
    assert sql(home, "SELECT game FROM recaps") == [(1,)]


def test_a_window_that_lost_its_lock_replaces_no_progress(store, begun, home):
    with closing(Slot(store, "first")) as stale:
        stale.store(begun, finished=False)
        shutil.rmtree(home / "locks")
        result("--continue", 1, keys="dd")
        stale.store(begun, finished=False)
    assert [result("--continue", game)["gold"] for game in (1, 2)] == [112, 7]


def test_the_home_screen_holds_no_game_that_has_come_back_to_it():
    store_game()
    with sixrooms() as window:
        for turns in (1, 3):
            window.wait_for(f"at turn {turns}").press("c").wait_for("Welcome back")
            assert "another window" in run("sixrooms", "--continue").stderr
            window.press(".q").wait_for(f"at turn {turns + 1}")
            assert result("--continue", keys=".")["turns"] == turns + 2
            window.press("e").wait_for("Unfinished games").press("q")
