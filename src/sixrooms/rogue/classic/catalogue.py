"""What each sort of item, trap and power must declare, and the tables that `content` fills.

An effect returns whether it gave away what its item was. A share is of 100, among that kind.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from sixrooms.rogue.classic.dice import Dice
from sixrooms.rogue.classic.monsters.traits import Trait
from sixrooms.rogue.classic.state import Beast, Rogue
from sixrooms.rogue.engine.events import Question
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.level.kinds import Kind

AMULET_DEPTH = 26
BARE_HANDS = Dice(1, 4)
UNARMORED = 10
KIND_SHARES = {
    Kind.POTION: 27,
    Kind.SCROLL: 27,
    Kind.FOOD: 18,
    Kind.WEAPON: 9,
    Kind.ARMOR: 9,
    Kind.RING: 5,
    Kind.WAND: 5,
}

Effect = Callable[[Rogue], bool]
Answer = Item | str


class Power(Trait):
    """A trait with an effect of its own."""

    def __init__(self, note: str, effect: Callable[[Rogue, Beast], None]) -> None:
        super().__init__(note)
        self.effect = effect


class Touch(Power):
    """It works after a blow lands."""


class Aura(Power):
    """It works each turn, asleep or not."""


class PotionType(NamedTuple):
    share: int
    note: str
    effect: Effect


class ScrollType(NamedTuple):
    share: int
    note: str
    effect: Callable[[Rogue, Answer | None], bool]
    question: Callable[[Rogue], Question] | None = None


class WandType(NamedTuple):
    share: int
    note: str
    effect: Callable[[Rogue, Direction], bool]
    aimed: bool = True
    charges: range = range(3, 8)


class RingType(NamedTuple):
    share: int
    note: str
    has_bonus: bool = False
    cursed: bool = False
    appetite: int = 0  # Extra food eaten in six turns; the hero alone eats 6.
    shows_bonus: bool = False  # On the status line, so wearing it tells all.
    when_put_on: Effect | None = None
    each_turn: Effect | None = None


class WeaponType(NamedTuple):
    wielded: Dice
    thrown: Dice
    bundled: bool = False
    launcher: str | None = None
    launched: Dice = Dice(0, 0)

    @property
    def share(self) -> int:
        """A file's `w` is one weapon; bundles are asked for by name."""
        return int(not self.bundled)


class ArmorType(NamedTuple):
    share: int
    armor_class: int  # Lower is better.


class SundryType(NamedTuple):
    note: str
    share: int = 1


class TrapType(NamedTuple):
    note: str
    effect: Callable[[Rogue], object]


TRAPS: dict[str, TrapType] = {}
POTIONS: dict[str, PotionType] = {}
SCROLLS: dict[str, ScrollType] = {}
WANDS: dict[str, WandType] = {}
RINGS: dict[str, RingType] = {}
WEAPONS: dict[str, WeaponType] = {}
ARMORS: dict[str, ArmorType] = {}

Described = PotionType | ScrollType | WandType | RingType | SundryType
DESCRIBED: dict[Kind, Mapping[str, Described]] = {
    Kind.GOLD: {"gold": SundryType("")},
    Kind.FOOD: {"ration": SundryType("each feeds you for about 1300 turns")},
    Kind.POTION: POTIONS,
    Kind.SCROLL: SCROLLS,
    Kind.WAND: WANDS,
    Kind.RING: RINGS,
    Kind.AMULET: {"Amulet": SundryType("opens the way up; ends hunger")},
}
ITEMS: dict[Kind, Mapping[str, Described | WeaponType | ArmorType]] = {
    **DESCRIBED,
    Kind.WEAPON: WEAPONS,
    Kind.ARMOR: ARMORS,
}
