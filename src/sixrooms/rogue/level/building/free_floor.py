"""Finding the nearest free floor, quickly even when a room is crowded."""

from collections import defaultdict

from sixrooms.rogue.level.geometry import Cell, Rect


class FreeFloor:
    """The cells n steps from a cell lie on four diagonals. Each diagonal is one integer with a
    bit for each row, so a whole ring of cells is tested at once.
    """

    def __init__(self, floor: Rect) -> None:
        self._floor = floor
        self._taken: set[Cell] = set()
        self._taken_on_rising: defaultdict[int, int] = defaultdict(int)  # By row + col.
        self._taken_on_falling: defaultdict[int, int] = defaultdict(int)  # By row - col.
        self._full_within: dict[Cell, int] = {}

    def is_free(self, cell: Cell) -> bool:
        return self._floor.holds(cell) and cell not in self._taken

    def take(self, cell: Cell) -> None:
        self._taken.add(cell)
        self._taken_on_rising[cell.row + cell.col] |= 1 << cell.row
        self._taken_on_falling[cell.row - cell.col] |= 1 << cell.row

    def nearest(self, wanted: Cell) -> Cell | None:
        """Fewest steps away; ties go to the upper cell, then the left."""
        if len(self._taken) == self._floor.size:
            return None
        # From outside, every way to the floor is as short through its nearest cell.
        centre = self._floor.nearest_to(wanted)
        known = self._full_within
        steps = max(known.get(centre, 0), *(known.get(c, 0) - 1 for c in centre.neighbours()))
        while not (rows := self._rows_with_room(centre, steps)):
            steps += 1
        known[centre] = steps
        row = (rows & -rows).bit_length() - 1
        aside = steps - abs(row - centre.row)
        west = Cell(row, centre.col - aside)
        return west if self.is_free(west) else Cell(row, centre.col + aside)

    def _rows_with_room(self, centre: Cell, steps: int) -> int:
        top, left, bottom, right = self._floor
        rows = 0
        for shift, first, last in (
            (-steps, max(centre.row - steps, top), centre.row),
            (steps, centre.row, min(centre.row + steps, bottom)),
        ):
            rising, falling = centre.row + centre.col + shift, centre.row - centre.col + shift
            on_rising = _bits(max(first, rising - right), min(last, rising - left))
            on_falling = _bits(max(first, falling + left), min(last, falling + right))
            rows |= on_rising & ~self._taken_on_rising[rising]
            rows |= on_falling & ~self._taken_on_falling[falling]
        return rows


def _bits(first: int, last: int) -> int:
    return (2 << last) - (1 << first) if first <= last else 0
