"""A file's events, as data. An `on` line is a cue, and its actions are deeds."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple
from unicodedata import normalize

from sixrooms.rogue.level.contents import Patch, Thing
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.kinds import Kind

PARAGRAPH = "\\n"  # A text keeps it as it was written, so that no text holds a control character.


class When(StrEnum):
    ENTER = auto()
    STEP = auto()
    KILL = auto()
    TAKE = auto()
    OPEN = auto()
    CLOSE = auto()
    TALK = auto()


class Verb(StrEnum):
    SAY = auto()
    ASK = auto()
    OPEN = auto()
    CLOSE = auto()
    GIVE = auto()
    TAKE = auto()
    REMOVE = auto()
    WIN = auto()
    LOSE = auto()
    # These are written as a word with a place.
    PAINT = auto()
    PUT = auto()
    MOVE = auto()


class Condition(NamedTuple):
    subject: str  # A name that is open, or a thing that is carried.
    is_carried: bool = False
    is_denied: bool = False


class Choice(NamedTuple):
    words: str
    name: str = ""  # That it opens.


class Deed(NamedTuple):
    verb: Verb
    text: str = ""  # What is said, or the name, thing or person that it is done to.
    choices: tuple[Choice, ...] = ()
    thing: Thing | None = None
    patch: Patch | None = None
    cell: Cell | None = None  # For the hero.


class Cue(NamedTuple):
    when: When
    subject: str = ""
    area: Rect | None = None
    conditions: tuple[Condition, ...] = ()
    deeds: tuple[Deed, ...] = ()

    @property
    def happens_once(self) -> bool:
        return self.when not in (When.OPEN, When.CLOSE, When.TALK)

    @property
    def wins(self) -> bool:
        return any(deed.verb is Verb.WIN for deed in self.deeds)

    @property
    def brings_monsters(self) -> bool:
        return any(deed.thing and deed.thing.kind is Kind.MONSTER for deed in self.deeds)

    def moved(self, to: Callable[[Cell], Cell]) -> "Cue":
        deeds = (
            deed._replace(
                thing=deed.thing._replace(cell=to(deed.thing.cell))
                if deed.thing and deed.verb is Verb.PUT
                else deed.thing,
                patch=deed.patch and deed.patch._replace(area=deed.patch.area.moved(to)),
                cell=deed.cell and to(deed.cell),
            )
            for deed in self.deeds
        )
        return self._replace(area=self.area and self.area.moved(to), deeds=tuple(deeds))


def paragraphs(text: str) -> list[str]:
    return [part.strip() for part in text.split(PARAGRAPH) if part.strip()]


def folded(subject: str) -> str:
    """The same for all spellings of what an event calls somebody or something."""
    spaced = normalize("NFD", subject).casefold().replace("-", " ").replace("_", " ")
    return " ".join(spaced.replace("\u2019", "'").split())


def ways_to_call(kind: Kind, name: str, title: str) -> set[str]:
    """By its proper name, or by its kind, however closely. All are folded."""
    kinds = {Kind.AMULET: ["prize"], Kind.WAND: ["wand", "staff"]}.get(kind, [kind])
    longer = (form for each in kinds for form in (f"{each} of {name}", f"{name} {each}"))
    return {*map(folded, filter(None, [title, name, *kinds, *(longer if name else ())]))}


def gold_in(subject: str) -> int:
    """How many pieces, if it is such as `20 gold`."""
    number, _, rest = folded(subject).partition(" ")
    is_gold = rest == Kind.GOLD and number.isdecimal() and len(number) < 10
    return int(number) if is_gold else int(folded(subject) == Kind.GOLD)
