"""The whole state of a game, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any, NamedTuple, Self, TypeVar

from sixrooms.chance import Chance
from sixrooms.rogue.engine.events import Event, EventKind, Question
from sixrooms.rogue.engine.rules import Options, Rules
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Hero, Item, Monster, shallow_copy
from sixrooms.rogue.level.cues import Choice
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan, Story

TWIST_OF_FATE = "twist of fate"  # The killer, where an event loses the game.


class Find(NamedTuple):
    kind: Kind
    name: str
    is_proper: bool = False


class Asking(NamedTuple):
    speaker: str
    text: str
    choices: tuple[Choice, ...]
    room: int


class Outcome(StrEnum):
    DIED = auto()
    WON = auto()


@dataclass(eq=False, repr=False, kw_only=True)
class Game:
    """A set of rules adds its own fields in a subclass."""

    rules: Rules[Any]
    seed: int
    chance: Chance
    options: Options
    hero: Hero
    stage: Stage[Monster]
    levels_ahead: tuple[Plan, ...]
    story: Story = Story()  # noqa: RUF009  It is a tuple.
    level_name: str = ""
    followers: tuple[Monster, ...] = ()  # They will be on the next level, near the hero.
    picked_up: dict[Find, int] = field(default_factory=dict)
    events: list[Event] = field(default_factory=list)  # Empty between actions.
    depth: int = 1
    deepest: int = 1
    turns: int = 0
    gold_found: int = 0
    outcome: Outcome | None = None
    killer: str | None = None
    practice: bool = False  # It has gone back to a save point, or began below level 1.
    open_names: frozenset[str] = frozenset()  # On this level, or left so on one above.
    questions: tuple[Asking, ...] = ()  # Nothing else happens until they are answered.

    @property
    def is_live_here(self) -> bool:
        room = None if self.stage.terms.live else self.stage.room_at(self.hero.cell)
        return self.stage.terms.live or (
            room is not None and (self.stage.chambers[room].live or self.stage.fight is not None)
        )

    def report(
        self,
        kind: EventKind,
        monster: Monster | None = None,
        item: Item | None = None,
        amount: int = 0,
        name: str = "",
        routine: bool = False,
        cells: Sequence[Cell] = (),
        sentence: str = "",
        by: Monster | None = None,
    ) -> None:
        if monster and not self.rules.sees(self, monster):
            monster, cells = None, ()
        if by and not self.rules.sees(self, by):
            by = None
        # A copy, since a stack may grow or shrink before the turn is put into words.
        item = item and shallow_copy(item)
        self.events.append(Event(kind, monster, item, amount, name, routine, cells, sentence, by))

    def show(
        self,
        kind: EventKind,
        cells: Sequence[Cell],
        monster: Monster | None = None,
        amount: int = 0,
        by: Monster | None = None,
    ) -> None:
        """What is seen to happen, and has no words. Nothing is shown of an unseen monster."""
        if not monster or self.rules.sees(self, monster):
            self.report(kind, monster, None, amount, "", True, cells, "", by)

    def tell(
        self,
        sentence: str,
        monster: Monster | None = None,
        item: Item | None = None,
        amount: int = 0,
        name: str = "",
        routine: bool = False,
        by: Monster | None = None,
    ) -> None:
        self.report(EventKind.TOLD, monster, item, amount, name, routine, (), sentence, by)

    def say(self, kind: EventKind, text: str, speaker: str = "") -> None:
        """In a file's own words, which have no blanks."""
        self.events.append(Event(kind, None, None, 0, text, False, (), "", speaker=speaker))

    def ask(self, question: Question) -> None:
        self.events.append(Event(EventKind.ASKED, None, None, 0, "", False, (), "", None, question))

    def copy(self) -> Self:
        """An independent game. What never changes is shared."""
        other = shallow_copy(self)
        other.chance, other.events = Chance(self.chance.state), []
        other.hero, other.stage = self.hero.copy(), self.stage.copy()
        other.picked_up, other.followers = (
            self.picked_up.copy(),
            tuple(map(shallow_copy, self.followers)),
        )
        return other


G = TypeVar("G", bound=Game)
