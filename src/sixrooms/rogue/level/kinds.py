"""The kinds of thing that a room can hold."""

from collections.abc import Collection, Mapping
from enum import StrEnum, auto

from sixrooms.grammar import counted, some


class Kind(StrEnum):
    GOLD = auto()
    FOOD = auto()
    POTION = auto()
    SCROLL = auto()
    WAND = auto()
    RING = auto()
    BOON = auto()
    WARE = auto()  # A place in a shop, for the rules to stock.
    WEAPON = auto()
    ARMOR = auto()
    AMULET = auto()
    KEY = auto()
    MONSTER = auto()
    STAIRS = auto()
    TRAP = auto()
    BOULDER = auto()
    SIGN = auto()
    LEVER = auto()
    PLATE = auto()
    SWITCH = auto()
    PERSON = auto()


KIND_ORDER = {kind: place for place, kind in enumerate(Kind)}  # In which things are listed.

Names = Mapping[Kind, Collection[str]]  # The things of each kind that a set of rules has.


def things(kind: Kind, count: int, name: str) -> str:
    """`a mace`, `plate mail`, `2 blue potions`."""
    if kind is Kind.AMULET:
        return f"the {name}"
    if kind is Kind.ARMOR:
        return name if count == 1 else counted(count, f"suit of {name}")
    return some(count, name)
