"""Keeps one game from being open twice."""

import os
from contextlib import suppress

from sixrooms.errors import Refusal
from sixrooms.store.home import home_path

_WAIT_SECONDS = 0.2  # Without a wait, two who try at the same moment could both be refused.


class GameInUse(Refusal):
    pass


class GameLock:
    """The system lets go of it when a process dies, so there is never a stale lock to clear."""

    def __init__(self, game_id: int) -> None:
        import filelock  # Slow to import, and listing games takes no lock.

        self._path = home_path("locks", str(game_id))
        os.makedirs(os.path.dirname(self._path), exist_ok=True)
        with suppress(OSError):
            os.truncate(self._path, 0)  # Anything in it is damage, which would be refused.
        # This kind is SQLite's lock, which every version has taken, so each sees the others'.
        self._lock = filelock.ReadWriteLock(self._path, is_singleton=False)
        try:
            self._lock.acquire_write(_WAIT_SECONDS)
        except filelock.Timeout as error:
            self._lock.close()
            raise GameInUse(
                f"game {game_id} is open in another window; 'sixrooms games' lists them all"
            ) from error

    def release(self, for_good: bool = False) -> None:
        """The file goes only with its game; else two players could lock two files of one name."""
        self._lock.close()
        if for_good:
            with suppress(OSError):
                os.remove(self._path)
