"""Which cells the close-up shows, how large, and where on the screen."""

from typing import NamedTuple

from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.views.closeup.tiles import SIZES, Size

_USUAL_ROOM = Rect(0, 0, 8, 23)  # It sets the size of the tiles in a hallway.
_MARGIN = Cell(1, 2)  # Cells that are kept in view beyond the hero.


class Shot(NamedTuple):
    """Rows and columns are the field's, which is the part of the screen that has tiles."""

    size: Size
    origin: tuple[int, int]  # Where the map's first cell would be, which may be far outside.
    rows: int
    cols: int

    def place_of(self, cell: Cell) -> tuple[int, int]:
        (top, left), size = self.origin, self.size
        return top + cell.row * size.rows, left + cell.col * size.cols

    @property
    def cells(self) -> Rect:
        """Those whose first row is in the field."""
        (top, left), (high, wide) = self.origin, self.size
        bottom, right = (self.rows - 1 - top) // high, (self.cols - left) // wide - 1
        return Rect(-(top // high), -(left // wide), bottom, right)


class Framing:
    """A room is held still. Elsewhere the view jumps, since a scroll would redraw every step."""

    def __init__(self) -> None:
        self._shot: Shot | None = None
        self._subject: object = None

    def shot(self, stage: Stage[Monster], focus: Cell, rows: int, cols: int) -> Shot:
        room = stage.room_at(focus)
        walls = None if room is None else stage.chambers[room].walls
        shot, subject = self._shot, (walls, rows, cols)
        size = _size_for(walls or _USUAL_ROOM, rows, cols)
        if shot and (shot.size, shot.rows, shot.cols) == (size, rows, cols):
            is_same_place = subject == self._subject or not walls
            near = Rect(*_corners(focus, walls))
            if is_same_place and all(map(shot.cells.holds, (Cell(*near[:2]), Cell(*near[2:])))):
                self._subject = subject
                return shot
        area = walls or focus.around(max(rows, cols))
        origin = (
            _start(area.top, area.bottom, focus.row, size.rows, rows),
            _start(area.left, area.right, focus.col, size.cols, cols),
        )
        self._shot, self._subject = Shot(size, origin, rows, cols), subject
        return self._shot


def _corners(focus: Cell, walls: Rect | None) -> tuple[int, int, int, int]:
    first = Cell(focus.row - _MARGIN.row, focus.col - _MARGIN.col)
    last = Cell(focus.row + _MARGIN.row, focus.col + _MARGIN.col)
    return (*walls.nearest_to(first), *walls.nearest_to(last)) if walls else (*first, *last)


def _size_for(walls: Rect, rows: int, cols: int) -> Size:
    """The lower row of the bottom wall can be done without."""
    high, wide = walls.bottom - walls.top, walls.right - walls.left + 1
    fitting = (size for size in SIZES if high * size.rows < rows and wide * size.cols <= cols)
    return next(fitting, SIZES[-2] if wide * SIZES[-2].cols <= cols else SIZES[-1])


def _start(first: int, last: int, focus: int, step: int, room: int) -> int:
    """Centres the cells from first to last if they fit, and else the focus among them."""
    spare = room - (last + 1 - first) * step
    if spare >= 1 - step:
        return max((spare + 1) // 2, 0) - first * step
    start = (room - step) // 2 // step * step - focus * step
    return max(min(start, -first * step), room - (last + 1) * step)
