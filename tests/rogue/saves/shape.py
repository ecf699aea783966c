"""The stored format as text. `python -m tests.rogue.saves.shape` prints it."""

import sqlite3
from contextlib import closing
from enum import Enum
from types import UnionType
from typing import get_args, get_origin, get_type_hints

import msgspec

from sixrooms.rogue.recording.recap import Recap
from sixrooms.rogue.recording.scenes import Change
from sixrooms.rogue.saves.origins import Origin
from sixrooms.rogue.saves.shapes import GAME_SHAPES, Envelope
from sixrooms.store import schema


def shape():
    classes = {}
    for root in (Envelope, Origin, Recap, Change, *GAME_SHAPES.values()):
        _name(root, classes)
    with closing(sqlite3.connect(":memory:")) as connection:
        schema.upgrade(connection)
        rows = connection.execute("SELECT sql FROM sqlite_master WHERE sql NOT LIKE '%sqlite_%'")
        tables = [" ".join(sql.split()) for (sql,) in rows]
    return "\n".join([*sorted(tables), *(classes[name] for name in sorted(classes))]) + "\n"


def _name(hint, classes):
    """Also describes, in `classes`, every class of ours that the hint leads to."""
    if parts := [_name(part, classes) for part in get_args(hint)]:
        origin = get_origin(hint)
        if origin is UnionType:
            return " | ".join(parts)
        return f"{_name(origin, classes)}[{', '.join(parts)}]"
    name = getattr(hint, "__name__", "...")
    if (
        getattr(hint, "__module__", "").startswith("sixrooms")
        and isinstance(hint, type)
        and name not in classes
    ):
        classes[name] = ""
        classes[name] = "\n    ".join([f"\n{name}", *_members(hint, classes)])
    return name


def _members(cls, classes):
    if issubclass(cls, Enum):
        return sorted(repr(member.value) for member in cls)
    # A Struct is stored by its fields' names, and a named tuple by their order.
    names = sorted(cls.__struct_fields__) if issubclass(cls, msgspec.Struct) else cls._fields
    hints = get_type_hints(cls)
    return [f"{name}: {_name(hints[name], classes)}" for name in names]


if __name__ == "__main__":
    print(shape(), end="")
