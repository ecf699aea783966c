"""Where each room lies on the map: three across and two down."""

from collections.abc import Sequence
from typing import NamedTuple

from sixrooms.rogue.level.geometry import Cell, Direction, Rect
from sixrooms.rogue.level.room import ROOMS_ACROSS, Door, Room

_GAP = Cell(row=1, col=2)
_NO_MARGIN = Cell(0, 0)


class Chamber(NamedTuple):
    """A room in its place on the map."""

    walls: Rect
    doors: tuple[Door, ...]
    dark: bool
    name: str = ""
    live: bool = False
    line: int = 0
    sealed: bool = False

    def door_cells(self, side: Direction | None = None) -> list[Cell]:
        return [door.cell_in(self.walls) for door in self.doors if side in (None, door.side)]


class Layout(NamedTuple):
    chambers: list[Chamber]
    # Where each row and column of the grid starts, and where one more would.
    tops: list[int]
    lefts: list[int]


def room_holding(chambers: Sequence[Chamber], cell: Cell) -> int | None:
    for number, chamber in enumerate(chambers):
        if chamber.walls.holds(cell):
            return number
    return None


def lay_out(rooms: Sequence[Room], gap: Cell = _GAP, margin: Cell = _NO_MARGIN) -> Layout:
    tops, lefts = [margin.row], [margin.col]
    for first in range(0, len(rooms), ROOMS_ACROSS):
        height = max(room.inset.row + room.rows for room in rooms[first : first + ROOMS_ACROSS])
        tops.append(tops[-1] + height + gap.row)
    for first in range(min(len(rooms), ROOMS_ACROSS)):
        width = max(room.inset.col + room.cols for room in rooms[first::ROOMS_ACROSS])
        lefts.append(lefts[-1] + width + gap.col)
    chambers = []
    for number, room in enumerate(rooms):
        row, col = divmod(number, ROOMS_ACROSS)
        top, left = tops[row] + room.inset.row, lefts[col] + room.inset.col
        walls = Rect(top, left, top + room.rows - 1, left + room.cols - 1)
        chambers.append(
            Chamber(walls, room.doors, room.dark, room.name, room.live, room.line, room.sealed)
        )
    return Layout(chambers, tops, lefts)
