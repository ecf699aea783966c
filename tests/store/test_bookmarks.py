"""Progress in the smaller games, when windows and files come and go."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from sixrooms.store.bookmarks import Bookmark
from sixrooms.store.store import Store


def window(store=None, name="level"):
    bookmark = Bookmark(store or Store(), "game", name, int, bool)
    bookmark.catch_up()
    return bookmark


def sitting(content):
    store = Store()
    window(store).keep(content)
    store.close()


@pytest.mark.parametrize("newer", [19, None], ids=["further", "won"])
def test_a_stale_window_replaces_nothing_even_if_the_clock_runs_backwards(newer, monkeypatch):
    monkeypatch.setattr("time.time", count(1000, -1).__next__)
    sitting(1)
    stale = window(store := Store())
    sitting(newer)
    stale.keep(2)
    store.close()
    assert "another window" in stale.trouble
    assert (stale.catch_up(), stale.content, window().content) == (False, 2, newer)
    stale.give_way()
    assert (stale.catch_up(), stale.content, stale.trouble) == (True, newer, "")


def test_a_window_that_could_not_read_the_database_replaces_nothing_in_it(home):
    sitting(19)
    sound = (home / "sixrooms.db").read_bytes()
    (home / "sixrooms.db").write_bytes(b"damaged " * 999)
    blind = window(store := Store())
    blind.keep(2)
    (home / "sixrooms.db").write_bytes(sound)
    store.close()
    assert (blind.is_overtaken, window().content) == (True, 19)


@pytest.mark.parametrize("then", [Store.save, Store.close])
@pytest.mark.parametrize("restored", [True, False], ids=["an older copy", "none"])
def test_it_follows_to_the_file_that_has_the_name(home, tmp_path, restored, then):
    sitting(1)
    backup = shutil.copy(home / "sixrooms.db", tmp_path)
    window(store := Store()).keep(2)
    shutil.move(backup, home / "sixrooms.db") if restored else shutil.rmtree(home)
    then(store)
    assert window().content == 2
    store.close()


def test_a_closed_store_serves_the_next_game_and_forgets_the_last(home):
    window(store := Store()).keep(1)
    store.close()
    shutil.rmtree(home)
    window(store, "another").keep(2)
    store.close()
    assert (window().content, window(name="another").content) == (None, 2)


def test_after_a_move_of_the_database_the_later_progress_still_prevails(home):
    window(early := Store()).keep(1)
    window(late := Store()).keep(19)
    shutil.rmtree(home)
    for store in (early, late, early):
        store.save()
    early.close(), late.close()
    assert window().content == 19


def test_after_a_slow_failure_play_goes_on_and_leaving_tries_again(home, monkeypatch):
    monkeypatch.setattr("sixrooms.store.connection._BUSY_SECONDS", 0)
    monkeypatch.setattr("sixrooms.store.store.monotonic", count().__next__)
    bookmark = window(store := Store())
    with closing(sqlite3.connect(home / "sixrooms.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        bookmark.keep(1)
    bookmark.keep(2)
    assert "locked" in bookmark.trouble
    store.close()
    assert (bookmark.trouble, window().content) == ("", 2)
