"""What every set of rules supplies. What only one of them has is in its own kind of `Game`."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from sixrooms.rogue.engine.actions import Action
from sixrooms.rogue.engine.events import Event
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.cells import Region
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.designs import Lexicon
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import Hazard
from sixrooms.rogue.level.kinds import Kind

G = TypeVar("G")  # A set of rules' own kind of `Game`.


class Options(NamedTuple):
    combat: bool = False
    hallways: bool = False
    auto_stairs: bool = False
    tutorial: bool = False
    hero: str = ""  # Where the rules have several.
    rank: int = 0  # Where they can be made harder.


class Handling(NamedTuple):
    """What can be done with an item."""

    verb: str  # For using it, or for ceasing to. Empty if it has no use.
    aimed: bool = False  # Using it takes a direction.
    throwable: bool = False
    missile: bool = False  # It is meant for throwing.
    wanted: bool = True  # Exploring goes to it, if it lies about.
    foreseeable: bool = True  # The hero knows what using it would do.


class Mark(NamedTuple):
    """On a cell that will be hit next turn."""

    damage: int  # What a hero standing there would take from all its marks, or their ward would.
    source: Cell  # Of the heaviest.
    is_line: bool  # It travels from the source along a row or column.


class Status(NamedTuple):
    forms: tuple[tuple[str, ...], ...]  # From the longest to the shortest. Hit points come third.
    figures: tuple[int | str, ...]  # For the forms' blanks.
    cautions: tuple[str, ...] = ()
    alarms: tuple[str, ...] = ()
    hungry: bool = False


class Lore(NamedTuple, Generic[G]):
    """What the player is told. None of it changes the game."""

    greeting: str
    goal: str
    victory: str
    letters: str  # Of the monsters.
    discoveries_label: str
    status: Callable[[G], Status]
    noun: Callable[[G, Kind, str], str]  # As far as the hero knows it.
    item_name: Callable[[G, Item], str]
    item_truth: Callable[[G, Item], str]  # For when the game is over.
    item_note: Callable[[G, Item], str]
    monster_note: Callable[[G, Any], str]
    # Of a monster, from a trial of waiting: the same monster after it, and the trial's events.
    intent: Callable[[G, Any, Any, Sequence[Event]], str]
    marks: Callable[[G], dict[Cell, Mark]]
    is_doomed: Callable[[G, Any], bool]  # Whether a blow from beside it would be sure to kill it.
    trap_note: Callable[[str], str]
    handling: Callable[[G, Item], Handling]
    discoveries: Callable[[G], dict[str, list[str]]]  # Lines, under headings.


class Rules(NamedTuple, Generic[G]):
    name: str
    lexicon: Lexicon
    lore: Lore[G]
    is_certain: bool  # No dice: a death can be foreseen, and a blow needs no thought.
    has_save_points: bool
    start: Callable[["Rules[G]", int, Options], G]  # From a seed: a game that is on no level yet.
    enter_level: Callable[[G, int], None]
    revive: Callable[[G], None]  # A game has been read back, and lacks what can be derived.
    add_thing: Callable[[G, Thing], None]  # A monster, trap or item, during play.
    make_item: Callable[[G, Thing], Item]
    receive: Callable[[G, Item], None]  # As if the hero had picked it up.
    settle_in: Callable[[G], None]  # The hero has come to a level by stairs or by falling.
    perform: Callable[[G, Action], bool]  # Whether that took a turn.
    pass_time: Callable[[G], None]
    arrive: Callable[[G, Cell], None]  # The hero has moved, from that cell.
    spring_trap: Callable[[G], None]
    harm: Callable[[G, Any, Hazard], None]  # To a monster, or for None to the hero.
    sight: Callable[[G], Region]
    sees: Callable[[G, Any], bool]  # Whether the hero sees or senses a monster for what it is.
