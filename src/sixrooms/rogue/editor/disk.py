"""The file on disk, and the copy of unsaved work that outlives a kill."""

import hashlib
import os
import stat
from contextlib import suppress
from dataclasses import dataclass
from glob import escape, glob
from itertools import count

from sixrooms.errors import Refusal
from sixrooms.files import read_bytes, replace_file
from sixrooms.store.home import home_path
from sixrooms.store.json_file import JsonFile

_FOLDER = "unsaved"


class DiskFile:
    def __init__(self, path: str) -> None:
        self.path = path
        self.data = _read(path)  # As it was last read or saved. None if there is no such file.
        self.base = _digest(self.data)  # Of the version that the edits were made to.

    def save(self, data: bytes) -> None:
        """Replaces the file whole, or refuses and leaves it as it is."""
        on_disk = _read(self.path)
        if on_disk not in (None, data) and _digest(on_disk) != self.base:
            raise Refusal(f"{self.path}: has changed on disk, and is left as it is")
        if on_disk is not None and not os.access(self.path, os.W_OK):
            raise Refusal(f"{self.path}: is read-only")
        try:
            replace_file(os.path.realpath(self.path), data)
        except OSError as error:
            raise Refusal(f"{self.path}: cannot be written: {error.strerror}") from error
        self.data, self.base = data, _digest(data)

    def spare_path(self) -> str:
        """A free name beside it, or in the home directory if nothing can be written there."""
        folder, name = os.path.split(self.path)
        folder = folder if os.access(folder or ".", os.W_OK) else os.path.expanduser("~")
        stem, extension = os.path.splitext(name)
        paths = (os.path.join(folder, f"{stem}-{number}{extension}") for number in count(2))
        return next(path for path in paths if not os.path.lexists(path))


@dataclass
class Unsaved:
    base: str
    data: bytes


class Rescue:
    """Each editor keeps a file of its own, so that two on one path never undo each other's."""

    def __init__(self, path: str) -> None:
        self.kept: Unsaved | None = None
        self._found: JsonFile[Unsaved] | None = None
        self._follow(path)

    @property
    def trouble(self) -> str:
        return self._own.trouble

    def left_behind(self, on_disk: bytes | None) -> Unsaved | None:
        """The latest work that an earlier editor did not save."""
        with suppress(OSError):
            paths = glob(os.path.join(escape(home_path(_FOLDER)), f"{self._stem}-*.json"))
            for path in sorted(paths, key=os.path.getmtime, reverse=True):
                file = _json_file(os.path.basename(path))
                if (work := file.read()) and work.data != on_disk:
                    self._found = file
                    return work
                file.write(None)
        return None

    def take_over(self, work: Unsaved | None) -> None:
        """What was left behind is now this editor's, or with None it is thrown away."""
        self.keep(self._path, work)
        if self._found and not self.trouble:
            self._found.write(None)

    def keep(self, path: str, work: Unsaved | None) -> None:
        if work != self.kept:
            self.kept = work
            self._own.write(work)
        if path != self._path:  # The work was saved under another name.
            self._follow(path)

    def _follow(self, path: str) -> None:
        self._path = path
        self._stem = _digest(os.fsencode(os.path.realpath(path)))[:32]
        self._own = _json_file(f"{self._stem}-{os.urandom(4).hex()}.json")


def _json_file(name: str) -> JsonFile[Unsaved]:
    return JsonFile(f"{_FOLDER}/{name}", Unsaved, bool)


def _digest(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()


def _read(path: str) -> bytes | None:
    try:
        mode = os.stat(path).st_mode
    except FileNotFoundError:
        return None
    except OSError:
        return read_bytes(path)
    if not (stat.S_ISREG(mode) or stat.S_ISDIR(mode)):
        raise Refusal(f"{path}: is not a plain file, so it cannot be edited")
    return read_bytes(path)
