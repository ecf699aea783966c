"""The way to a goal, for every monster that wants it this turn.

A set of cells is one integer with a bit for each, so a whole wave of the search is four shifts.
"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import GROUND, ROCK

_DETOUR = 4  # The extra steps that a monster will take to get round another.
_LONG_DETOUR = 40  # And round one that is not going to move out of the way.
_FARTHEST = 400  # Steps; it bounds a turn on a huge level.
_SMALL_MAP = 4000  # Cells. Floods of larger maps are too big to keep.


class _Progress(NamedTuple):
    front: int
    unreached: list[int]  # After 0, 1, 2... steps.
    delayed: dict[int, int]  # Monsters' cells, by the step at which the flood passes them.


class Scent:
    """From where the monsters stood when it was made."""

    def __init__(
        self, stage: Stage[Monster], goal: Cell, shunned: Iterable[Cell] = (), flying: bool = False
    ) -> None:
        width = len(stage.ground[0]) + 1  # A spare bit keeps the rows from touching.
        passing = staying = closed = 0
        for cell, monster in stage.monsters.items():
            if monster.stays_put:
                staying |= _bit(cell, width)
            else:
                passing |= _bit(cell, width)
        for cell in (*shunned, *stage.boulders):
            closed |= _bit(cell, width)
        self._terrain = _open_cells(tuple(stage.ground), flying), width, goal, closed, staying
        self._width, self._passing = width, passing
        self._flood: _Flood | None = None

    def steps_from(self, cell: Cell) -> list[Cell] | None:
        """The neighbours that are nearer the goal, best first; None if there is no way."""
        if self._passing == _bit(cell, self._width) and self._terrain[0].bit_length() < _SMALL_MAP:
            return _flood_with_none_passing(*self._terrain).steps_from(cell)
        self._flood = self._flood or _Flood(*self._terrain, self._passing)
        return self._flood.steps_from(cell)


class _Flood:
    """Spreads from the goal, only as far as the farthest monster that has asked."""

    def __init__(
        self, open_: int, width: int, goal: Cell, closed: int, staying: int, passing: int = 0
    ) -> None:
        self._open, self._width, self._closed = open_, width, closed
        self._detours = (passing & ~closed, _DETOUR), (staying & ~closed, _LONG_DETOUR)
        self._obstacles = passing | staying | closed
        front = _bit(goal, width)
        self._progress = _Progress(front, [open_ & ~front], {})

    def steps_from(self, cell: Cell) -> list[Cell] | None:
        width, wanted = self._width, _bit(cell, self._width)
        history = self._progress.unreached
        if history[-1] & wanted and (history := self._spread_to(wanted))[-1] & wanted:
            return None

        def distance(cell: Cell) -> int:
            bit = _bit(cell, width)
            return bisect_left(history, True, key=lambda unreached: not unreached & bit)

        nearer = self._open ^ history[own - 1] if (own := distance(cell)) else 0
        steps = [step for step in cell.neighbours() if nearer & _bit(step, width)]
        return sorted(steps, key=distance) if len(steps) > 1 else steps

    def _spread_to(self, wanted: int) -> list[int]:
        """It works on copies, since games on other threads may share this flood."""
        width, obstacles = self._width, self._obstacles
        front, history, delayed = self._progress
        history, delayed = history[:], delayed.copy()
        unreached, steps = history[-1], len(history) - 1
        while unreached & wanted and (front or delayed) and steps < _FARTHEST:
            if steps in delayed:
                front |= delayed.pop(steps)
            front = (front << 1 | front >> 1 | front << width | front >> width) & unreached
            unreached ^= front
            history.append(unreached)
            steps += 1
            if blocked := front & obstacles:
                front ^= blocked
                for monsters, detour in self._detours:
                    if cells := blocked & monsters:
                        delayed[steps + detour] = delayed.get(steps + detour, 0) | cells
        self._progress = _Progress(front, history, delayed)
        return history


# Most chases have one chaser, which is in nobody's way, and a hero who keeps to a few cells.
_flood_with_none_passing = lru_cache(maxsize=128)(_Flood)


def _bit(cell: Cell, width: int) -> int:
    """Rows count from -1, since a door on the top edge has a neighbour there."""
    return 1 << (cell[0] + 1) * width + cell[1]


@lru_cache(maxsize=2)
def _open_cells(ground: tuple[str, ...], flying: bool) -> int:
    codes = ROCK.code.join([ROCK.code * len(ground[0]), *ground])
    digits = {
        ord(code): "01"[kind.underfoot or (flying and kind.is_gap)] for code, kind in GROUND.items()
    }
    return int(codes.translate(digits)[::-1], 2)
