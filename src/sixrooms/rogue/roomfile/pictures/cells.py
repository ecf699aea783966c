"""The shapes in a picture: its rock, the side that a door is on, and rectangles of one ground."""

from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Rect
from sixrooms.rogue.level.room import Door

T = TypeVar("T", bound=Hashable)


def solid_spaces(spaces: set[Cell], walls: Container[Cell], bounds: Rect) -> set[Cell]:
    """Those outside the room, and those that only wall touches. The others were meant as floor."""
    solid, left, inside = set[Cell](), set(spaces), bounds.inside
    while left:
        joined = joined_cells(left.pop(), spaces.__contains__)
        left -= joined
        shore = (it for cell in joined for it in cell.neighbours() if it not in joined)
        if not all(map(inside.holds, joined)) or all(cell in walls for cell in shore):
            solid |= joined
    return solid


def doors_at(cell: Cell, rock: Container[Cell], walls: Container[Cell], bounds: Rect) -> list[Door]:
    """One for each side to which there is only rock. Those with open ground behind come first."""
    doors = []
    for side in DIRECTIONS:
        beyond, depth = cell.step(side), 0
        while beyond in rock:
            beyond, depth = beyond.step(side), depth + 1
        if not bounds.holds(beyond):
            doors.append(Door(side, cell.col if side.is_vertical else cell.row, depth=depth))

    def faults(door: Door) -> tuple[bool, bool]:
        behind = cell.step(door.side.opposite)
        return not bounds.inside.holds(behind), behind in rock or behind in walls

    return sorted(doors, key=faults)


def rectangles(rows: Iterable[Sequence[T | None]]) -> Iterator[tuple[T, Rect]]:
    """Each run of like cells, with the runs just like it in the rows below."""
    growing: dict[tuple[T, int, int], int] = {}  # Where each began.
    for number, row in enumerate([*rows, ()]):
        runs, col = {}, 0
        for value, cells in groupby(row):
            length = len([*cells])
            if value is not None:
                run = value, col, col + length - 1
                runs[run] = growing.pop(run, number)
            col += length
        for (value, left, right), top in growing.items():
            yield value, Rect(top, left, number - 1, right)
        growing = runs
