"""Two games side by side, and one game opened twice."""

import sqlite3
from contextlib import closing

from sixrooms.rogue.saves import scores
from sixrooms.rogue.saves.games import list_games, lock_game
from sixrooms.store.store import Store
from tests.rogue.saves.stored import HALL, Kept, result, sixrooms, store_game, wait_until_stored
from tests.support.programs import run


def test_two_games_started_together_keep_apart(write):
    with sixrooms(write(HALL, "one.txt")) as one, sixrooms(write(HALL, "two.txt")) as two:
        one.wait_for("Hp"), two.wait_for("Hp")
        one.press("da" * 100 + "q"), two.press("dd" + "ad" * 150 + "q")
        assert one.exit_status() == two.exit_status() == 0
        assert b"NOT STORED" not in one.output + two.output
    ends = {game.title: result("--continue", game.id) for game in list_games(Store())}
    assert (ends["one.txt"]["turns"], ends["one.txt"]["gold"]) == (200, 7)
    assert (ends["two.txt"]["turns"], ends["two.txt"]["gold"]) == (302, 12)


def test_an_open_game_can_be_neither_opened_nor_deleted_until_its_window_dies(write):
    with sixrooms(write(HALL)) as game:
        wait_until_stored(game.wait_for("Hp").press("d"), 1)
        for args in (["--continue"], ["games", "--delete", 1]):
            done = run("sixrooms", *args, keys="d")
            assert (done.returncode, done.stderr) == (
                2,
                "sixrooms: game 1 is open in another window; 'sixrooms games' lists them all\n",
            )
        game.process.kill()
    assert result("--continue")["turns"] == 1


def test_a_continued_game_is_held_before_its_first_turn():
    store_game()
    with sixrooms("--continue") as game:
        game.wait_for("Welcome back")
        assert "open in another window" in run("sixrooms", "--continue", 1).stderr


def test_a_game_that_failed_to_be_stored_does_not_hold_the_next_games_id(play, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("disk I/O error")

    unlucky = Kept.new(play(HALL, "d").session, "unlucky")
    with monkeypatch.context() as patch:
        patch.setattr(scores, "record", fail)
        assert unlucky.app.keep()
    store_game(title="lucky")
    unlucky.close()
    assert {game.id: game.title for game in list_games(Store())} == {1: "lucky", 2: "unlucky"}


def test_a_new_game_passes_over_an_id_that_is_held_by_a_game_of_a_moved_database(play):
    kept = Kept.new(play(HALL, "d").session, "new")
    lock = lock_game(Store(), 1)
    assert "--continue 2" in kept.close()
    lock.release()


def test_a_reader_of_the_database_does_not_hold_up_a_game(home):
    store_game()
    with closing(sqlite3.connect(home / "sixrooms.db", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        store_game()
    assert len(list_games(Store())) == 2
