"""The SQLite database: opening it without harm, and what is said when it cannot be used."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from urllib.parse import quote

from sixrooms.errors import Refusal
from sixrooms.storage import schema
from sixrooms.storage.home import home_path

MOST_BYTES_CHECKED = 4 * 2**20  # Checking more would delay the first turn.
_BUSY_SECONDS = 2

_WRITABLE = "mode=rwc"
_READ_ONLY = "mode=ro"
_FROZEN = "mode=ro&immutable=1"  # Needs no side files, but ignores the write-ahead log.


class StorageError(Refusal):
    """The database cannot be read or written. The message names it and the cause."""


class Database:
    """Opens the database, making it if there is none. Raises only `StorageError`."""

    def __init__(self) -> None:
        self.path = home_path("sixrooms.db")
        self._fit_to_write = False
        with self.explaining_errors():
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            self._open_to_read()
        if self._version < schema.FORMAT_VERSION:
            with ExitStack() as on_failure:
                on_failure.callback(self.close)
                with self.writing() as connection:
                    schema.upgrade(connection)
                on_failure.pop_all()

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
        """Looks for damage, once. In a large file SQLite finds it as it meets it instead."""
        if self._fit_to_write:
            return
        with self.explaining_errors():
            is_small = os.path.getsize(self.path) <= MOST_BYTES_CHECKED
            if is_small and self._ask("PRAGMA quick_check(1)") != "ok":
                raise self._damaged("it fails SQLite's integrity check")
            if self._mode != _WRITABLE:
                if not os.access(self.path, os.W_OK):
                    raise self._unusable("it is read-only")
                reader = self._connection
                self._open(_WRITABLE)
                reader.close()
            self._use_write_ahead_log()
        self._fit_to_write = True

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise self._unusable(error.strerror) from error
        except sqlite3.OperationalError as error:
            raise self._unusable(error) from error
        except sqlite3.DatabaseError as error:
            raise self._damaged(error) from error
        except UnicodeDecodeError as error:  # SQLite's own message quotes the damage.
            raise self._damaged("it holds garbled text") from error

    def _unusable(self, cause: object) -> StorageError:
        return StorageError(f"{self.path} cannot be used: {cause}")

    def _damaged(self, cause: object) -> StorageError:
        return StorageError(
            f"{self.path} is damaged ({cause}) and was left as it is; move it away to start afresh"
        )

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self.explaining_errors(), self._connection:
            self._connection.execute(begin)
            yield

    def _open_to_read(self) -> None:
        if not _size(self.path):
            self._open(_WRITABLE)
        elif _size(f"{self.path}-wal"):
            # On closing, a writer would copy the log into a file that may be damaged or not ours.
            self._open(_READ_ONLY)
        elif not os.access(self.path, os.W_OK):
            self._open(_FROZEN)
        else:
            try:
                self._open(_WRITABLE)
            except sqlite3.OperationalError as error:
                if _is_busy(error):
                    raise
                self._open(_FROZEN)  # A full or read-only disk has no room for the side files.

    def _open(self, mode: str) -> None:
        """Changes nothing if it fails."""
        uri = f"file:{quote(os.fsencode(self.path), safe='')}?{mode}"
        connection = sqlite3.connect(uri, _BUSY_SECONDS, isolation_level=None, uri=True)
        try:
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA cell_size_check = ON")
            self._version = self._version_in(connection)
        except BaseException:
            connection.close()
            raise
        self._connection, self._mode = connection, mode

    def _version_in(self, connection: sqlite3.Connection) -> int:
        """0 for an empty database."""
        owner, version, tables = connection.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if (owner or version or tables) and (owner != schema.APPLICATION_ID or version < 1):
            raise self._damaged("it is not a Six Rooms database")
        if version > schema.FORMAT_VERSION:
            raise StorageError(
                f"{self.path} is from a newer version of Six Rooms; upgrade to use it"
            )
        return int(version)

    def _use_write_ahead_log(self) -> None:
        """The log survives a kill without waiting for the disk at every turn."""
        give_up = time.monotonic() + _BUSY_SECONDS
        while True:
            try:
                self._ask("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                # Here SQLite does not wait for another game that is making the database too.
                if not _is_busy(error) or time.monotonic() > give_up:
                    raise
                time.sleep(0.005)
        self._connection.execute("PRAGMA synchronous = NORMAL")

    def _ask(self, pragma: str) -> object:
        return self._connection.execute(pragma).fetchall()[0][0]


def _size(path: str) -> int:
    try:
        return os.path.getsize(path)
    except FileNotFoundError:
        return 0


def _is_busy(error: sqlite3.OperationalError) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY
