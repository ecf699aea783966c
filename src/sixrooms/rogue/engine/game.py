"""The whole state of a game, as plain data."""

from enum import StrEnum, auto
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.rogue.content.kinds import Kind
from sixrooms.rogue.engine.events import Event, What
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Hero, Item
from sixrooms.rogue.level.room import Room
from sixrooms.state import State


class Options(NamedTuple):
    combat: bool = False
    hallways: bool = False
    auto_stairs: bool = False
    tutorial: bool = False


class Outcome(StrEnum):
    DIED = auto()
    WON = auto()


class Game(State):
    """`events` gathers what one action causes, and is empty between actions."""

    seed: int
    chance: Chance
    options: Options
    hero: Hero
    stage: Stage
    levels_ahead: list[list[Room]]  # Of the files; below them lies the dungeon.
    looks: dict[Kind, dict[str, str]]
    known: list[tuple[Kind, str]]
    picked_up: dict[tuple[Kind, str], int]
    extinct: list[str]
    events: list[Event]
    depth: int = 1
    deepest: int = 1
    turns: int = 0
    levels_without_food: int = 0
    gold_found: int = 0
    outcome: Outcome | None = None
    killer: str | None = None
    practice: bool = False  # It has gone back to a save point.

    def tell(
        self,
        what: What,
        monster: str | None = None,
        item: Item | None = None,
        amount: int = 0,
        name: str = "",
    ) -> None:
        # A copy, since a stack may grow or shrink before the turn is put into words.
        self.events.append(Event(what, monster, item and item.copy(), amount, name))

    def knows(self, item: Item) -> bool:
        """Whether the hero knows what things that look like this one are."""
        return item.kind not in self.looks or (item.kind, item.name) in self.known

    def learn(self, item: Item) -> None:
        if not self.knows(item):
            self.known.append((item.kind, item.name))
            self.tell(What.LEARNED, item=item)
