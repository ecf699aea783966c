"""A room as one line describes it. Its cells count from its own north-west corner."""

from typing import NamedTuple

from sixrooms.rogue.level.geometry import Cell, Direction, Rect
from sixrooms.rogue.level.kinds import Kind

ROOMS_ACROSS = 3
ROOMS_IN_LEVEL = 6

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

    def cell_in(self, walls: Rect) -> Cell:
        if self.side.is_vertical:
            row = walls.top if self.side is Direction.NORTH else walls.bottom
            return Cell(row, walls.left + self.offset)
        col = walls.left if self.side is Direction.WEST else walls.right
        return Cell(walls.top + self.offset, col)


class Thing(NamedTuple):
    kind: Kind
    cell: Cell
    name: str | None = None  # Which monster, potion and so on, or how much gold; else by chance.
    text: str = ""  # A proper name, or a sign's words.
    bonus: int | None = None


class Patch(NamedTuple):
    ground: str
    area: Rect
    lock: str = ""  # A gate's name.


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


class Plan(NamedTuple):
    """A level as a file describes it."""

    rooms: tuple[Room, ...]
    name: str = ""
    story: Story | None = None  # On a file's first level.
    last: bool = False  # Its stairs win the game.


def neighbour(number: int, side: Direction, room_count: int = ROOMS_IN_LEVEL) -> int | None:
    """The room on that side in the 3×2 grid. Rooms are numbered from 0."""
    row, col = Cell(*divmod(number, ROOMS_ACROSS)).step(side)
    other = row * ROOMS_ACROSS + col
    return other if 0 <= col < ROOMS_ACROSS and 0 <= other < room_count else None
