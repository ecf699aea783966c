import os
import random
import shutil
import sqlite3
import struct
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest

from sixrooms.store import disk, schema
from sixrooms.store.connection import StorageError
from sixrooms.store.data_folder import home_path
from sixrooms.store.store import Store
from tests.store.results import best_results, record_result

PAGE = 4096


@pytest.fixture
def path(home):
    """A database of ours, whose last page is part of a table that no test touches."""
    record_result("puzzle", "one", 3)
    path = home / "sixrooms.db"
    execute(path, "INSERT INTO games VALUES (1, 'a', 1, 1, 0, zeroblob(20000))")
    return path


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def assert_refused_and_untouched(path, said):
    files = [file for file in (path, path.with_suffix(".db-wal")) if file.exists()]
    before = [file.read_bytes() for file in files]
    with pytest.raises(StorageError, match=said) as refusal:
        record_result("puzzle", "two", 3)
    assert str(path) in str(refusal.value)
    assert [file.read_bytes() for file in files] == before


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: b"x" * 20 + data[20:], id="header"),
        pytest.param(lambda data: data[: len(data) // 2], id="cut short"),
        pytest.param(lambda data: data[:PAGE] + b"x" * PAGE + data[2 * PAGE :], id="another table"),
        pytest.param(lambda data: data.replace(b"CREATE TABLE", b"CREATE \xffABLE"), id="schema"),
    ],
)
def test_a_damaged_database_is_left_byte_for_byte(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    assert_refused_and_untouched(path, "is damaged")


def test_random_damage_is_harmless_or_refused_and_never_a_crash(path):
    whole, chance, refused = path.read_bytes(), random.Random(1), 0
    for _ in range(60):
        data = bytearray(whole)
        for _ in range(3):
            page = chance.randrange(len(data) // PAGE) * PAGE
            data[page + chance.choice([*range(12), *range(PAGE - 900, PAGE, 60)])] ^= 0xFF
        path.write_bytes(data)
        try:
            record_result("puzzle", "two", 3)
        except StorageError:
            refused += 1
            assert path.read_bytes() == data
    assert refused > 10


def test_a_newer_database_is_left_byte_for_byte(path):
    execute(path, f"PRAGMA user_version = {schema.FORMAT_VERSION + 1}")
    assert_refused_and_untouched(path, "from a newer version")


@pytest.mark.parametrize("version", [0, 1, 99])
def test_another_programs_database_is_left_byte_for_byte(home, version):
    home.mkdir()
    execute(home / "sixrooms.db", f"CREATE TABLE recipes (name); PRAGMA user_version = {version}")
    assert_refused_and_untouched(home / "sixrooms.db", "not a Six Rooms database")


def test_the_log_that_a_killed_game_left_is_not_copied_into_a_damaged_database(path, monkeypatch):
    killed = path.parent / "killed"
    killed.mkdir()
    with Store().opened() as running:
        with running.writing() as connection:
            connection.execute("UPDATE bests SET result = 2")
        for name in ("sixrooms.db", "sixrooms.db-wal"):
            shutil.copy(path.parent / name, killed)
    monkeypatch.setenv("SIXROOMS_HOME", str(killed))
    with (killed / path.name).open("r+b") as file:
        file.seek(PAGE)
        file.write(b"x" * PAGE)
    assert_refused_and_untouched(killed / path.name, "is damaged")


def make_large(path):
    execute(path, f"INSERT INTO reels VALUES (1, 0, 1, 1, zeroblob({5 * 2**20}))")


@pytest.mark.parametrize("large", [False, True])
def test_what_the_owner_adds_is_not_damage(path, large):
    if large:
        make_large(path)
    with closing(sqlite3.connect(path)) as owner:
        owner.create_collation("own", lambda one, other: (one < other) - (one > other))
        owner.executescript(
            """CREATE INDEX expression ON games (lower(title) DESC);
            CREATE INDEX partial ON reels (depth) WHERE depth > 5;
            CREATE INDEX collated ON bests (level COLLATE NOCASE);
            CREATE INDEX no_rowid ON messages (text);
            CREATE TABLE "my ""notes" (key PRIMARY KEY, note COLLATE own UNIQUE) WITHOUT ROWID;
            INSERT INTO "my ""notes" VALUES (1, 'a'), (2, 'b');
            CREATE VIEW broken AS SELECT * FROM gone;
            CREATE TRIGGER noting AFTER INSERT ON bests BEGIN UPDATE games SET turns = 2; END;
            ANALYZE;"""
        )
    record_result("puzzle", "two", 4)
    assert best_results("puzzle") == {"one": 3, "two": 4}


@pytest.mark.parametrize(
    "rule",
    [
        "CREATE TRIGGER no BEFORE INSERT ON bests BEGIN SELECT raise(ABORT, 'no'); END",
        "CREATE TABLE notes (game REFERENCES games); INSERT INTO notes VALUES (1);"
        " CREATE TRIGGER ending AFTER INSERT ON bests BEGIN DELETE FROM games; END",
    ],
)
def test_a_write_that_the_owners_constraint_stops_is_not_called_damage(path, rule):
    execute(path, rule)
    assert_refused_and_untouched(path, "cannot be used")


def test_in_a_large_database_damage_at_the_start_of_any_table_is_found(path):
    make_large(path)
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE type = 'table'"
        pages = [page for (page,) in connection.execute(query)]
    whole = path.read_bytes()
    for page in pages:
        path.write_bytes(whole[: (page - 1) * PAGE] + bytes(PAGE) + whole[page * PAGE :])
        assert_refused_and_untouched(path, "is damaged")


@pytest.mark.parametrize("large", [False, True])
def test_an_index_that_disagrees_with_its_table_is_damage(path, large):
    execute(path, "UPDATE games SET played_at = 12345.678")
    if large:
        make_large(path)
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'games_by_time'"
        (page,) = connection.execute(query).fetchone()
    data = bytearray(path.read_bytes())
    data[data.index(struct.pack(">d", 12345.678), (page - 1) * PAGE) + 7] ^= 1
    path.write_bytes(data)
    assert_refused_and_untouched(path, "is damaged")
    with pytest.raises(StorageError, match="is damaged"):
        best_results("puzzle")


def spoil(path, page):
    with path.open("r+b") as file:
        file.seek(page * PAGE)
        file.write(b"x" * PAGE)


@pytest.mark.parametrize("beside", ["", "CREATE TABLE mine (a COLLATE own UNIQUE)"])
def test_damage_deep_in_a_large_database_is_found(path, beside):
    make_large(path)
    with closing(sqlite3.connect(path)) as owner:
        owner.create_collation("own", lambda one, other: 0)
        owner.execute(beside)
    spoil(path, 500)
    assert_refused_and_untouched(path, "is damaged")


def test_damage_that_is_met_after_the_check_stops_the_write(path):
    make_large(path)
    with Store().opened() as large:
        large.prepare_to_write()
        spoil(path, 500)
        before = path.read_bytes()
        with pytest.raises(StorageError, match="is damaged"), large.writing() as connection:
            connection.execute("DELETE FROM bests")
            connection.execute("UPDATE reels SET data = 'x' || data")
    assert path.read_bytes() == before


def test_a_store_checks_the_file_again_only_once_it_has_changed(path, monkeypatch):
    store, statements, connect = Store(), [], sqlite3.connect

    def traced(*args, **named):
        connection = connect(*args, **named)
        connection.set_trace_callback(statements.append)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    os.utime(path, (0, 0))  # Or the damage could fall in the same tick of the disk's clock.
    for _ in range(3):
        with store.reading():
            pass
    assert sum("integrity_check" in each for each in statements) == 1
    spoil(path, 1)
    with pytest.raises(StorageError, match="is damaged"), store.reading():
        pass


def test_on_a_network_file_system_there_is_no_write_ahead_log(path, monkeypatch, write):
    mounts = f"/dev/a / ext4 rw 0 0\nserver:/home {path.parent} nfs4 rw 0 0\n"
    monkeypatch.setattr(disk, "_MOUNTS", str(write(mounts, "mounts")))
    with Store().opened() as one:
        one.prepare_to_write()
        with Store().opened() as other:
            for each in (other, one):
                with each.writing() as connection:
                    connection.execute("UPDATE bests SET result = result + 1")
            assert os.listdir(path.parent) == ["sixrooms.db"]
    assert best_results("puzzle") == {"one": 5}


def test_games_that_make_the_database_at_the_same_moment_all_get_to_use_it(home, monkeypatch):
    monkeypatch.setattr("sixrooms.store.connection._BUSY_SECONDS", 30)
    levels, together = ["a", "b", "c"], Barrier(3)

    def win(level):
        together.wait()
        return record_result("puzzle", level, 1)

    for attempt in range(15):
        monkeypatch.setenv("SIXROOMS_HOME", str(home / str(attempt)))
        with ThreadPoolExecutor(len(levels)) as pool:
            assert list(pool.map(win, levels)) == [1, 1, 1]
        assert sorted(best_results("puzzle")) == levels


def test_a_game_waits_for_another_that_has_begun_to_make_the_database(home, monkeypatch):
    home.mkdir()
    with closing(sqlite3.connect(home / "sixrooms.db", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr("time.sleep", lambda _: other.rollback())
        assert record_result("puzzle", "one", 3) == 3


def add_format(monkeypatch, step):
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, step])
    monkeypatch.setattr(schema, "FORMAT_VERSION", len(schema.STEPS))


def test_an_older_database_is_migrated_once(path, monkeypatch):
    add_format(monkeypatch, lambda old: old.execute("UPDATE bests SET result = result * 10"))
    assert best_results("puzzle") == best_results("puzzle") == {"one": 30}


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    add_format(monkeypatch, lambda old: (old.execute("DROP TABLE bests"), old.execute("oops")))
    assert_refused_and_untouched(path, "cannot be used")


@pytest.mark.parametrize("name", ["a?mode=ro#b %20", "дом", "../relative"])
def test_the_data_directory_may_have_any_name(tmp_path, monkeypatch, name):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    monkeypatch.setenv("SIXROOMS_HOME", name)
    record_result("puzzle", "one", 3)
    assert os.listdir(name) == ["sixrooms.db"]


def test_without_the_variable_data_lives_in_the_users_data_directory(tmp_path, monkeypatch):
    monkeypatch.delenv("SIXROOMS_HOME")
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    assert home_path("x").startswith(str(tmp_path))
    assert home_path("x").endswith("/sixrooms/x")
