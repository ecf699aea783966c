"""Cells, directions and rectangles. Row 0, column 0 is the north-west corner."""

from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple


class Direction(StrEnum):
    NORTH = "n"
    WEST = "w"
    EAST = "e"
    SOUTH = "s"

    @property
    def opposite(self) -> "Direction":
        return DIRECTIONS[-1 - DIRECTIONS.index(self)]

    @property
    def turned(self) -> "Direction":
        """One that is at a right angle to it."""
        return Direction.EAST if self.is_vertical else Direction.SOUTH

    @property
    def is_vertical(self) -> bool:
        return self in (Direction.NORTH, Direction.SOUTH)


DIRECTIONS = tuple(Direction)
_OFFSETS = dict(zip(DIRECTIONS, [(-1, 0), (0, -1), (0, 1), (1, 0)], strict=True))

# Looking a tuple up is several times quicker than making it, and play keeps to a few cells.
_remembered = lru_cache(maxsize=4096)


class Cell(NamedTuple):
    """Cells sort in reading order: the upper first, then the left."""

    row: int
    col: int

    @_remembered
    def step(self, direction: Direction) -> "Cell":
        down, right = _OFFSETS[direction]
        return Cell(self.row + down, self.col + right)

    def far_step(self, direction: Direction, cells: int) -> "Cell":
        down, right = _OFFSETS[direction]
        return Cell(self.row + down * cells, self.col + right * cells)

    @_remembered
    def neighbours(self) -> tuple["Cell", ...]:
        """In the order of `DIRECTIONS`."""
        row, col = self
        return Cell(row - 1, col), Cell(row, col - 1), Cell(row, col + 1), Cell(row + 1, col)

    def steps_to(self, other: "Cell") -> int:
        return abs(self.row - other.row) + abs(self.col - other.col)

    def direction_to(self, neighbour: "Cell") -> Direction:
        return DIRECTIONS[self.neighbours().index(neighbour)]

    def direction_toward(self, other: "Cell") -> Direction:
        """The first, if two are as good."""
        return min(DIRECTIONS, key=lambda way: self.step(way).steps_to(other))

    @_remembered
    def around(self, reach: int = 1) -> "Rect":
        row, col = self
        return Rect(row - reach, col - reach, row + reach, col + reach)


class Rect(NamedTuple):
    """All four edges belong to it."""

    top: int
    left: int
    bottom: int
    right: int

    @property
    def top_left(self) -> Cell:
        return Cell(self.top, self.left)

    @property
    def bottom_right(self) -> Cell:
        return Cell(self.bottom, self.right)

    @property
    def inside(self) -> "Rect":
        return Rect(self.top + 1, self.left + 1, self.bottom - 1, self.right - 1)

    @property
    def size(self) -> int:
        return (self.bottom - self.top + 1) * (self.right - self.left + 1)

    def holds(self, cell: Cell) -> bool:
        return self.top <= cell.row <= self.bottom and self.left <= cell.col <= self.right

    def covers(self, other: "Rect") -> bool:
        return self.holds(other.top_left) and self.holds(other.bottom_right)

    def meets(self, other: "Rect") -> bool:
        return self.holds(other.nearest_to(self.top_left))

    def overlap(self, other: "Rect") -> "Rect":
        """It has no cells if they do not meet."""
        return Rect(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def shifted(self, down: int, right: int) -> "Rect":
        return Rect(self.top + down, self.left + right, self.bottom + down, self.right + right)

    def nearest_to(self, cell: Cell) -> Cell:
        return Cell(
            min(max(cell.row, self.top), self.bottom), min(max(cell.col, self.left), self.right)
        )

    def moved(self, to: Callable[[Cell], Cell]) -> "Rect":
        return between(to(self.top_left), to(self.bottom_right))

    def cells(self) -> list[Cell]:
        cols = range(self.left, self.right + 1)
        return [Cell(row, col) for row in range(self.top, self.bottom + 1) for col in cols]


def between(one: Cell, other: Cell) -> Rect:
    """From two opposite corners."""
    (top, bottom), (left, right) = map(sorted, zip(one, other, strict=True))
    return Rect(top, left, bottom, right)
