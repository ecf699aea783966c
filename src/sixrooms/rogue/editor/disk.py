"""The file on disk."""

import hashlib
import os
import stat
from itertools import count

from sixrooms.errors import Refusal
from sixrooms.files import clear_drafts_beside, read_bytes, save_file


class DiskFile:
    def __init__(self, path: str) -> None:
        self.path = path
        self.data = _read(path)  # As it was last read or saved. None if there is no such file.
        self.base = _digest(self.data)  # Of the version that the edits were made to.
        clear_drafts_beside(os.path.realpath(path))

    def save(self, data: bytes) -> None:
        """Replaces the file whole, or refuses and leaves it as it is."""
        on_disk = _read(self.path)
        if on_disk not in (None, data) and _digest(on_disk) != self.base:
            raise Refusal(f"{self.path}: has changed on disk, and is left as it is")
        save_file(self.path, data)
        self.data, self.base = data, _digest(data)

    def spare_path(self) -> str:
        """A free name beside it, or in the home directory if nothing can be written there."""
        folder, name = os.path.split(self.path)
        folder = folder if os.access(folder or ".", os.W_OK) else os.path.expanduser("~")
        stem, extension = os.path.splitext(name)
        paths = (os.path.join(folder, f"{stem}-{number}{extension}") for number in count(2))
        return next(path for path in paths if not os.path.lexists(path))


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
