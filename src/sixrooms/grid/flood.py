"""The search for where every step is to a neighbour, which takes a whole wave of cells at once."""

from bisect import bisect_right
from collections.abc import Mapping

from sixrooms.grid.cells import Cells, Grid, union

_NO_LIMIT = 1 << 29


class Flood:
    """Spreads from the start over the ground, only as far as it has been asked about.

    `delays` has, for a number of steps, the cells that take that many more to pass.
    """

    def __init__(
        self,
        grid: Grid,
        start: Cells,
        ground: Cells,
        delays: Mapping[int, Cells] = {},
        farthest: int = _NO_LIMIT,
    ) -> None:
        self._width, self._ground = grid.width, ground
        self._delays, self._farthest = delays, farthest
        self._slow = union(delays.values())
        # The front; all that was reached after each step; and slow cells, by when they are passed.
        self._progress: tuple[Cells, list[Cells], dict[int, Cells]] = start, [start], {}

    def steps_to(self, cells: Cells) -> int | None:
        """To the nearest of them; None if there is no way."""
        if (within := self._progress[1])[-1] & cells:
            return bisect_right(within, 0, key=cells.__and__)
        within = self._spread(cells, self._farthest)
        return len(within) - 1 if within[-1] & cells else None

    def nearest(self, cells: Cells) -> Cells:
        """Those of them that are reached first."""
        steps = self.steps_to(cells)
        return 0 if steps is None else self.within(steps) & cells

    def within(self, steps: int = _NO_LIMIT) -> Cells:
        if steps < len(within := self._progress[1]):
            return within[steps]
        return self._spread(0, min(steps, self._farthest))[-1]

    def _spread(self, wanted: Cells, last_step: int) -> list[Cells]:
        """It works on copies, since games on other threads may share this flood."""
        front, within, held = self._progress
        reached, within, held = within[-1], within.copy(), held.copy()
        ground, watched = self._ground, self._slow | wanted
        width, more, less = self._width, self._width + 1, self._width - 1
        for step in range(len(within), last_step + 1):
            if held:
                front |= held.pop(step, 0)
            elif not front:
                break
            front <<= width  # South,
            front |= front >> more  # and west,
            front |= front >> less  # and from those two, east and north.
            within.append(grown := front & ground | reached)
            front, reached = grown ^ reached, grown
            if front & watched:
                for delay, cells in self._delays.items():
                    if cells := cells & front:
                        held[step + delay + 1] = held.get(step + delay + 1, 0) | cells
                        front ^= cells
                if reached & wanted:
                    break
        self._progress = front, within, held
        return within


def first_steps(grid: Grid, start: Cells, goals: Cells, ground: Cells) -> Cells:
    """Every step that begins a shortest way to the nearest goal; none if there is no way."""
    return Flood(grid, goals & ground, ground).nearest(grid.beside(start) & ground)
