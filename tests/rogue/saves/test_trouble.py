"""What the player sees of damaged stores, and of read-only and full disks."""

import resource

import pytest

from tests.rogue.saves.stored import HALL, result, sixrooms, sql, store_game, wait_until_stored
from tests.store.disks import full_disk, read_only
from tests.support.programs import Terminal, command, run


def plays_unstored(argv, home):
    """Returns what was printed."""
    path = str(home / "sixrooms.db")
    with Terminal(argv, cols=400) as game:
        game.wait_for(f"Not being stored: {path}").press("dd").wait_for("Gold: 12")
        assert "NOT STORED" in game.wait_for("NOT STORED").text.splitlines()[-1]
        assert game.press("q").exit_status() == 0
        assert "(12 pieces)" in game.printed
        assert "not stored" in game.printed
        assert path in game.printed
        assert "is kept" not in game.printed
        return game.printed


def test_a_damaged_database_is_named_by_every_command_and_a_new_game_still_plays(home, write):
    store_game()
    database = home / "sixrooms.db"
    database.write_bytes(b"damaged " * 999)
    for args in (["--continue"], ["games"], ["games", "--delete", 1], ["scores"]):
        done = run("sixrooms", *args)
        assert done.returncode == 2
        assert f"{database} is damaged" in done.stderr
    assert "is damaged" in plays_unstored(command("sixrooms", write(HALL)), home)
    assert database.read_bytes() == b"damaged " * 999


@pytest.mark.parametrize("rows", ["games", "save_points"])
def test_one_damaged_game_is_named_and_the_others_go_on(home, rows):
    store_game(keys="dk")
    sql(home, f"UPDATE {rows} SET state = CAST(substr(state, 1, 99) || 'x' AS BLOB)")
    store_game()
    before = (home / "sixrooms.db").read_bytes()
    done = run("sixrooms", "--continue", 1, keys="d")
    assert done.returncode == 2
    assert f"game 1 in {home / 'sixrooms.db'} is damaged" in done.stderr
    assert (home / "sixrooms.db").read_bytes() == before
    assert result("--continue", 2)["gold"] == 7


def test_a_damaged_lock_file_does_no_harm(home):
    store_game()
    (home / "locks" / "1").write_bytes(b"damaged " * 999)
    result("--continue", keys="d")
    assert result("--continue")["gold"] == 12


@pytest.mark.parametrize("disk", [read_only, full_disk])
def test_a_new_game_plays_with_nowhere_to_store_it(home, write, disk):
    home.mkdir()
    with disk(home) as prefix:
        assert "This game was not stored:" in plays_unstored(
            [*prefix, *command("sixrooms", write(HALL))], home
        )


@pytest.mark.parametrize("disk", [read_only, full_disk])
def test_a_stored_game_continues_with_nowhere_to_store_it_and_comes_to_no_harm(home, disk):
    store_game(keys=".")
    with disk(home) as prefix:
        printed = plays_unstored([*prefix, *command("sixrooms", "--continue")], home)
    assert "not stored to the end" in printed
    assert result("--continue", keys="d")["turns"] == 2
    assert result("--continue")["turns"] == 2


def test_a_killed_games_last_turn_is_read_from_a_read_only_disk(home, write):
    with sixrooms(write(HALL)) as game:
        wait_until_stored(game.wait_for("Hp").press("d"), 1)
    with read_only(home) as prefix, Terminal([*prefix, *command("sixrooms", "--continue")]) as game:
        assert "Gold: 7" in game.wait_for("NOT STORED").text


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_when_a_disk_fills_and_is_cleared_nothing_is_lost(home, write):
    with sixrooms(write(HALL)) as game:
        wait_until_stored(game.wait_for("Hp").press("d"), 1)
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        game.press("d").wait_for("NOT STORED")
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, usual)
        game.wait_until(lambda: "NOT STORED" not in game.press("\x0c").text and "Hp" in game.text)
        assert game.press("q").exit_status() == 0
        assert "The game is kept" in game.printed
    assert result("--continue")["gold"] == 12
    assert sql(home, "SELECT count(*) FROM messages") == [(2,)]
