"""Parts of a level: what is in sight, and what is joined to a cell."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import zip_longest
from typing import Final

from sixrooms.grid.search import search
from sixrooms.rogue.level.geometry import Cell, Rect


class Region:
    """Kept by rows, so that looking and drawing cost the same however large the map is.

    It never changes, so games and caches can share it.
    """

    def __init__(self, rows: tuple[int, ...] = ()) -> None:
        self.rows: Final = rows  # From row 0, with a bit for each column.

    def __contains__(self, cell: Cell) -> bool:
        row, col = cell
        return 0 <= row < len(self.rows) and col >= 0 and self.rows[row] >> col & 1 == 1

    def __iter__(self) -> Iterator[Cell]:
        for row, bits in enumerate(self.rows):
            for start, end in runs(bits):
                yield from (Cell(row, col) for col in range(start, end))

    def __or__(self, other: "Region") -> "Region":
        return Region(tuple(a | b for a, b in zip_longest(self.rows, other.rows, fillvalue=0)))

    def __sub__(self, other: "Region") -> "Region":
        return Region(tuple([a & ~b for a, b in zip_longest(self.rows, other.rows, fillvalue=0)]))

    def in_row(self, row: int) -> int:
        return self.rows[row] if row < len(self.rows) else 0


@lru_cache(maxsize=2048)
def cells_within(area: Rect) -> Region:
    top, left = max(area.top, 0), max(area.left, 0)
    return Region((0,) * top + ((2 << area.right) - (1 << left),) * (area.bottom + 1 - top))


@lru_cache(maxsize=2048)
def runs(bits: int) -> tuple[tuple[int, int], ...]:
    """The columns of one row, as slices."""
    found = []
    while bits:
        first = bits & -bits
        past = bits + first & ~bits
        found.append((first.bit_length() - 1, past.bit_length() - 1))
        bits &= -past
    return tuple(found)


def joined_cells(start: Cell, belongs: Callable[[Cell], bool]) -> set[Cell]:
    return {*search([start], Cell.neighbours, belongs)} if belongs(start) else set()
