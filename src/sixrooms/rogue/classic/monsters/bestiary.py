"""The numbers of each kind of monster, in a table that `content` fills."""

from typing import NamedTuple

from sixrooms.rogue.classic.dice import Dice
from sixrooms.rogue.classic.monsters.traits import Trait


class MonsterType(NamedTuple):
    letter: str
    level: int
    armor_class: int
    attacks: tuple[Dice, ...]
    experience: int
    carries: int  # The percentage that leave an item.
    traits: tuple[Trait, ...]


MONSTERS: dict[str, MonsterType] = {}  # In order of danger.
