"""Pushing forward from the start and pulling back from the end, until the two meet."""

from collections.abc import Iterator
from itertools import pairwise

from sixrooms.grid.cells import Cells
from sixrooms.rogue.planning.effort import Effort, Work
from sixrooms.rogue.planning.plates.board import Puzzle
from sixrooms.rogue.planning.plates.fronts import Front, Position, Pulling, Pushing

Push = tuple[Cells, Cells]  # A boulder's cell, and where it goes.

_STATES_IN_A_STEP = 40


class Covering:
    """With no boulder to spare, it finds a way to each part of the floor where the hero could be
    when the last plate is covered. With some to spare, it finds one way.
    """

    def __init__(self, puzzle: Puzzle, effort: Effort) -> None:
        self.ways: list[list[Push]] = []
        self.is_done = False
        self._puzzle, self._effort = puzzle, effort
        self._work, self._held = self._find_ways(), 0

    def advance(self) -> None:
        next(self._work, None)

    def forget(self) -> None:
        """All but the ways that it has found, to free memory. It starts again if it is advanced."""
        self._work = self._find_ways()
        self._hold(0)

    def _hold(self, size: int) -> None:
        self._effort.kept_bytes += size - self._held
        self._held = size

    def _find_ways(self) -> Iterator[None]:
        board, plates = self._puzzle.board, self._puzzle.plates
        ends = [] if self._puzzle.spare else [*board.regions(board.footing & ~plates)]
        while True:
            ends = [end for end in ends if not any(end & way[-1][0] for way in self.ways)]
            if (self.ways and not ends) or not (way := (yield from self._meet(ends))):
                break
            self.ways.append(way)
            yield
        self.is_done = True

    def _meet(self, ends: list[Cells]) -> Work[list[Push]]:
        # To start with a corral keeps a way if there is one, but not a way to each end.
        forward = Pushing(self._puzzle, heeds_corrals=not self.ways)
        yield
        backward = Pulling(self._puzzle, ends) if ends else None
        fronts: list[Front] = [forward, backward] if backward else [forward]
        history: list[Cells] = []
        while not history and all(front.waiting for front in fronts):
            front = min(fronts, key=lambda it: it.waiting)
            for position, reach in front.advance(_STATES_IN_A_STEP):
                self._effort.states += 1
                if not backward:
                    if not self._puzzle.plates & ~position[0]:
                        history = _history(position)[::-1]
                elif met := (backward if front is forward else forward).met(position[0], reach):
                    early, late = (position, met) if front is forward else (met, position)
                    history = _history(early)[:0:-1] + _history(late)
                if history:
                    break
            self._hold(sum(front.bytes for front in fronts))
            yield
        self._hold(0)
        return [(before & ~after, after & ~before) for before, after in pairwise(history)]


def _history(position: Position | None) -> list[Cells]:
    history = []
    while position:
        boulders, _, position = position
        history.append(boulders)
    return history
