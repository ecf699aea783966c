"""Items and creatures, as plain data. These fields are the save format: see docs/storage.md."""

from enum import StrEnum, auto

from sixrooms.rogue.content.kinds import Kind
from sixrooms.rogue.content.monsters import MONSTERS, MonsterType, Trait
from sixrooms.rogue.level.geometry import Cell
from sixrooms.state import State


class Item(State):
    """One thing, a stack of like things, or a pile of gold pieces."""

    kind: Kind
    name: str
    count: int = 1
    bonus: int = 0  # To hit, to armor, or a ring's.
    damage_bonus: int = 0
    charges: int = 0
    cursed: bool = False
    identified: bool = False  # Its own bonuses, charges and curse are known.
    handled: bool = False  # It has been in the pack, so picking it up is no new find.
    slot: int = 0  # Its place in the pack, which it keeps while it is carried.


class Mood(StrEnum):
    ASLEEP = auto()
    HELD = auto()
    ROAMING = auto()
    GUARDING = auto()
    HUNTING = auto()


STILL_MOODS = frozenset({Mood.ASLEEP, Mood.HELD})


class Monster(State):
    """Traits are read through `has`, since cancellation takes the magic ones away."""

    kind: str
    cell: Cell
    hit_points: int
    max_hit_points: int
    mood: Mood = Mood.ASLEEP
    speed: int = 0  # -1 is half speed and 1 is double.
    confused: bool = False
    cancelled: bool = False
    disguise: Item | None = None
    has_gazed: bool = False
    grip: int = 0

    @property
    def type(self) -> MonsterType:
        return MONSTERS[self.kind]

    def has(self, trait: Trait) -> bool:
        return trait in MONSTERS[self.kind].traits and (trait in _INBORN or not self.cancelled)


_INBORN = frozenset({Trait.MEAN, Trait.FLITS, Trait.DRIFTS, Trait.ROOTED, Trait.GREEDY})


class Condition(StrEnum):
    HELPLESS = auto()
    TRAPPED = auto()
    CONFUSED = auto()
    BLIND = auto()
    HASTED = auto()
    SEES_INVISIBLE = auto()
    SENSES_MONSTERS = auto()


class Hero(State):
    """What is in hand or worn is not in `pack`."""

    cell: Cell
    conditions: dict[Condition, int]  # Turns left of each.
    rings: list[Item]
    pack: list[Item]
    hit_points: int = 12
    max_hit_points: int = 12
    strength: int = 16
    max_strength: int = 16
    level: int = 1
    experience: int = 0
    gold: int = 0
    food: int = 1300
    quiet_turns: int = 0
    confusing_touch: bool = False
    moved_in_haste: bool = False
    has_amulet: bool = False
    weapon: Item | None = None
    armor: Item | None = None

    @property
    def equipment(self) -> list[Item]:
        return [item for item in (self.weapon, self.armor, *self.rings) if item]

    @property
    def belongings(self) -> list[Item]:
        return self.equipment + self.pack

    def ring(self, name: str) -> Item | None:
        for ring in self.rings:
            if ring.name == name:
                return ring
        return None
