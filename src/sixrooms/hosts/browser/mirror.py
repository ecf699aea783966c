"""Keeps a folder in a tab's memory the same as the browser's copy, which all tabs share.

The copy is an index of the files, and their blocks. The script opens one transaction around each
batch of events: `take`, the events, `send`. So tabs take turns, each starting from the latest.
"""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from sixrooms.files import replace_file
from sixrooms.hosts.browser.browser import Bytes

INDEX = "index"

_BLOCK = 8192  # A turn changes a few of the database's pages, however large it has grown.
_COARSEST_TICK = 0.1


class _File(NamedTuple):
    data: bytes
    changed_at: float


class Mirror:
    def __init__(self, folder: str, before_changing: Callable[[], None]) -> None:
        self._folder, self._before_changing = folder, before_changing
        self._index = ""
        self._stored: dict[str, _File] = {}  # What the browser has, under that index.
        self._sent = self._index, self._stored
        self._settled: dict[str, tuple[object, _File]] = {}  # Files that need not be read again.

    def knows(self, index: str) -> bool:
        return index == self._index

    def take(self, index: str, record: Callable[[str], Bytes]) -> None:
        """What other tabs changed. If the browser's copy was cleared, ours is sent again whole."""
        listed = json.loads(index)["files"] if index else {}
        stored = {
            name: _File(b"".join(record(key).to_bytes() for key, _ in _blocks(name, size)), at)
            for name, (size, at) in listed.items()
        }
        self._before_changing()
        for name, file in stored.items():
            if file != self._stored.get(name):
                path = os.path.join(self._folder, name)
                os.makedirs(os.path.dirname(path), exist_ok=True)
                replace_file(path, file.data)
                os.utime(path, (file.changed_at, file.changed_at))
        for name in self._stored.keys() - stored.keys() if index else ():
            with suppress(FileNotFoundError):
                os.remove(os.path.join(self._folder, name))
        self._index, self._stored = index, stored

    def send(self, put: Callable[[str, bytes | str], None], delete: Callable[[str], None]) -> None:
        """What has changed, if anything. Until `confirm`, it counts as not stored."""
        files, stored = dict(self._files()), self._stored
        changed = [name for name in {*files, *stored} if _differ(files.get(name), stored.get(name))]
        for name in changed:
            new, old = (each[name].data if name in each else b"" for each in (files, stored))
            for key, part in _blocks(name, max(len(new), len(old))):
                if not new[part]:
                    delete(key)
                elif new[part] != old[part]:
                    put(key, new[part])
        if changed:
            files = {name: files[name] if name in changed else stored[name] for name in files}
            listed = {name: (len(data), at) for name, (data, at) in files.items()}
            self._sent = json.dumps({"stamp": os.urandom(8).hex(), "files": listed}), files
            put(INDEX, self._sent[0])

    def confirm(self) -> None:
        self._index, self._stored = self._sent

    def _files(self) -> Iterator[tuple[str, _File]]:
        now = time.time()
        for folder, _, names in os.walk(self._folder):
            for path in (os.path.join(folder, name) for name in names):
                status = os.stat(path)
                stamp = status.st_ino, status.st_size, status.st_mtime
                known, file = self._settled.get(path, (None, _File(b"", 0)))
                if known != stamp:
                    with open(path, "rb") as opened:
                        file = _File(opened.read(), status.st_mtime)
                    # A browser's clock is coarse: a write within its tick would leave no trace.
                    is_settled = abs(now - status.st_mtime) > _COARSEST_TICK
                    self._settled[path] = stamp if is_settled else None, file
                yield path[len(self._folder) + 1 :], file


def _differ(one: _File | None, other: _File | None) -> bool:
    return (one and one.data) != (other and other.data)


def _blocks(name: str, size: int) -> Iterator[tuple[str, slice]]:
    for number, start in enumerate(range(0, size, _BLOCK)):
        yield f"{number} {name}", slice(start, start + _BLOCK)
