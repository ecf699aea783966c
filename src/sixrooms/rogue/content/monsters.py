"""The 26 monsters, in order of danger."""

from enum import StrEnum, auto
from typing import NamedTuple

from sixrooms.rogue.content.kinds import Dice, dice


class Trait(StrEnum):
    MEAN = auto()
    SETTLED = auto()  # Never comes as a wanderer.
    FLITS = auto()
    DRIFTS = auto()
    ROOTED = auto()
    GREEDY = auto()
    INVISIBLE = auto()
    MIMICS = auto()
    GAZES = auto()
    REGENERATES = auto()
    STINGS = auto()
    FREEZES = auto()
    GRIPS = auto()
    STEALS_GOLD = auto()
    STEALS_MAGIC = auto()
    RUSTS = auto()
    DRAINS = auto()


class MonsterType(NamedTuple):
    letter: str
    level: int
    armor_class: int
    attacks: tuple[Dice, ...]
    experience: int
    carries: int  # The percentage that leave an item.
    traits: tuple[Trait, ...]


def _row(
    letter: str, level: int, armor: int, attacks: str, experience: int, carries: int, traits: str
) -> MonsterType:
    blows = tuple(map(dice, attacks.split()))
    return MonsterType(
        letter, level, armor, blows, experience, carries, tuple(map(Trait, traits.split()))
    )


MONSTERS = {
    "kobold": _row("K", 1, 7, "1d4", 1, 0, "mean"),
    "jackal": _row("J", 1, 7, "1d2", 2, 0, "mean"),
    "bat": _row("B", 1, 3, "1d2", 1, 0, "flits"),
    "snake": _row("S", 1, 5, "1d3", 3, 0, "mean"),
    "hobgoblin": _row("H", 1, 5, "1d8", 3, 0, "mean"),
    "floating eye": _row("E", 1, 9, "0d0", 5, 0, "settled freezes"),
    "giant ant": _row("A", 2, 3, "1d6", 10, 0, "mean stings"),
    "orc": _row("O", 1, 6, "1d8", 5, 15, ""),
    "zombie": _row("Z", 2, 8, "1d8", 7, 0, "mean"),
    "gnome": _row("G", 1, 5, "1d6", 8, 10, ""),
    "leprechaun": _row("L", 3, 8, "1d1", 10, 0, "settled steals_gold"),
    "centaur": _row("C", 4, 4, "1d6 1d6", 15, 15, ""),
    "rust monster": _row("R", 5, 2, "0d0 0d0", 25, 0, "mean rusts"),
    "quasit": _row("Q", 3, 2, "1d2 1d2 1d4", 35, 30, "mean"),
    "nymph": _row("N", 3, 9, "0d0", 40, 100, "settled steals_magic"),
    "yeti": _row("Y", 4, 6, "1d6 1d6", 50, 30, ""),
    "troll": _row("T", 6, 4, "1d8 1d8 2d6", 55, 50, "mean settled regenerates"),
    "wraith": _row("W", 5, 4, "1d6", 55, 0, "drains"),
    "violet fungus": _row("F", 8, 3, "0d0", 85, 0, "mean settled rooted grips"),
    "invisible stalker": _row("I", 8, 3, "4d4", 120, 0, "invisible drifts"),
    "xorn": _row("X", 7, -2, "1d3 1d3 1d3 4d6", 120, 0, "mean"),
    "umber hulk": _row("U", 8, 2, "3d4 3d4 2d5", 130, 40, "mean gazes"),
    "mimic": _row("M", 7, 7, "3d4", 140, 30, "settled mimics"),
    "vampire": _row("V", 8, 1, "1d10", 380, 20, "mean regenerates"),
    "dragon": _row("D", 10, -1, "1d8 1d8 3d10", 9000, 100, "settled greedy"),
    "purple worm": _row("P", 15, 6, "2d12 2d4", 7000, 70, "settled"),
}
