"""What a set of rules must supply. A game is given one, and asks it whatever could differ."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from sixrooms.rogue.engine.actions import Action
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.cells import Region
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import Hazard
from sixrooms.rogue.level.kinds import Kind, Names
from sixrooms.rogue.level.room import Room

G = TypeVar("G")  # A set of rules' own kind of `Game`.


class Options(NamedTuple):
    combat: bool = False
    hallways: bool = False
    auto_stairs: bool = False
    tutorial: bool = False
    hero: str = ""  # Where the rules have several.


class Handling(NamedTuple):
    """What can be done with an item."""

    verb: str  # For using it, or for ceasing to. Empty if it has no use.
    aimed: bool = False  # Using it takes a direction.
    throwable: bool = False
    missile: bool = False  # It is meant for throwing.
    wanted: bool = True  # Exploring goes to it, if it lies about.


class Question(NamedTuple):
    """What an item asks before it works. An answer is an item, or a key and a word."""

    title: str
    items: Sequence[Item] = ()
    words: Sequence[tuple[str, str]] = ()


class Status(NamedTuple):
    forms: tuple[tuple[str, ...], ...]  # From the longest to the shortest. Hit points come third.
    figures: tuple[int | str, ...]  # For the forms' blanks.
    cautions: tuple[str, ...] = ()
    alarms: tuple[str, ...] = ()
    hungry: bool = False


class Portrait(NamedTuple):
    """What is said of a hero who can be chosen."""

    summary: str
    details: tuple[str, ...]


class Stall(NamedTuple):
    """Known things that must be chosen or bought, by where they lie."""

    question: str
    offers: Mapping[Cell, Item]
    is_free: bool = False  # So that to walk on without choosing is more likely a slip.


class Lore(NamedTuple, Generic[G]):
    """What the player is told. None of it changes the game."""

    greeting: str
    goal: str
    victory: str
    status: Callable[[G], Status]
    noun: Callable[[G, Kind, str], str]  # As far as the hero knows it.
    item_name: Callable[[G, Item], str]
    item_truth: Callable[[G, Item], str]  # For when the game is over.
    item_note: Callable[[G, Item], str]
    monster_note: Callable[[G, Any], str]
    trap_note: Callable[[str], str]
    handling: Callable[[G, Item], Handling]
    question: Callable[[G, Item], Question]
    discoveries: Callable[[G], dict[str, list[str]]]  # Lines, under headings.
    hindrance: Callable[[G, bool], str] | None = None  # Why the hero cannot walk far, or explore.
    own_move: Callable[[G], str] | None = None  # Its name, while it is ready.
    stall: Callable[[G], Stall] | None = None
    primer: tuple[str, ...] = ()  # For the screen on which a hero is chosen.
    discoveries_label: str = "what you have discovered"
    letters: str = "A-Z"  # Of the monsters.
    is_certain: bool = False  # No dice: a death can be foreseen, and a blow needs no thought.


class Rules(NamedTuple, Generic[G]):
    name: str
    names: Names
    lore: Lore[G]
    start: Callable[["Rules[G]", int, Options], G]  # From a seed: a game that is on no level yet.
    enter_level: Callable[[G, int], None]
    settle_in: Callable[[G], None]  # The hero has come to a level by stairs or by falling.
    perform: Callable[[G, Action], bool]  # Whether that took a turn.
    pass_time: Callable[[G], None]
    arrive: Callable[[G, Cell], None]  # The hero has moved, from that cell.
    spring_trap: Callable[[G], None]
    harm: Callable[[G, Any, Hazard], None]  # To a monster, or for None to the hero.
    sight: Callable[[G], Region]
    sees: Callable[[G, Any], bool]  # Whether the hero sees or senses a monster for what it is.
    heroes: Mapping[str, Portrait] = {}  # If there is a choice.
    rooms: tuple[tuple[str, ...], ...] = ()  # The lines that its levels are made of, by region.
    first_rooms: tuple[tuple[str, ...], ...] = ()  # A player's own, likewise.
    unfitness: Callable[[Room], str] | None = None  # Why a room cannot be one of them.
    has_save_points: bool = True
    last_level: int = 0  # If its levels come to an end.
