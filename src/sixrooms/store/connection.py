"""The SQLite database: opening it without harm, and what is said when it cannot be used."""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from urllib.parse import quote

from sixrooms.errors import Refusal
from sixrooms.store import disk, schema

_BUSY_SECONDS = 2

_WRITABLE = "mode=rwc"
_READ_ONLY = "mode=ro"
_FROZEN = "mode=ro&immutable=1"  # Needs no side files, but ignores the write-ahead log.
_UNSHARED = f"mode=ro&vfs={'win32' if os.name == 'nt' else 'unix'}-none"  # Reads it with no -shm.


class StorageError(Refusal):
    """The database cannot be read or written. The message names it and the cause."""


class Database:
    """Opens the database, making it if there is none. Raises only `StorageError`.

    A damaged one is refused, unless it is opened to `salvage` what can be read. The check reads
    the whole file, so it is not made again of one whose stamp is among those `found_sound`.
    """

    def __init__(self, path: str, found_sound: set[object], salvage: bool) -> None:
        self.path = path
        self._found_sound = found_sound
        self._fit_to_write = False
        self._connection: sqlite3.Connection
        self._why_a_copy: StorageError | None = None
        with self.explaining_errors(), ExitStack() as on_failure:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            disk.set_orphans_aside(self.path)
            self._open_to_read()
            on_failure.callback(self.close)
            if not salvage:
                self._check()
            if self._version < schema.FORMAT_VERSION:
                self._upgrade()
            on_failure.pop_all()

    def is_in_place(self) -> bool:
        """Whether what is written here is what the next to open the database will find."""
        with self.explaining_errors():
            return self._files.are_in_place()

    def close(self) -> None:
        with suppress(OSError, sqlite3.Error):
            if self._fit_to_write and not (self._files.are_in_place() or self._files.was_cut()):
                self._ask("PRAGMA wal_checkpoint(TRUNCATE)")  # So that a moved file is whole.
        with suppress(OSError):
            if self._fit_to_write:
                self._files.clear_away()
        self._connection.close()

    def shrink(self) -> None:
        """Gives free pages back to the disk, unless another game has the file open.

        That game would take a smaller file for one that was written over.
        """
        with suppress(OSError, sqlite3.OperationalError):
            if self._ask("PRAGMA journal_mode") == "wal":  # Only then does each reader hold a lock.
                self._ask("PRAGMA busy_timeout = 0")
                self._ask("PRAGMA locking_mode = EXCLUSIVE")
                self._connection.execute("VACUUM")
                self._ask("PRAGMA wal_checkpoint(TRUNCATE)")
                self._files = disk.OpenedFiles(self.path)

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
        """If this fails, the database is only fit to be closed."""
        if self._why_a_copy:
            raise self._why_a_copy
        if self._fit_to_write:
            return
        with self.explaining_errors():
            self._check()
            if not os.access(self.path, os.W_OK):
                raise self._unusable("it is read-only")
            if sys.platform == "emscripten" or disk.is_on_a_network(self.path):
                self._use_rollback_journal()
            else:
                self._use_write_ahead_log()
            self._files = disk.OpenedFiles(self.path)
        self._fit_to_write = True

    @contextmanager
    def explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise self._unusable(error.strerror) from error
        except (sqlite3.OperationalError, sqlite3.IntegrityError) as error:
            raise self._unusable(error) from error  # A constraint may be the owner's own.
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

    def _upgrade(self) -> None:
        """An older database that cannot be written is read through a copy in memory."""
        try:
            with self.writing() as connection:
                schema.upgrade(connection)
        except StorageError as error:
            if not self._version:
                raise
            self._why_a_copy, self._fit_to_write = error, False
            self._connection.close()
            self._open_to_read()
            with closing(self._connection) as original:
                self._connection = sqlite3.connect(":memory:", isolation_level=None)
                original.backup(self._connection)
            schema.upgrade(self._connection)

    def _check(self) -> None:
        if (stamp := disk.stamp_of(self.path)) not in self._found_sound:
            with self._transaction("BEGIN"):
                if not self._is_sound():
                    raise self._damaged("it fails SQLite's integrity check")
            self._found_sound.add(stamp)

    def _is_sound(self, table: str = "") -> bool:
        """A table of the owner's is passed over if it needs a collation or function of theirs."""
        try:
            return self._ask(f"PRAGMA integrity_check({table or 1})") == "ok"
        except sqlite3.OperationalError as error:
            if _code_of(error) != sqlite3.SQLITE_ERROR:
                raise
        query = "SELECT quote(name) FROM sqlite_master WHERE type = 'table'"
        tables = [] if table else self._connection.execute(query).fetchall()
        return all(self._is_sound(name) for (name,) in tables)

    def _open_to_read(self) -> None:
        if not disk.size_of(self.path):
            self._open(_WRITABLE)
        elif disk.size_of(f"{self.path}-wal"):
            # On closing, a writer would copy the log into a file that may be damaged or not ours.
            self._open_either(_READ_ONLY, _UNSHARED)
        elif not os.access(self.path, os.W_OK):
            self._open(_FROZEN)
        else:
            self._open_either(_WRITABLE, _FROZEN)

    def _open_either(self, usual: str, without_side_files: str) -> None:
        try:
            self._open(usual)
        except sqlite3.OperationalError as error:
            if _code_of(error) == sqlite3.SQLITE_BUSY:
                raise
            self._open(without_side_files)  # A full or read-only disk has no room for them.

    def _open(self, mode: str) -> None:
        """Changes nothing if it fails."""
        connection = self._connect(mode, alone=mode == _UNSHARED)
        try:
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("PRAGMA cell_size_check = ON")
            self._version = self._version_in(connection)
            self._files = disk.OpenedFiles(self.path)
        except BaseException:
            connection.close()
            raise
        self._connection, self._mode = connection, mode

    def _connect(self, mode: str, alone: bool) -> sqlite3.Connection:
        uri = f"file:{quote(os.fsencode(self.path), safe='')}?{mode}"
        connection = sqlite3.connect(uri, timeout=_BUSY_SECONDS, isolation_level=None, uri=True)
        if alone:  # The log's index is then kept in this process, and not in a shared file.
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        return connection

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
        if self._mode != _WRITABLE:
            reader = self._connection
            self._open(_WRITABLE)
            reader.close()
        give_up = time.monotonic() + _BUSY_SECONDS
        while True:
            try:
                self._ask("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                # Here SQLite does not wait for another game that is making the database too.
                if _code_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise
                time.sleep(0.005)
        self._connection.execute("PRAGMA synchronous = NORMAL")
        self._ask("PRAGMA user_version")  # The first read makes the side files.

    def _use_rollback_journal(self) -> None:
        """The log needs shared memory, which neither a network nor a browser is trusted to give."""
        self._connection.close()
        with closing(self._connect(_WRITABLE, alone=True)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
        self._open(_WRITABLE)

    def _ask(self, pragma: str) -> object:
        return self._connection.execute(pragma).fetchall()[0][0]


def _code_of(error: sqlite3.OperationalError) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
