"""The numbers of each kind of monster. What it does with them is its `catalogue.Behaviour`."""

from enum import Enum, auto
from typing import NamedTuple

from sixrooms.rogue.level.ground import Hazard


class Gait(Enum):
    CHASES = auto()
    KEEPS_AWAY = auto()
    ROOTED = auto()
    SWIMS = auto()  # It never leaves the water.


class Breed(NamedTuple):
    letter: str
    region: int
    hit_points: int
    note: str  # Its whole rule.
    bite: int = 0  # Unmarked, on a hero beside it, or on one who steps away.
    verb: str = "hits"  # For its bite.
    gait: Gait = Gait.CHASES
    flies: bool = False
    shrugs_off: Hazard | None = None
    hides: bool = False  # In grass.
    aims_by_ear: bool = False  # Round corners, so that no bend in a hallway is a refuge.
    rallies: bool = False  # The others near it do 1 more damage.
    has_shield: bool = False
    is_boss: bool = False
    lines: tuple[bool, ...] = ()  # Which of its attacks run straight. Declaring it fills this in.


BREEDS: dict[str, Breed] = {}
