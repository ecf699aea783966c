"""An editor's unsaved work. Each copy is a file, so that it outlives even a damaged database."""

import os
from contextlib import suppress
from dataclasses import dataclass
from glob import escape, glob
from hashlib import sha256

from sixrooms.errors import Refusal
from sixrooms.store import json_files
from sixrooms.store.locks import Lock
from sixrooms.store.store import Store


@dataclass(frozen=True)
class Unsaved:
    base: str  # The digest of the version that the edits were made to.
    data: bytes


class Copy:
    def __init__(self, store: Store, path: str) -> None:
        self._store, self._path = store, path
        self._lock: Lock | None = None

    def claim(self) -> bool:
        """False if a living editor has it. Where no lock can be made, none can have it."""
        try:
            self._lock = self._store.lock(self._path.removesuffix(".json") + ".lock")
        except OSError as error:
            return not isinstance(error, TimeoutError)
        return True

    def read(self) -> Unsaved | None:
        with suppress(Refusal):
            return json_files.read(self._path, Unsaved)
        return None

    def write(self, work: Unsaved) -> None:
        json_files.write(self._path, work)

    def release(self, for_good: bool = False) -> None:
        if self._lock:
            self._lock.release(for_good)

    def remove(self) -> None:
        """A file that cannot be understood stays, since it may be worth mending."""
        if self.read():
            with suppress(OSError):
                os.remove(self._path)
        self.release(for_good=True)


def new_copy(store: Store, original: str) -> Copy:
    return Copy(store, f"{_stem(store, original)}-{os.urandom(4).hex()}.json")


def copies_of(store: Store, original: str) -> list[Copy]:
    """The latest first."""
    times = {}
    for path in glob(f"{escape(_stem(store, original))}-*.json"):
        with suppress(OSError):
            times[path] = os.path.getmtime(path)
    return [Copy(store, path) for path in sorted(times, key=times.__getitem__, reverse=True)]


def _stem(store: Store, original: str) -> str:
    return store.path("unsaved", sha256(os.fsencode(os.path.realpath(original))).hexdigest()[:32])
