"""JSON files that name their format: unsaved work, and the bookmarks of before format 3."""

import os
from typing import Any, TypeVar

from sixrooms.errors import Refusal
from sixrooms.files import replace_file

Shape = TypeVar("Shape")

_FORMAT = 1


def read(path: str, shape: type[Shape]) -> Shape | None:
    """None if there is no such file. One that cannot be understood is refused."""
    if not os.path.exists(path):
        return None
    import msgspec  # Slow to import, and most first frames have no file to read.

    try:
        with open(path, encoding="utf-8-sig") as file:
            fields = msgspec.json.decode(file.read(), type=dict[str, Any])
        version = fields.pop("format", None)
        if isinstance(version, int) and version > _FORMAT:
            fault = "is from a newer version of the game"
        elif version != _FORMAT:
            fault = "is damaged (it names no format)"
        else:
            return msgspec.convert(fields, shape)
    except OSError as error:
        fault = f"cannot be read: {error.strerror}"
    except (ValueError, RecursionError) as error:
        fault = f"is damaged ({error})"
    raise Refusal(f"{path}: {fault}")


def write(path: str, content: object) -> None:
    import msgspec

    fields = {"format": _FORMAT, **msgspec.to_builtins(content)}
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        replace_file(path, msgspec.json.encode(fields) + b"\n")
    except OSError as error:
        raise Refusal(f"{path}: cannot be written: {error.strerror}") from error
