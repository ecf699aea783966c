"""Items and creatures, as plain data. A set of rules may add to the hero and to monsters."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Self, TypeVar

from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.kinds import Kind

T = TypeVar("T")

PRIZE = "prize"  # The name of the item that wins a file's game.


def shallow_copy(thing: T) -> T:
    """Several times quicker than the `copy` module's."""
    other = object.__new__(type(thing))
    other.__dict__ = thing.__dict__.copy()
    return other


@dataclass(eq=False, repr=False)
class Item:
    """One thing, a stack of like things, or a pile of gold pieces."""

    kind: Kind
    name: str
    count: int = 1
    bonus: int = 0  # To hit, to armor, or a ring's.
    damage_bonus: int = 0
    charges: int = 0
    price: int = 0  # While it is for sale, before any discount.
    cursed: bool = False
    identified: bool = False  # Its own bonuses, charges and curse are known.
    handled: bool = False  # It has been in the pack, so picking it up is no new find.
    passed_over: bool = False  # The hero knows of it, and has left it lying.
    slot: int = 0  # Its place in a pack or a shop, which it keeps while it is there.
    title: str = ""  # A proper name.

    @property
    def is_offer(self) -> bool:
        """Whether it must be chosen or bought, and is not picked up by walking over it."""
        return self.kind is Kind.BOON or self.price > 0


class Mood(StrEnum):
    ASLEEP = auto()
    HELD = auto()
    ROAMING = auto()
    GUARDING = auto()
    HUNTING = auto()


STILL_MOODS = frozenset({Mood.ASLEEP, Mood.HELD})


class State(StrEnum):
    """What shows on a monster."""

    ASLEEP = auto()
    STUNNED = auto()
    BURNING = auto()
    WET = auto()
    CHILLED = auto()


_STATES = {Mood.ASLEEP: (State.ASLEEP,), Mood.HELD: (State.STUNNED,)}


@dataclass(eq=False, repr=False)
class Monster:
    """A set of rules says what its `kind` means."""

    kind: str
    cell: Cell
    hit_points: int
    max_hit_points: int
    mood: Mood = Mood.ASLEEP
    disguise: Item | None = None
    title: str = ""  # A proper name.
    drops: Thing | None = None  # When it is gone, by whatever means.
    is_extra: bool = False  # It came to help, and a fight is won without its death.

    @property
    def letter(self) -> str:
        raise NotImplementedError

    @property
    def threatens(self) -> Sequence[Cell]:
        """The cells that it has shown it will hit next turn."""
        return ()

    @property
    def states(self) -> tuple[State, ...]:
        return _STATES.get(self.mood, ())

    @property
    def facing_shown(self) -> Direction | None:
        """The way that its shield faces, or the line that it has marked."""
        return None

    @property
    def is_boss(self) -> bool:
        return False

    @property
    def is_champion(self) -> bool:
        return False

    @property
    def post(self) -> Cell:
        """The room that holds this cell is not cleared while the monster lives."""
        return self.cell

    @property
    def flies(self) -> bool:
        return False

    @property
    def stays_put(self) -> bool:
        return self.mood in STILL_MOODS

    @property
    def is_helpless(self) -> bool:
        return self.mood in STILL_MOODS


@dataclass(eq=False, repr=False)
class Hero:
    """What is in hand or worn is not in `pack`."""

    cell: Cell
    pack: list[Item]
    hit_points: int
    max_hit_points: int
    gold: int = 0
    has_amulet: bool = False
    weapon: Item | None = None

    @property
    def equipment(self) -> list[Item]:
        return [self.weapon] if self.weapon else []

    @property
    def belongings(self) -> list[Item]:
        return self.equipment + self.pack

    def stop_using(self, item: Item) -> None:
        """It goes into the pack, cursed or not."""
        if item is self.weapon:
            self.weapon, self.pack = None, [*self.pack, item]

    def copy(self) -> Self:
        other = shallow_copy(self)
        other.pack, other.weapon = (
            [*map(shallow_copy, self.pack)],
            self.weapon and shallow_copy(self.weapon),
        )
        return other
