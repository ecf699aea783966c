"""Choosing a key, a switch or any cell to walk to."""

from sixrooms.app import keys
from sixrooms.app.keys import Key
from sixrooms.platformer import rules, trips
from sixrooms.platformer.level import Point, beside
from sixrooms.platformer.playing.attempt import Attempt

_EXIT_LETTER = "x"
_WAYS = dict(zip(keys.ARROWS, "wasd", strict=True))
_STRIDE = 4  # With Shift.


class Pointer:
    """Letters name things here, so only the arrows and the number pad point."""

    def __init__(self, attempt: Attempt) -> None:
        self.level = level = attempt.level
        self.state = state = attempt.state
        self.by_letter = {
            **{group: point for point, group in level.switches.items()},
            **{group: point for point, group in level.keys.items() if group not in state.keys},
            _EXIT_LETTER: level.exit,
        }
        self._point_at(attempt.hint.states[-1].position if attempt.hint else state.position)

    @property
    def trail(self) -> list[Point]:
        return trips.cells_along(self.level, self.state, self.steps or "")

    def press(self, key: Key) -> bool:
        """Tells whether this key means "go"."""
        arrow = keys.SHIFTED.get(key) or keys.NUMBER_PAD.get(key, key)
        if key.lower() in self.by_letter:
            self._point_at(self.by_letter[key.lower()])
            return True
        if arrow in _WAYS:
            for _ in range(_STRIDE if key in keys.SHIFTED else 1):
                if self.level.board.holds(onward := beside(self.cell, rules.STEPS[_WAYS[arrow]])):
                    self._point_at(onward)
        elif key in (keys.TAB, keys.SHIFT_TAB):
            self._point_at_next(1 if key == keys.TAB else -1)
        return key in (keys.ENTER, keys.SPACE, keys.PAD_MIDDLE)

    def _point_at(self, cell: Point) -> None:
        self.cell = cell
        self.steps = trips.walk(self.level, self.state, cell)

    def _point_at_next(self, way: int) -> None:
        """Goes round the things that can be walked to, nearest first."""
        things = {*self.by_letter.values(), *self.level.switches}
        walks = {cell: trips.walk(self.level, self.state, cell) for cell in things}
        near = [
            cell for _, cell in sorted((len(walk), cell) for cell, walk in walks.items() if walk)
        ]
        if self.cell in near:
            self._point_at(near[(near.index(self.cell) + way) % len(near)])
        elif near:
            self._point_at(near[min(way, 0)])
