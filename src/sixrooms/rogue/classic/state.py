"""What Rogue adds to a game's state."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Self

from sixrooms.rogue.classic.monsters.bestiary import MonsterType
from sixrooms.rogue.classic.monsters.traits import FLIES, ROOTED, Trait
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import STILL_MOODS, Hero, Item, Monster, shallow_copy
from sixrooms.rogue.level.kinds import Kind


class Condition(StrEnum):
    HELPLESS = auto()
    TRAPPED = auto()
    CONFUSED = auto()
    BLIND = auto()
    HASTED = auto()
    SEES_INVISIBLE = auto()
    SENSES_MONSTERS = auto()


@dataclass(eq=False, repr=False)
class Beast(Monster):
    """Traits are read through `has`, since cancellation takes the magic ones away."""

    speed: int = 0  # -1 is half speed and 1 is double.
    confused: bool = False
    cancelled: bool = False
    has_gazed: bool = False
    grip: int = 0
    type: MonsterType = field(init=False)  # It follows from the kind, and is not stored.

    @property
    def letter(self) -> str:
        return self.type.letter

    @property
    def flies(self) -> bool:
        return FLIES in self.type.traits

    @property
    def stays_put(self) -> bool:
        return self.mood in STILL_MOODS or ROOTED in self.type.traits

    def has(self, trait: Trait) -> bool:
        return trait in self.type.traits and not (self.cancelled and trait.magic)


@dataclass(eq=False, repr=False)
class Adventurer(Hero):
    """Rogue's hero."""

    conditions: dict[Condition, int] = field(default_factory=dict)  # Turns left of each.
    rings: list[Item] = field(default_factory=list)
    armor: Item | None = None
    strength: int = 16
    max_strength: int = 16
    level: int = 1
    experience: int = 0
    food: int = 1300
    quiet_turns: int = 0
    confusing_touch: bool = False
    moved_in_haste: bool = False

    @property
    def equipment(self) -> list[Item]:
        return [item for item in (self.weapon, self.armor, *self.rings) if item]

    def ring(self, name: str) -> Item | None:
        for ring in self.rings:
            if ring.name == name:
                return ring
        return None

    def stop_using(self, item: Item) -> None:
        if item in self.equipment:
            self.weapon = None if item is self.weapon else self.weapon
            self.armor = None if item is self.armor else self.armor
            self.rings = [ring for ring in self.rings if ring is not item]
            self.pack.append(item)

    def copy(self) -> Self:
        other = super().copy()
        other.conditions, other.rings = self.conditions.copy(), [*map(shallow_copy, self.rings)]
        other.armor = self.armor and shallow_copy(self.armor)
        return other


@dataclass(eq=False, repr=False, kw_only=True)
class Rogue(Game):
    """A game of Rogue."""

    hero: Adventurer
    stage: Stage[Beast]
    looks: dict[Kind, dict[str, str]]
    known: tuple[tuple[Kind, str], ...] = ()
    extinct: tuple[str, ...] = ()
    levels_without_food: int = 0
    turns_since_wanderer: int = 0

    def knows(self, item: Item) -> bool:
        """Whether the hero knows what things that look like this one are."""
        return item.kind not in self.looks or (item.kind, item.name) in self.known

    def learn(self, item: Item) -> None:
        if self.knows(item):
            return
        self.known += ((item.kind, item.name),)
        # A ring gives itself away long after it was put on, when "that" would point at nothing.
        text = "Your {name} is {a_noun}." if item.kind is Kind.RING else "That was {a_noun}."
        self.tell(text, item=item, name=self.looks[item.kind][item.name])

    def hindrance(self, exploring: bool) -> str:
        """Why the hero cannot walk far, or explore."""
        if exploring and Condition.BLIND in self.hero.conditions:
            return "You cannot explore while blind; feel your way step by step."
        if Condition.CONFUSED in self.hero.conditions:
            return "Not while you are confused; go step by step."
        return ""
