"""The data directory changes under a game."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.saves.games import list_games
from sixrooms.store.store import Store
from tests.rogue.saves.stored import (
    HALL,
    LAIR,
    TO_DEATH,
    Kept,
    result,
    resumed,
    sixrooms,
    sql,
    store_game,
    table,
    wait_until_stored,
)
from tests.store.disks import full_disk, read_only
from tests.support.playing import Played
from tests.support.programs import Terminal, command, run

CHANGES = {
    "deleted": "rm sixrooms.db",
    "deleted with its side files": "rm sixrooms.db*",
    "moved": "mv sixrooms.db moved.db",
    "emptied": ": > sixrooms.db",
    "its log deleted": "rm sixrooms.db-wal",
    "its folder deleted": 'rm -r "$PWD"',
    "its folder moved": 'mv "$PWD" ../moved',
}


def change(home, how):
    subprocess.run(how, shell=True, cwd=home, check=True)


def keep(played):
    kept = Kept.new(played.session, "room.txt")
    kept.app.keep()
    return kept


@pytest.mark.parametrize("how", CHANGES.values(), ids=CHANGES)
@pytest.mark.parametrize("then", ["q", "d"], ids=["quit", "killed after a turn"])
def test_the_game_is_stored_whole_in_the_file_that_has_the_name(home, write, how, then):
    with sixrooms(write(HALL)) as game:
        wait_until_stored(game.wait_for("Hp").press("dk"), 1)
        change(home, how)
        if then == "q":
            assert game.press("q").exit_status() == 0
            assert "The game is kept" in game.printed
        else:
            wait_until_stored(game.press("d"), 2)
    session = resumed()
    assert session.game.hero.gold == (7 if then == "q" else 12)
    assert sql(home, "SELECT text FROM messages")[0] == ("You pick up 7 gold pieces.",)
    HeadlessGame(session).type("dl")
    assert session.game.hero.gold == 7


def test_a_moved_database_is_whole_too(home):
    kept = keep(Played(HALL, "d"))
    store_game()
    change(home, "mv sixrooms.db moved.db")
    kept.close()
    with closing(sqlite3.connect(home / "moved.db")) as moved:
        assert moved.execute("SELECT count(*) FROM games").fetchone() == (2,)


def test_another_database_put_in_its_place_loses_none_of_its_games(home, tmp_path):
    store_game(title="theirs")
    theirs = shutil.move(home / "sixrooms.db", tmp_path)
    kept = keep(Played(HALL, "dd"))
    shutil.move(theirs, home / "sixrooms.db")
    assert "--continue 2" in kept.close()
    assert [row.split()[-1] for row in table("games")] == ["room.txt", "theirs"]


def test_games_that_are_open_together_all_follow(home, write):
    with sixrooms(write(HALL)) as first:
        wait_until_stored(first.wait_for("Hp").press("d"), 1)
        with sixrooms(write(HALL)) as second:
            wait_until_stored(second.wait_for("Hp").press("ds.w."), 3)
            change(home, "rm sixrooms.db")
            assert run("sixrooms", "games").returncode == 0
            assert second.press("q").exit_status() == first.press("q").exit_status() == 0
    assert len(table("games")) == 2


def test_a_score_follows(home):
    kept = keep(Played(LAIR, TO_DEATH, combat=True))
    change(home, "rm sixrooms.db*")
    kept.close()
    assert len(table("scores")) == 1


def damage_the_scores(home):
    ((page,),) = sql(home, "SELECT rootpage FROM sqlite_master WHERE name = 'scores'")
    with (home / "sixrooms.db").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


def test_a_game_is_rescued_by_moving_its_damaged_database_away(home):
    store_game()
    damage_the_scores(home)
    assert {run("sixrooms", name).returncode for name in ("games", "scores", "--continue")} == {2}
    with sixrooms("--continue", 1) as game:
        game.wait_for("NOT STORED")
        change(home, "mv sixrooms.db damaged.db")
        game.press("d").wait_until(lambda: "NOT STORED" not in game.text)
        wait_until_stored(game, 2)


def test_damage_done_during_play_is_not_called_kept(home):
    store_game()
    kept = keep(Played(HALL, "d"))
    change(home, "dd if=/dev/zero of=sixrooms.db bs=4096 seek=6 count=1 conv=notrunc status=none")
    assert "is damaged" in kept.close()


@pytest.mark.parametrize("disk", [read_only, full_disk])
def test_a_killed_game_is_read_where_no_side_file_can_be_made(home, write, disk):
    with sixrooms(write(HALL)) as game:
        wait_until_stored(game.wait_for("Hp").press("d"), 1)
    (home / "sixrooms.db-shm").unlink()
    with disk(home) as prefix:
        listed = subprocess.run([*prefix, *command("sixrooms", "games")], capture_output=True)
        assert b"room.txt" in listed.stdout
        with Terminal([*prefix, *command("sixrooms", "--continue")]) as game:
            assert "Gold: 7" in game.wait_for("NOT STORED").text
            assert game.press("dq").exit_status() == 0
    assert result("--continue")["gold"] == 7


def test_continuing_says_which_game_it_took_and_names_the_others():
    store_game(title="older.txt")
    store_game(title="newer.txt")
    with sixrooms("--continue", cols=100) as game:
        game.wait_for("This is game 2, newer.txt. Also waiting: 1 (older.txt)")


def test_a_long_walk_is_seen_and_stored_and_any_key_stops_it(home, write):
    crowd = " ".join(f"M{row},{col}" for row in range(1, 199, 4) for col in range(1, 199))
    level = write(f"200X200 de1 h1,1 s198,198\n200X200 dw1 {crowd}")
    with sixrooms(level, "--combat", "--hallways", "--seed", 1) as game:
        game.wait_for("help").press(">").wait_for("stop walking")
        game.wait_until(lambda: list_games(Store())).press("z").wait_for("You stop.")
        assert game.press("q").exit_status() == 0
    assert 0 < result("--continue")["turns"] < 394
