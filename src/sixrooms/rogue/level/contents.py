"""What a room holds: things, each on a cell, and patches of ground."""

from typing import NamedTuple

from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.kinds import Kind


class Thing(NamedTuple):
    kind: Kind
    cell: Cell
    name: str | None = None  # Which monster, potion and so on, or how much gold; else by chance.
    text: str = ""  # A proper name, or a sign's words.
    bonus: int | None = None


class Patch(NamedTuple):
    ground: str
    area: Rect
    lock: str = ""  # A gate's name.
