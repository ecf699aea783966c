"""What is reported as it happens."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sixrooms.rogue.engine.things import Item, Monster
from sixrooms.rogue.level.geometry import Cell


class EventKind(Enum):
    """The words for these are the interface's business, but for the first."""

    TOLD = auto()  # By a set of rules, in a sentence of its own.
    BLOCKED = auto()
    DOOR_LEADS_NOWHERE = auto()
    LED_ROUND = auto()
    NO_ROOM_TO_LAND = auto()
    ON_STAIRS = auto()
    NO_STAIRS = auto()
    ARRIVED = auto()
    PICKED_UP = auto()
    DROPPED = auto()
    ASKED = auto()
    KILLED = auto()
    SLAIN = auto()  # A kill that the rules tell of in words of their own.
    HARMED = auto()  # The hero, by what is named. The amount is the Hp that were really lost.
    WARDED = auto()  # The part of a harm that the hero's ward took.
    REVIVED = auto()  # The hero had lost all, and is saved by what is named.
    AIMED = auto()
    WOUNDED = auto()  # A monster.
    MENDED = auto()
    FELL = auto()  # Into a chasm or lava.
    DIED = auto()
    WON = auto()
    ENTERED = auto()
    BARRED = auto()
    READ_SIGN = auto()
    LOCKED = auto()
    KEYS_MISSING = auto()
    LEVERS_MISSING = auto()
    PLATES_MISSING = auto()
    GUARDED = auto()
    PULLED = auto()
    OPENED = auto()
    UNLOCKED = auto()
    SLID = auto()  # The hero, by any means but a step. Paths begin where the mover did.
    ROLLED = auto()
    WEDGED = auto()
    FILLED = auto()
    KNOCKED = auto()  # A monster, by a push or by its own rush.
    GAS_LIT = auto()
    FLEW = auto()  # A missile, or all that a blast covers.
    THREW_SWITCH = auto()
    SHUT = auto()
    LEFT_BEHIND = auto()
    GAVE_UP = auto()
    AT_A_SEAL = auto()
    SEALED = auto()
    STAIRS_SEALED = auto()
    FIGHT_WON = auto()
    SEAL_FADED = auto()
    SILENT = auto()  # A person.
    # In a file's own words.
    SAID = auto()
    POSED = auto()
    CHOSE = auto()
    ENDED = auto()


class Question(NamedTuple):
    """What an item asks before it works. An answer is an item, or a key and a word."""

    title: str
    items: Sequence[Item] = ()
    words: Sequence[tuple[str, str]] = ()


class Event(NamedTuple):
    kind: EventKind
    monster: Monster | None  # Only if the hero can see it.
    item: Item | None
    amount: int
    name: str
    routine: bool  # It is no reason to stop walking, or to stop a key that is held.
    cells: Sequence[Cell]  # Where it happened, in order.
    sentence: str  # If it is TOLD. The interface fills its blanks from the other fields.
    by: Monster | None = None  # Who did it, if that was a monster that the hero can see.
    question: Question | None = None  # If it is ASKED.
    speaker: str = ""  # If it is SAID or POSED by a person.


def question_in(events: Iterable[Event]) -> Question | None:
    return next((event.question for event in events if event.question), None)
