"""The way to a goal, for every monster that wants it this turn.

A set of cells is one integer with a bit for each, so a whole wave of the search is four shifts.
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


class Scent:
    """Spreads from the goal, only as far as the farthest monster that has asked."""

    def __init__(
        self, stage: Stage[Monster], goal: Cell, shunned: Iterable[Cell] = (), flying: bool = False
    ) -> None:
        self._width = len(stage.ground[0]) + 1  # A spare bit keeps the rows from touching.
        self._passing = self._staying = self._shunned = 0
        for cell, monster in stage.monsters.items():
            if monster.stays_put:
                self._staying |= self._bit(cell)
            else:
                self._passing |= self._bit(cell)
        for cell in (*shunned, *stage.boulders):
            self._shunned |= self._bit(cell)
        self._open = _open_cells(tuple(stage.ground), flying)
        self._front = self._bit(goal)
        self._unreached = [self._open & ~self._front]  # After 0, 1, 2... steps.
        self._delayed: dict[int, int] = {}  # Monsters' cells, by the step at which it passes them.

    def steps_from(self, cell: Cell) -> list[Cell] | None:
        """The neighbours that are nearer the goal, best first; None if there is no way."""
        if not self._spread_to(self._bit(cell)):
            return None
        distance = self._distance(cell)
        nearer = self._open ^ self._unreached[distance - 1] if distance else 0
        steps = [step for step in cell.neighbours() if nearer & self._bit(step)]
        return sorted(steps, key=self._distance) if len(steps) > 1 else steps

    def _spread_to(self, wanted: int) -> bool:
        width, delayed, history = self._width, self._delayed, self._unreached
        obstacles = self._passing | self._staying | self._shunned
        front, unreached, steps = self._front, history[-1], len(history) - 1
        while unreached & wanted and (front or delayed) and steps < _FARTHEST:
            if steps in delayed:
                front |= delayed.pop(steps)
            front = (front << 1 | front >> 1 | front << width | front >> width) & unreached
            unreached ^= front
            history.append(unreached)
            steps += 1
            if blocked := front & obstacles:
                front ^= blocked
                self._delay(blocked & ~self._shunned, steps)
        self._front = front
        return not unreached & wanted

    def _delay(self, blocked: int, steps: int) -> None:
        for monsters, detour in (self._passing, _DETOUR), (self._staying, _LONG_DETOUR):
            if cells := blocked & monsters:
                self._delayed[steps + detour] = self._delayed.get(steps + detour, 0) | cells

    def _distance(self, cell: Cell) -> int:
        bit = self._bit(cell)
        return bisect_left(self._unreached, True, key=lambda unreached: not unreached & bit)

    def _bit(self, cell: Cell) -> int:
        """Rows count from -1, since a door on the top edge has a neighbour there."""
        return 1 << (cell.row + 1) * self._width + cell.col


@lru_cache(maxsize=2)
def _open_cells(ground: tuple[str, ...], flying: bool) -> int:
    codes = ROCK.code.join([ROCK.code * len(ground[0]), *ground])
    digits = {
        ord(code): "01"[kind.underfoot or (flying and kind.is_gap)] for code, kind in GROUND.items()
    }
    return int(codes.translate(digits)[::-1], 2)
