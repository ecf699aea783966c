"""Sets of screen cells as the bits of an integer, so that a flood fill is a few shifts.

A single cell is a set of one: `cell & cells` tests it, `|` joins and `& ~` removes.
"""

from collections.abc import Iterable, Iterator
from functools import cache

Cells = int

ROWS = 24
COLS = 80  # The map never reaches the last column, so no walk wraps round an edge.


def at(index: int) -> Cells:
    """The cell at this place in the screen's rows, laid end to end."""
    return 1 << index


def showing(glyphs: str, picture: str) -> Cells:
    return int(picture.encode()[::-1].translate(_ones_for(glyphs)), 2)


def union(sets: Iterable[Cells]) -> Cells:
    joined = 0
    for cells in sets:
        joined |= cells
    return joined


def first(cells: Cells) -> Cells:
    return cells & -cells


def each(cells: Cells) -> Iterator[Cells]:
    while cells:
        yield (cell := first(cells))
        cells ^= cell


def sides(cells: Cells) -> tuple[Cells, Cells, Cells, Cells]:
    """North, west, east and south."""
    return cells >> COLS, cells >> 1, cells << 1, cells << COLS


def beside(cells: Cells) -> Cells:
    return cells >> COLS | cells >> 1 | cells << 1 | cells << COLS


def around(cells: Cells) -> Cells:
    """With the eight cells round each, which is as far as one sees in the dark."""
    across = cells | cells >> 1 | cells << 1
    return across | across >> COLS | across << COLS


def steps_apart(one: Cells, other: Cells) -> int:
    """If nothing stood between them."""
    row, col = divmod(one.bit_length() - 1, COLS)
    other_row, other_col = divmod(other.bit_length() - 1, COLS)
    return abs(row - other_row) + abs(col - other_col)


def waves(start: Cells, ground: Cells) -> Iterator[Cells]:
    """The start, then the ground that is one step from it, then two, and so on."""
    wave, unreached = start, ground & ~start
    while wave:
        yield wave
        wave = beside(wave) & unreached
        unreached ^= wave


def first_steps(start: Cells, goals: Cells, ground: Cells) -> Cells:
    """Every step that begins a shortest way to the nearest goal; none if there is no way."""
    options = beside(start) & ground
    return next((wave & options for wave in waves(goals & ground, ground) if wave & options), 0)


def side_in_line(start: Cells, target: Cells, ground: Cells) -> Cells:
    """The cell beside the start through which a straight line over this ground hits the target."""
    for way, side in enumerate(sides(start)):
        cell = side
        while cell & ground & ~target:
            cell = sides(cell)[way]
        if cell & target:
            return side
    return 0


@cache
def _ones_for(glyphs: str) -> bytes:
    return bytes(ord("1" if chr(code) in glyphs else "0") for code in range(256))
