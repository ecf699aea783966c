"""Sets of cells as the bits of an integer, so that a whole map is worked on at once.

A single cell is a set of one: `cell & cells` tests it, `|` joins and `& ~` removes.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

Cells = int


class Grid:
    """Numbers the cells of a map in reading order, from a row of rim above it.

    The last column of each row is rim too, so that no step leads off the map or round its edge.
    A cell's sides come in the order north, west, east, south.
    """

    def __init__(self, cols: int) -> None:
        self.width = cols + 1

    def number(self, cell: tuple[int, int]) -> int:
        row, col = cell
        return (row + 1) * self.width + col

    def cells(self, members: Iterable[tuple[int, int]]) -> Cells:
        cells = 0
        for row, col in members:
            cells |= 1 << (row + 1) * self.width + col
        return cells

    def laid_out(self, rows: Sequence[str]) -> str:
        """Each character of a map at its cell's number, with a rim of NULs all round."""
        rim = "\0" * (self.width - 1)
        return "\0".join([rim, *rows, rim, ""])

    def in_row(self, cells: Cells, row: int) -> int:
        """A bit for each column."""
        return cells >> (row + 1) * self.width & (1 << self.width - 1) - 1

    def sides_in(self, cells: Cells, number: int) -> tuple[int, int, int, int]:
        """For each side of the cell of this number, whether it is one of the cells."""
        width = self.width
        near = cells >> number - width & (2 << 2 * width) - 1
        return near & 1, near >> width - 1 & 1, near >> width + 1 & 1, near >> 2 * width

    def sides(self, cells: Cells) -> tuple[Cells, Cells, Cells, Cells]:
        return cells >> self.width, cells >> 1, cells << 1, cells << self.width

    def beside(self, cells: Cells) -> Cells:
        return cells >> self.width | cells >> 1 | cells << 1 | cells << self.width

    def around(self, cells: Cells) -> Cells:
        """With the eight cells round each."""
        across = cells | cells >> 1 | cells << 1
        return across | across >> self.width | across << self.width

    def steps_apart(self, one: Cells, other: Cells) -> int:
        """If nothing stood between them."""
        row, col = divmod(one.bit_length() - 1, self.width)
        other_row, other_col = divmod(other.bit_length() - 1, self.width)
        return abs(row - other_row) + abs(col - other_col)


def showing(characters: str, laid_out: str) -> Cells:
    return int(laid_out.encode("latin-1")[::-1].translate(_table(characters, b"01")), 2)


def flags_showing(characters: str, laid_out: str) -> bytearray:
    """The same by each cell's number, for testing one at a time."""
    return bytearray(laid_out.encode("latin-1").translate(_table(characters, b"\0\1")))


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


@cache
def _table(characters: str, no_and_yes: bytes) -> bytes:
    return bytes(no_and_yes[chr(code) in characters] for code in range(256))
