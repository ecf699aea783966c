"""Keeps one game from being open twice."""

import os
import sqlite3
from contextlib import suppress

from sixrooms.errors import Refusal
from sixrooms.store.home import home_path

_WAIT_SECONDS = 0.2  # Without a wait, two who try at the same moment could both be refused.


class GameInUse(Refusal):
    pass


class GameLock:
    """An empty database held in a transaction. SQLite's locks work on every system, and the
    system lets go of them when a process dies, so there is never a stale lock to clear.
    """

    def __init__(self, game_id: int) -> None:
        self._path = home_path("locks", str(game_id))
        os.makedirs(os.path.dirname(self._path), exist_ok=True)
        with suppress(OSError):
            os.truncate(self._path, 0)  # Anything in it is damage, which SQLite would refuse.
        self._connection = sqlite3.connect(self._path, _WAIT_SECONDS, isolation_level=None)
        try:
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self._connection.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise GameInUse(
                    f"game {game_id} is open in another window; 'sixrooms games' lists them all"
                ) from error
            raise

    def release(self, for_good: bool = False) -> None:
        """The file goes only with its game; else two players could lock two files of one name."""
        self._connection.close()
        if for_good:
            with suppress(OSError):
                os.remove(self._path)
