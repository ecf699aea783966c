"""The way to all that is kept. A program makes one `Store`, and hands it to what keeps things.

SQLite is slow to import, so that waits for the first use, which comes after the first frame.
"""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from time import monotonic
from typing import TYPE_CHECKING

from sixrooms.errors import Refusal
from sixrooms.store.data_folder import home_path
from sixrooms.store.locks import FileLock, Lock

if TYPE_CHECKING:
    from sqlite3 import Connection

    from sixrooms.store.connection import Database

NAME = "sixrooms.db"

_NOTICEABLE_SECONDS = 0.25
_PATIENCE = 20  # After a failure that slow, play goes on for this many times as long as it took.


class Store:
    """Always uses the file that has the database's name now. Raises only `StorageError`."""

    def __init__(self) -> None:
        self._held: Database | None = None
        self._failure: Refusal | None = None
        self._next_try = 0.0
        self._found_sound: set[object] = set()
        self._savers: list[Callable[[], None]] = []

    def path(self, *names: str) -> str:
        return home_path(*names)

    def lock(self, path: str) -> Lock:
        """Raises TimeoutError if another window has it, or an OSError if it cannot be made."""
        return FileLock(path)

    @contextmanager
    def opened(self, salvage: bool = False) -> Iterator["Database"]:
        """For one job, which leaves nothing open."""
        with closing(self._open(salvage)) as database:
            yield database

    @contextmanager
    def reading(self) -> Iterator["Connection"]:
        if held := self._still_held():
            with held.reading() as connection:
                yield connection
        else:
            with self.opened() as database, database.reading() as connection:
                yield connection

    @contextmanager
    def held(self) -> Iterator["Database"]:
        """Ready to write, and left open for the next turn, until `let_go`.

        If it is not the same object as last time, it may be another file, which lacks what was
        written before.
        """
        started = monotonic()
        if self._failure and started < self._next_try:
            raise self._failure.with_traceback(None)
        try:
            yield self._ready_to_write()
        except Refusal as error:
            if (took := monotonic() - started) > _NOTICEABLE_SECONDS:
                self._failure, self._next_try = error, started + _PATIENCE * took
            raise

    def let_go(self) -> None:
        """The next use takes a fresh look at the file."""
        if self._held:
            self._held.close()
        self._held = self._failure = None

    def on_save(self, save: Callable[[], None]) -> None:
        self._savers.append(save)

    def save(self) -> None:
        """Stores each best and bookmark that is unstored, or was in a file that has gone."""
        for save in self._savers:
            save()

    def close(self) -> None:
        """Nothing is taken to be kept but what a fresh look finds. The next game may use it."""
        self.let_go()
        self.save()
        self._savers.clear()
        self.let_go()

    def _still_held(self) -> "Database | None":
        if self._held and not self._held.is_in_place():
            self.let_go()
        return self._held

    def _ready_to_write(self) -> "Database":
        try:
            self._held = self._still_held() or self._open()
            self._held.prepare_to_write()
        except Refusal:
            self.let_go()
            raise
        return self._held

    def _open(self, salvage: bool = False) -> "Database":
        from sixrooms.store.connection import Database

        return Database(self.path(NAME), self._found_sound, salvage)
