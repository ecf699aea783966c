"""The way to a goal, for every monster that wants it this turn.

A set of cells is one integer with a bit for each, so a whole wave of the search is three shifts.
"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache

from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import GROUND, ROCK

_DETOUR = 4  # The extra steps that a monster will take to get round another.
_LONG_DETOUR = 40  # And round one that is not going to move out of the way.
_FARTHEST = 400  # Steps; it bounds a turn on a huge level.
_SMALL_MAP = 4000  # Cells. Floods of larger maps are too big to keep.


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
        closed = stage.boulders.union(shunned) if shunned else stage.boulders
        self._terrain = _terrain(tuple(stage.ground), flying, closed, tuple(staying))
        self._goal, self._passing = goal, passing
        self._flood: _Flood | None = None

    def steps_from(self, cell: Cell) -> list[Cell] | None:
        """The neighbours that are nearer the goal, best first; None if there is no way."""
        if self._passing == [cell] and self._terrain.is_small:
            return _flood_with_none_passing(self._terrain, self._goal).steps_from(cell)
        self._flood = self._flood or _Flood(self._terrain, self._goal, self._passing)
        return self._flood.steps_from(cell)


class _Terrain:
    """What seldom changes from one turn to the next."""

    def __init__(
        self, ground: tuple[str, ...], flying: bool, closed: Iterable[Cell], staying: Iterable[Cell]
    ) -> None:
        self.width = width = len(ground[0]) + 1  # A spare bit keeps the rows from touching.
        self.open = _open_cells(ground, flying)
        self.is_small = self.open.bit_length() < _SMALL_MAP
        self.closed, self.staying = self.bits(closed), self.bits(staying)
        # The bit of each of a cell's neighbours, counting from the northern, and its number.
        self.ways = {1: 0, 1 << width - 1: 1, 1 << width + 1: 2, 1 << 2 * width: 3}
        self.all_ways = sum(self.ways)

    def place(self, cell: Cell) -> int:
        """Rows count from -1, since a door on the top edge has a neighbour there."""
        return (cell.row + 1) * self.width + cell.col

    def bits(self, cells: Iterable[Cell]) -> int:
        bits = 0
        for cell in cells:
            bits |= 1 << self.place(cell)
        return bits


class _Flood:
    """Spreads from the goal, only as far as the farthest monster that has asked."""

    def __init__(self, terrain: _Terrain, goal: Cell, passing: Iterable[Cell] = ()) -> None:
        self._terrain = terrain
        self._obstacles = terrain.bits(passing) | terrain.staying | terrain.closed
        front = 1 << terrain.place(goal)
        # The front; what was unreached after each step, the latest first; and monsters' cells, by
        # the step at which the flood passes them.
        self._progress: tuple[int, list[int], dict[int, int]] = front, [terrain.open & ~front], {}

    def steps_from(self, cell: Cell) -> list[Cell] | None:
        terrain, history = self._terrain, self._progress[1]
        place = terrain.place(cell)
        wanted = 1 << place
        if history[0] & wanted and (history := self._spread_to(wanted))[0] & wanted:
            return None
        if (age := _age(history, wanted)) == len(history):
            return []
        nearer = (terrain.open ^ history[age]) >> place - terrain.width & terrain.all_ways
        neighbours = cell.neighbours()
        if nearer in terrain.ways:
            return [neighbours[terrain.ways[nearer]]]
        steps = [neighbours[way] for bit, way in terrain.ways.items() if nearer & bit]
        if self._obstacles >> place - terrain.width & nearer:  # Or they are all one step nearer.
            steps.sort(key=lambda step: -_age(history, 1 << terrain.place(step)))
        return steps

    def _spread_to(self, wanted: int) -> list[int]:
        """It works on copies, since games on other threads may share this flood."""
        terrain, watched = self._terrain, self._obstacles | wanted
        width, more, less = terrain.width, terrain.width + 1, terrain.width - 1
        front, history, delayed = self._progress
        unreached, history, delayed = history[0], history[::-1], delayed.copy()
        for step in range(len(history), _FARTHEST + 1):
            if delayed:
                front |= delayed.pop(step, 0)
            elif not front:
                break
            front <<= width  # South,
            front |= front >> more  # and west,
            front = (front | front >> less) & unreached  # and from those two, east and north.
            unreached ^= front
            history.append(unreached)
            if front & watched:
                blocked = front & self._obstacles
                front ^= blocked
                blocked &= ~terrain.closed
                staying = blocked & terrain.staying
                for cells, detour in (blocked ^ staying, _DETOUR), (staying, _LONG_DETOUR):
                    if cells:
                        delayed[step + detour + 1] = delayed.get(step + detour + 1, 0) | cells
                if not unreached & wanted:
                    break
        history.reverse()
        self._progress = front, history, delayed
        return history


_terrain = lru_cache(maxsize=4)(_Terrain)
# Most chases have one chaser, which is in nobody's way, and a hero who keeps to a few cells.
_flood_with_none_passing = lru_cache(maxsize=256)(_Flood)


def _age(history: list[int], bit: int) -> int:
    """How many of the flood's steps ago this cell was last unreached."""
    return bisect_left(history, bit, key=bit.__and__)


@lru_cache(maxsize=2)
def _open_cells(ground: tuple[str, ...], flying: bool) -> int:
    codes = ROCK.code.join([ROCK.code * len(ground[0]), *ground])
    digits = {
        ord(code): "01"[kind.underfoot or (flying and kind.is_gap)] for code, kind in GROUND.items()
    }
    return int(codes.translate(digits)[::-1], 2)
