"""The copies of unsaved work that outlive a kill."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from glob import escape, glob

from sixrooms.store.home import home_path
from sixrooms.store.json_file import JsonFile

_FOLDER = "unsaved"


@dataclass(frozen=True)
class Unsaved:
    base: str  # The digest of the version that the edits were made to.
    data: bytes


class UnsavedCopies:
    """One editor's. Each copy is locked while its editor lives, and no other touches it."""

    def __init__(self) -> None:
        self.trouble = ""
        self.is_open_elsewhere = False  # Known after `left_behind`.
        self._own: dict[tuple[str, Unsaved], _Copy] = {}
        self._found: dict[Unsaved, _Copy] = {}

    def left_behind(self, path: str, on_disk: bytes | None) -> list[Unsaved]:
        """What dead editors did not save, latest first. It is held until `put_back`."""
        for copy in _copies_of(path):
            if not copy.claim():
                self.is_open_elsewhere = True
                continue
            work = copy.file.read()
            if work and work.data != on_disk and work not in self._found:
                self._found[work] = copy
            else:
                copy.remove()
        return [*self._found]

    def take_over(self, path: str, work: Unsaved) -> None:
        self._own[path, work] = self._found.pop(work)

    def throw_away(self, work: Unsaved) -> None:
        self._found.pop(work).remove()

    def put_back(self) -> None:
        while self._found:
            self._found.popitem()[1].release()

    def keep(self, path: str, works: list[Unsaved]) -> None:
        """These become all of this editor's copies. The old go only once the new are written."""
        wanted = [(path, work) for work in works]
        self.trouble = ""
        for key in (key for key in wanted if key not in self._own):
            copy = _Copy(f"{_stem(path)}-{os.urandom(4).hex()}")
            copy.claim()
            copy.file.write(key[1])
            if copy.file.trouble:
                self.trouble = copy.file.trouble
                copy.remove()
                return
            self._own[key] = copy
        for key in self._own.keys() - wanted:
            self._own.pop(key).remove()

    def close(self, path: str, works: list[Unsaved]) -> None:
        """Leaves these for the next editor, written again if they went missing meanwhile."""
        for key, copy in [*self._own.items()]:
            if copy.file.read() != key[1]:
                self._own.pop(key).remove()
        self.keep(path, works)
        self.put_back()
        while self._own:
            self._own.popitem()[1].release()


class _Copy:
    def __init__(self, name: str) -> None:
        self.file = JsonFile(f"{_FOLDER}/{name}.json", Unsaved, bool)
        self._lock_path = home_path(_FOLDER, f"{name}.lock")
        self._held = ExitStack()

    def claim(self) -> bool:
        """False if a living editor has it. Where no lock can be made, none can have it."""
        import filelock  # Slow to import, and the first frame seldom needs it.

        try:
            self._held.enter_context(filelock.FileLock(self._lock_path, timeout=0))
        except (OSError, NotImplementedError) as error:
            return not isinstance(error, filelock.Timeout)
        return True

    def release(self) -> None:
        self._held.close()

    def remove(self) -> None:
        """A file that cannot be understood stays."""
        self.file.write(None)
        self.release()
        with suppress(OSError):
            os.remove(self._lock_path)


def _copies_of(path: str) -> Iterator[_Copy]:
    times = {}
    for found in glob(os.path.join(escape(home_path(_FOLDER)), f"{_stem(path)}-*.json")):
        with suppress(OSError):
            times[os.path.basename(found).removesuffix(".json")] = os.path.getmtime(found)
    return map(_Copy, sorted(times, key=times.__getitem__, reverse=True))


def _stem(path: str) -> str:
    return hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:32]
