"""The numbers of each kind of monster, in a table that `content` fills."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from sixrooms.rogue.classic.dice import Dice
from sixrooms.rogue.classic.monsters.traits import FLIES, MEAN, ROOTED, Trait
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.designs import COMMON_PARTS, Design, Usage, inherited


class MonsterType(NamedTuple):
    letter: str
    level: int
    armor_class: int
    attacks: tuple[Dice, ...]
    experience: int
    carries: int  # The percentage that leave an item.
    traits: tuple[Trait, ...]
    hit_points: int = 0  # Else they are rolled.
    drops: Thing | None = None


MONSTERS: dict[str, MonsterType] = {}  # In order of danger.

_TRAITS = {"flies": FLIES, "rooted": ROOTED}
PARTS = COMMON_PARTS | {"flies": Usage(note="It flies."), "rooted": Usage(note="It never walks.")}

_PLAIN = MonsterType("", 1, 7, (Dice(1, 4),), 2, 0, (MEAN,))


@lru_cache(maxsize=4)
def types_with(designs: tuple[Design, ...]) -> Mapping[str, MonsterType]:
    """Rogue's, and a file's own."""
    return MONSTERS | {name: _designed(it) for name, it in inherited(designs).items()}


def _designed(design: Design) -> MonsterType:
    like, parts = MONSTERS.get(design.like, _PLAIN), {word: rest for word, *rest in design.parts}
    traits = [_TRAITS[word] for word in parts if word in _TRAITS]
    traits += [Trait(note, magic=False) for note in parts.get("note", ())]
    return like._replace(
        letter=design.letter,
        attacks=(Dice(int(parts["bite"][0]), 1),) if "bite" in parts else like.attacks,
        traits=(*like.traits, *(trait for trait in traits if trait not in like.traits)),
        hit_points=int(parts.get("hp", "0")[0]),
        drops=design.drops,
    )
