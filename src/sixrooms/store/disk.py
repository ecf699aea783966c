"""The database's files as the disk has them, where SQLite alone would be misled."""

import os
import re
from contextlib import suppress

_SIDE_FILES = ("-wal", "-shm")
_MOUNTS = "/proc/self/mounts"
_SHARED_KINDS = re.compile(
    r"nfs4?|cifs|smb.*|afs|9p|ceph|lustre|gpfs|beegfs|ocfs2|gfs2|vboxsf|virtiofs|fuse\..*"
)


def size_of(path: str) -> int:
    try:
        return os.path.getsize(path)
    except FileNotFoundError:
        return 0


def stamp_of(path: str) -> object:
    """Changes whenever the file is written or replaced."""
    status = os.stat(path)
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


class OpenedFiles:
    """Which files bore the database's names when it was opened.

    SQLite goes on writing to a file that has been deleted or moved, and reports success.
    """

    def __init__(self, path: str) -> None:
        self._path = path
        self._files = {name: _identity(name) for name in (path, *_sides(path))}
        self._size = size_of(path)

    def are_in_place(self) -> bool:
        return not self.was_cut() and all(map(self._is_ours, self._files))

    def was_cut(self) -> bool:
        """We never shrink a database that others have open, so something has written over it."""
        if not self._is_ours(self._path):
            return False
        self._size = max(self._size, size := size_of(self._path))
        return size < self._size

    def clear_away(self) -> None:
        """Side files that outlive their database would be taken for those of the next one."""
        if self.was_cut():
            import shutil

            # Else SQLite would copy its log into the newcomer as it closes.
            os.replace(shutil.copy(self._path, f"{self._path}-copy"), self._path)
        if not self._is_ours(self._path):
            for name in filter(self._is_ours, _sides(self._path)):
                with suppress(FileNotFoundError):
                    os.remove(name)

    def _is_ours(self, name: str) -> bool:
        return self._files[name] in (None, _identity(name))


def set_orphans_aside(path: str) -> None:
    """A game may still be using the side files of a database that has gone."""
    sides = [name for name in _sides(path) if os.path.exists(name)]
    if not size_of(path):  # Asked second, since a new database is written before its side files.
        for name in sides:
            with suppress(OSError):
                os.replace(name, f"{name}.old")


def is_on_a_network(path: str) -> bool:
    path = os.path.realpath(path)
    if not os.path.exists(_MOUNTS):
        return path.startswith(("\\\\", "/Volumes/", "/Network/"))
    kind, longest = "", 0
    with open(_MOUNTS, errors="surrogateescape") as mounts:
        for _, escaped, its_kind, *_ in (line.split(" ") for line in mounts):
            point = re.sub(r"\\(\d{3})", lambda octal: chr(int(octal[1], 8)), escaped)
            if path.startswith(point.rstrip("/") + "/") and len(point) >= longest:
                kind, longest = its_kind, len(point)
    return bool(_SHARED_KINDS.fullmatch(kind))


def _sides(path: str) -> list[str]:
    return [path + ending for ending in _SIDE_FILES]


def _identity(path: str) -> tuple[int, int] | None:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino
