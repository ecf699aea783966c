"""The way to a goal, for every monster that wants it this turn."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from sixrooms.grid.cells import Cells, Grid, showing
from sixrooms.grid.flood import Flood
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import codes_where

_DETOUR = 4  # The extra steps that a monster will take to get round another.
_LONG_DETOUR = 40  # And round one that is not going to move out of the way.
_FARTHEST = 400  # Steps; it bounds a turn on a huge level.
_SMALL_MAP = 4000  # Cells. Floods of larger maps are too big to keep.
_UNDERFOOT = codes_where(lambda ground: ground.underfoot)
_BEARING_FLIERS = _UNDERFOOT + codes_where(lambda ground: ground.is_gap)


class Scent:
    """From where the monsters stood when it was made."""

    def __init__(
        self, stage: Stage[Monster], goal: Cell, shunned: Iterable[Cell] = (), flying: bool = False
    ) -> None:
        passing, staying = [], []
        for cell, monster in stage.monsters.items():
            if monster.stays_put:
                staying.append(cell)
            else:
                passing.append(cell)
        closed = stage.boulders.union(shunned).difference(passing) if shunned else stage.boulders
        grid, ground, fixed = _terrain(tuple(stage.ground), flying, closed, tuple(staying))
        self._grid, self._crowd = grid, {*passing, *staying}
        if len(passing) == 1 and ground.bit_length() < _SMALL_MAP:
            self._flood = _remembered_flood(grid, ground, goal, fixed, 0)
        else:
            self._flood = _flood(grid, ground, goal, fixed, grid.cells(passing))

    def steps_from(self, cell: Cell) -> list[Cell] | None:
        """The neighbours that are nearer the goal, best first; None if there is no way."""
        grid, flood = self._grid, self._flood
        if not (away := flood.steps_to(1 << (number := grid.number(cell)))):
            return None if away is None else []
        steps = [*compress(cell.neighbours(), grid.sides_in(flood.within(away - 1), number))]
        if len(steps) > 1 and not self._crowd.isdisjoint(steps):  # Else all are as near.
            steps.sort(key=lambda step: flood.steps_to(1 << grid.number(step)) or 0)
        return steps


def _flood(grid: Grid, ground: Cells, goal: Cell, staying: Cells, passing: Cells) -> Flood:
    delays = {_DETOUR: passing, _LONG_DETOUR: staying}
    return Flood(grid, grid.cells([goal]), ground, delays, _FARTHEST)


# Most chases have one chaser, which is in nobody's way, and a hero who keeps to a few cells.
_remembered_flood = lru_cache(maxsize=256)(_flood)


@lru_cache(maxsize=4)
def _terrain(
    rows: tuple[str, ...], flying: bool, closed: Iterable[Cell], staying: Iterable[Cell]
) -> tuple[Grid, Cells, Cells]:
    """What seldom changes from one turn to the next."""
    grid = Grid(len(rows[0]))
    ground = showing(_BEARING_FLIERS if flying else _UNDERFOOT, grid.laid_out(rows))
    return grid, ground & ~grid.cells(closed), grid.cells(staying)
