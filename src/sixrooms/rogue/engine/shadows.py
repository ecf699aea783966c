"""All that can be seen from a cell, when walls and grass cast shadows.

The cells round the eye are the bits of one number, so each thing's shadow is one "or".
"""

import re
from functools import cache, lru_cache

from sixrooms.rogue.engine.sight import lines_to
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.cells import Region
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import codes_where

_DOWN, _ACROSS = 7, 22  # How far the eye sees.
_WIDTH = 2 * _ACROSS + 1
_OPAQUE = re.compile(f"[{re.escape(codes_where(lambda ground: ground.stops_sight))}]")


def field_of_view(stage: Stage[Monster], eye: Cell, area: Rect) -> Region:
    """Within the area, exactly the cells that are `in_line_of_sight`."""
    top, bottom = max(area.top, eye.row - _DOWN, 0), min(area.bottom, eye.row + _DOWN)
    left, right = max(area.left, eye.col - _ACROSS, 0), min(area.right, eye.col + _ACROSS)
    one_way = other_way = 0
    for down, codes in enumerate(stage.ground[top : bottom + 1], top - eye.row):
        first, second = _shadows_of_row(codes[left : right + 1], down, left - eye.col)
        one_way, other_way = one_way | first, other_way | second
    lit, mask = ~(one_way & other_way), (2 << right - left) - 1
    rows = (
        (lit >> _place(row - eye.row, left - eye.col) & mask) << left
        for row in range(top, bottom + 1)
    )
    return Region((0,) * top + tuple(rows))


@lru_cache(maxsize=8192)
def _shadows_of_row(codes: str, down: int, right: int) -> tuple[int, int]:
    """For cells that start this far from the eye."""
    shadows, one_way, other_way = _shadows(), 0, 0
    for found in _OPAQUE.finditer(codes):
        first, second = shadows[_place(down, right + found.start())]
        one_way, other_way = one_way | first, other_way | second
    return one_way, other_way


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
