"""A small versioned JSON file in the data directory. Trouble with it is noted, and never raised."""

import os
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from sixrooms.files import replace_file
from sixrooms.store.home import home_path

Shape = TypeVar("Shape")

FORMAT = 1


class JsonFile(Generic[Shape]):
    """Holds one `shape`, which `check` may refuse with a ValueError.

    A file that cannot be understood is never replaced, since it may be worth mending.
    """

    def __init__(self, name: str, shape: type[Shape], check: Callable[[Shape], object]) -> None:
        self.trouble = ""
        self._path = home_path(*name.split("/"))
        self._shape = shape
        self._check = check

    def read(self) -> Shape | None:
        self.trouble = ""
        try:
            with open(self._path, "rb") as file:
                return self._decoded(file.read())
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self.trouble = f"{self._path}: cannot be read: {error.strerror}"
        except _Newer:
            self.trouble = f"{self._path}: is from a newer version of the game; upgrade"
        except (ValueError, RecursionError) as error:
            self.trouble = f"{self._path}: is damaged ({error}); move it away to start afresh"
        return None

    def write(self, content: Shape | None) -> None:
        """Replaces the file whole, or not at all. None removes it."""
        exists = self.read() is not None
        if self.trouble:
            return
        try:
            if content is not None:
                os.makedirs(os.path.dirname(self._path), exist_ok=True)
                replace_file(self._path, _encoded(content))
            elif exists:
                os.remove(self._path)
        except OSError as error:
            self.trouble = f"{self._path}: cannot be written: {error.strerror}"

    def _decoded(self, data: bytes) -> Shape:
        import msgspec  # Slow to import, and most first frames have no file to read.

        fields = msgspec.json.decode(data.decode("utf-8-sig"), type=dict[str, Any])
        version = fields.pop("format", None)
        if isinstance(version, int) and version > FORMAT:
            raise _Newer
        if version != FORMAT:
            raise ValueError("it names no format")
        content = msgspec.convert(fields, self._shape)
        self._check(content)
        return content


class _Newer(Exception):
    """The file has a format that we do not know yet."""


def _encoded(content: object) -> bytes:
    import msgspec

    return msgspec.json.encode({"format": FORMAT, **msgspec.to_builtins(content)}) + b"\n"
