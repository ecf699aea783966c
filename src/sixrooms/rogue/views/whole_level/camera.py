"""Which part of a map that is too big for the window is shown."""

from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.geometry import Cell

_MARGIN = 3


class Camera:
    """Keeps the whole room in sight where it fits, and moves only when it has to."""

    def __init__(self) -> None:
        self._top = 0
        self._left = 0

    def corner(self, stage: Stage[Monster], focus: Cell, rows: int, cols: int) -> tuple[int, int]:
        """The map cell at the top left of a view of this size."""
        map_rows, map_cols = len(stage.ground), len(stage.ground[0])
        if map_rows <= rows and map_cols <= cols:
            return 0, 0
        room = stage.room_at(focus)
        area = focus.around(_MARGIN) if room is None else stage.chambers[room].walls
        self._top = _scroll(self._top, rows, map_rows, focus.row, area.top, area.bottom)
        self._left = _scroll(self._left, cols, map_cols, focus.col, area.left, area.right)
        return self._top, self._left


def _scroll(start: int, size: int, map_size: int, focus: int, first: int, last: int) -> int:
    if last - first >= size:
        first, last = max(focus - _MARGIN, first), min(focus + _MARGIN, last)
    if first < start or last >= start + size:
        start = (first + last + 1 - size) // 2
    return max(min(start, map_size - size), 0)
