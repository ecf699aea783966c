"""The way to a goal, for every monster that wants it this turn."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from sixrooms.grid.cells import Grid, showing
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
        terrain = _terrain(tuple(stage.ground), flying, closed, tuple(staying))
        self._grid, self._crowd = terrain.grid, passing + staying
        if len(passing) == 1 and terrain.is_small:
            self._flood = _remembered_flood(terrain, goal)
        else:
            self._flood = terrain.flood(goal, passing)

    def steps_from(self, cell: Cell) -> list[Cell] | None:
        """The neighbours that are nearer the goal, best first; None if there is no way."""
        grid, flood = self._grid, self._flood
        if not (away := flood.steps_to(1 << (number := grid.number(cell)))):
            return None if away is None else []
        steps = [*compress(cell.neighbours(), grid.sides_in(flood.within(away - 1), number))]
        if len(steps) > 1 and not {*steps}.isdisjoint(self._crowd):  # Else all are as near.
            steps.sort(key=lambda step: flood.steps_to(1 << grid.number(step)) or 0)
        return steps


class _Terrain:
    """What seldom changes from one turn to the next."""

    def __init__(
        self, rows: tuple[str, ...], flying: bool, closed: Iterable[Cell], staying: Iterable[Cell]
    ) -> None:
        self.grid = grid = Grid(len(rows[0]))
        bearing = showing(_BEARING_FLIERS if flying else _UNDERFOOT, grid.laid_out(rows))
        self._ground, self._staying = bearing & ~grid.cells(closed), grid.cells(staying)
        self.is_small = self._ground.bit_length() < _SMALL_MAP

    def flood(self, goal: Cell, passing: Iterable[Cell] = ()) -> Flood:
        delays = {_DETOUR: self.grid.cells(passing), _LONG_DETOUR: self._staying}
        return Flood(self.grid, 1 << self.grid.number(goal), self._ground, delays, _FARTHEST)


_terrain = lru_cache(maxsize=4)(_Terrain)
# Most chases have one chaser, which is in nobody's way, and a hero who keeps to a few cells.
_remembered_flood = lru_cache(maxsize=256)(_Terrain.flood)
