"""A room as a file describes it. Its cells count from its own north-west corner."""

from typing import NamedTuple

from sixrooms.rogue.level.contents import Patch, Thing
from sixrooms.rogue.level.cues import Cue
from sixrooms.rogue.level.designs import Design
from sixrooms.rogue.level.geometry import Cell, Direction, Rect

ROOMS_ACROSS = 3
ROOMS_IN_LEVEL = 6
ROOM_PLACES = [f"{row} {col}" for row in ("top", "bottom") for col in ("left", "middle", "right")]

MIN_SIDE = 3
MAX_SIDE = 200
COURSE_ROWS = 20
COURSE_COLS = 25

CLEARED = "cleared"  # The lock that opens when its room has no monster left.


class Door(NamedTuple):
    side: Direction
    offset: int
    secret: bool = False
    lock: str = ""
    depth: int = 0  # How much rock lies between it and that edge of the room.

    def cell_in(self, walls: Rect) -> Cell:
        if self.side.is_vertical:
            row = (
                walls.top + self.depth
                if self.side is Direction.NORTH
                else walls.bottom - self.depth
            )
            return Cell(row, walls.left + self.offset)
        col = walls.left + self.depth if self.side is Direction.WEST else walls.right - self.depth
        return Cell(walls.top + self.offset, col)


class Room(NamedTuple):
    rows: int
    cols: int
    doors: tuple[Door, ...] = ()
    things: tuple[Thing, ...] = ()
    hero: Cell | None = None
    dark: bool = False
    inset: Cell = Cell(0, 0)  # From the top left of its place in the 3×2 grid.
    patches: tuple[Patch, ...] = ()  # Later ones cover earlier ones.
    name: str = ""
    live: bool = False
    cues: tuple[Cue, ...] = ()
    line: int = 0  # In a player's own file, if a generator was given it.
    sealed: bool = False

    @property
    def walls(self) -> Rect:
        return Rect(0, 0, self.rows - 1, self.cols - 1)

    @property
    def all_things(self) -> list[Thing]:
        """With those that its events put down or give."""
        return [*self.things, *(it.thing for cue in self.cues for it in cue.deeds if it.thing)]

    @property
    def floor(self) -> Rect:
        return Rect(1, 1, self.rows - 2, self.cols - 2)

    def wall_length(self, side: Direction) -> int:
        return self.cols if side.is_vertical else self.rows


class Story(NamedTuple):
    """What a file says before its rooms."""

    title: str = ""
    by: str = ""
    intro: str = ""
    ending: str = ""
    gear: tuple[Thing, ...] | None = None
    rules: tuple[str, ...] = ()
    goal: str = ""
    seed: int | None = None
    monsters: tuple[Design, ...] = ()
    ends: bool = False  # By an ending, a prize or an event that wins.
    bands: tuple[tuple[str, ...], ...] = ()  # Monsters that go together, for the rules to draw on.


class Plan(NamedTuple):
    """A level as a file describes it."""

    rooms: tuple[Room, ...]
    name: str = ""
    story: Story | None = None  # On a file's first level.
    last: bool = False  # Its stairs win the game.
    is_tight: bool = False  # Its hallways are as short as can be.


class Pool(NamedTuple):
    """Rooms for a generator to deal, and the monsters that they bring."""

    rooms: tuple[Room, ...] = ()
    monsters: tuple[Design, ...] = ()
    bands: tuple[tuple[str, ...], ...] = ()


def neighbour(number: int, side: Direction, room_count: int = ROOMS_IN_LEVEL) -> int | None:
    """The room on that side in the 3×2 grid. Rooms are numbered from 0."""
    row, col = Cell(*divmod(number, ROOMS_ACROSS)).step(side)
    other = row * ROOMS_ACROSS + col
    return other if 0 <= col < ROOMS_ACROSS and 0 <= other < room_count else None
