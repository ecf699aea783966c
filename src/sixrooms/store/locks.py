"""Keeps a game, or an editor's unsaved work, to one window."""

import os
from contextlib import suppress
from typing import Protocol


class Lock(Protocol):
    def release(self, for_good: bool = False) -> None: ...


class FileLock:
    """The system lets go of it when a process dies, so there is never a stale lock to clear."""

    def __init__(self, path: str) -> None:
        import filelock  # Slow to import, and no first frame needs it.

        self._lock = filelock.FileLock(path)
        self._lock.acquire(blocking=False)

    def release(self, for_good: bool = False) -> None:
        """The file goes only with what it guards; else two windows could lock two of one name."""
        self._lock.release()
        if for_good:
            with suppress(OSError):
                os.remove(self._lock.lock_file)
