"""The SQLite database: its schema, its version, and what is said when it cannot be used."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sixrooms.errors import Refusal
from sixrooms.storage.home import home_path

FORMAT_VERSION = 1
_BUSY_SECONDS = 2

_SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL, depth INTEGER NOT NULL,
        turns INTEGER NOT NULL, played_at REAL NOT NULL, state BLOB NOT NULL)""",
    """CREATE TABLE save_points (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, state BLOB NOT NULL)""",
    """CREATE TABLE messages (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
        text TEXT NOT NULL, PRIMARY KEY (game, number)) WITHOUT ROWID""",
    """CREATE TABLE scores (
        game INTEGER PRIMARY KEY, gold INTEGER NOT NULL, depth INTEGER NOT NULL, killer TEXT,
        seed INTEGER NOT NULL, title TEXT NOT NULL, practice INTEGER NOT NULL,
        ended_at REAL NOT NULL)""",
    """CREATE TABLE bests (
        game TEXT NOT NULL, level TEXT NOT NULL, result INTEGER NOT NULL,
        PRIMARY KEY (game, level))""",
    "CREATE INDEX games_by_time ON games (played_at)",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


class StorageError(Refusal):
    """The database cannot be read or written. The message names it and the cause."""


class Database:
    """Opens the database, making it if there is none. Raises only `StorageError`."""

    def __init__(self) -> None:
        self.path = home_path("sixrooms.db")
        self._fit_to_write = False
        with self.explaining_errors():
            self._connection = self._connect()
            self._connection.execute("PRAGMA foreign_keys = ON")
            version, tables = self._connection.execute(
                "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
            ).fetchone()
        if version > FORMAT_VERSION:
            raise StorageError(
                f"{self.path} is from a newer version of Six Rooms; upgrade to use it"
            )
        if version < 1 and tables:
            raise self.damaged("it is not a Six Rooms database")
        if not tables:
            self._create_tables()

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("BEGIN"):
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: all of it is stored, or none."""
        self.prepare_to_write()
        with self._transaction("BEGIN IMMEDIATE"):
            yield self._connection

    def prepare_to_write(self) -> None:
        """Checks the whole file, once, so that a damaged one is never written to."""
        if self._fit_to_write:
            return
        with self.explaining_errors():
            if self._connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self.damaged("it fails SQLite's integrity check")
            # A write-ahead log survives a kill without waiting for the disk at every turn.
            self._connection.execute("PRAGMA journal_mode = WAL")
            self._connection.execute("PRAGMA synchronous = NORMAL")
        self._fit_to_write = True

    def damaged(self, cause: str) -> StorageError:
        return StorageError(
            f"{self.path} is damaged ({cause}) and was left as it is; move it away to start afresh"
        )

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StorageError(f"{self.path} cannot be used: {error.strerror}") from error
        except sqlite3.OperationalError as error:
            raise StorageError(f"{self.path} cannot be used: {error}") from error
        except sqlite3.DatabaseError as error:
            raise self.damaged(str(error)) from error

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self.explaining_errors(), self._connection:
            self._connection.execute(begin)
            yield

    def _connect(self) -> sqlite3.Connection:
        path = Path(self.path).absolute()
        path.parent.mkdir(parents=True, exist_ok=True)
        # On a read-only disk SQLite cannot make the side files that it otherwise needs to read.
        frozen = not os.access(path.parent, os.W_OK) and not os.path.exists(f"{path}-wal")
        uri = path.as_uri() + ("?mode=ro&immutable=1" if frozen else "")
        return sqlite3.connect(uri, _BUSY_SECONDS, isolation_level=None, uri=True)

    def _create_tables(self) -> None:
        with self.writing() as connection:
            # Another game may have made them since we looked.
            if connection.execute("PRAGMA user_version").fetchone() == (0,):
                for statement in _SCHEMA:
                    connection.execute(statement)
