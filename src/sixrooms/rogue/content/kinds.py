"""The kinds of thing that a room can hold, and Rogue 3.6.3's characters."""

from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    GOLD = "gold"
    FOOD = "food"
    POTION = "potion"
    SCROLL = "scroll"
    WAND = "wand"
    RING = "ring"
    WEAPON = "weapon"
    ARMOR = "armor"
    AMULET = "amulet"
    MONSTER = "monster"
    STAIRS = "stairs"
    TRAP = "trap"


KIND_ORDER = {kind: place for place, kind in enumerate(Kind)}  # In which things are listed.


class Trap(StrEnum):
    TRAPDOOR = "trapdoor"
    BEAR = "bear trap"
    GAS = "sleeping gas trap"
    ARROW = "arrow trap"
    TELEPORT = "teleport trap"
    DART = "dart trap"


class Dice(NamedTuple):
    number: int
    sides: int


def dice(notation: str) -> Dice:
    """Reads `2d4`."""
    number, sides = notation.split("d")
    return Dice(int(number), int(sides))


ROCK = " "
WALL = "-"
SIDE_WALL = "|"
FLOOR = "."
DOOR = "+"
HALLWAY = "#"
STAIRS = "%"
TRAP = "^"
HERO = "@"
DETECTED_MAGIC = "$"
UNSEEN = "~"  # In the hero's memory only; it is drawn as rock.

SOLID = ROCK + WALL + SIDE_WALL

GLYPHS = {
    Kind.GOLD: "*",
    Kind.FOOD: ":",
    Kind.POTION: "!",
    Kind.SCROLL: "?",
    Kind.WAND: "/",
    Kind.RING: "=",
    Kind.WEAPON: ")",
    Kind.ARMOR: "]",
    Kind.AMULET: ",",
    Kind.STAIRS: STAIRS,
}
