"""All that can be seen from a cell, when walls and grass cast shadows.

The cells round the eye are the bits of one number, so each thing's shadow is one "or".
"""

import re
from functools import cache

from sixrooms.rogue.engine.sight import lines_to
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.cells import Cells
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import GROUND

_DOWN, _ACROSS = 7, 22  # How far the eye sees.
_WIDTH = 2 * _ACROSS + 1
_OPAQUE = re.compile(
    f"[{re.escape(''.join(code for code, it in GROUND.items() if it.stops_sight))}]"
)


def field_of_view(stage: Stage[Monster], eye: Cell, area: Rect) -> Cells:
    """Within the area, exactly the cells that are `in_line_of_sight`."""
    top, bottom = max(area.top, eye.row - _DOWN, 0), min(area.bottom, eye.row + _DOWN)
    left, right = max(area.left, eye.col - _ACROSS, 0), min(area.right, eye.col + _ACROSS)
    shadows, one_way, other_way = _shadows(), 0, 0
    for row, codes in enumerate(stage.ground[top : bottom + 1], top):
        for found in _OPAQUE.finditer(codes, left, right + 1):
            first, second = shadows[_place(row - eye.row, found.start() - eye.col)]
            one_way, other_way = one_way | first, other_way | second
    lit, mask = ~(one_way & other_way), (2 << right - left) - 1
    rows = (
        (lit >> _place(row - eye.row, left - eye.col) & mask) << left
        for row in range(top, bottom + 1)
    )
    return Cells((0,) * top + tuple(rows))


def _place(down: int, right: int) -> int:
    return (down + _DOWN) * _WIDTH + right + _ACROSS


@cache
def _shadows() -> list[list[int]]:
    """For each cell, those that it hides by the one line and by the other."""
    shadows = [[0, 0] for _ in range((2 * _DOWN + 1) * _WIDTH)]
    for down, right in Rect(-_DOWN, -_ACROSS, _DOWN, _ACROSS).cells():
        bit, lines = 1 << _place(down, right), sorted(lines_to(down, right))
        for lean, line in enumerate((lines[0], lines[-1])):
            for between in line:
                shadows[_place(*between)][lean] |= bit
    return shadows
