"""The two halves of the search. A step is one boulder's move, and walking is free.

Each number of boulders that are in place has a queue, and the queues take turns. So a way that
must first undo its work is not starved by those that look nearly done.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from sys import getsizeof

from sixrooms.grid.cells import Cells, first
from sixrooms.rogue.planning.plates.board import Puzzle, Shift
from sixrooms.rogue.planning.plates.deadlocks import Deadlocks, Quotas
from sixrooms.rogue.planning.plates.matching import Matcher, Pairing

Position = tuple[Cells, Cells, "Position | None"]  # The boulders, the hero, and the one before.
_Entry = tuple[float, int, int, int, Pairing, Position]

_PUSH_COST = 0.3  # Of one that is made, where one that is left costs 1.


class Front(ABC):
    def __init__(self, puzzle: Puzzle, goals: Cells, pulled: bool) -> None:
        self.waiting = 0
        self._board, self._plates, self._goals = puzzle.board, puzzle.plates, goals
        self._matcher = Matcher(puzzle.board, goals, puzzle.spare, pulled)
        self._queues: dict[int, list[_Entry]] = defaultdict(list)
        self._known: dict[Cells, list[Position]] = {}  # By boulders. Empty if they are lost.
        self._walked: dict[Cells, Cells] = {}  # By boulders.
        self._offers = 0
        self._cells_bytes = getsizeof(puzzle.board.footing)
        self._entry_bytes = 280 + 8 * puzzle.boulders.bit_count()

    @property
    def bytes(self) -> int:
        each = 130 + 2 * self._cells_bytes
        return each * (self._offers + len(self._known)) + self._entry_bytes * self.waiting

    def met(self, boulders: Cells, reach: Cells) -> Position | None:
        for position in self._known.get(boulders, ()):
            if position[1] & reach:
                return position
        return None

    def advance(self, count: int) -> Iterator[tuple[Position, Cells]]:
        """About so many positions, each with where the hero can walk."""
        board, walked, queues = self._board, self._walked, self._queues
        while queues and count > 0:
            for placed, queue in [*queues.items()]:
                _, _, left, made, pairing, position = heappop(queue)
                count, self.waiting = count - 1, self.waiting - 1
                if not queue:
                    del queues[placed]
                boulders, hero, _ = position
                if not hero & (before := walked.get(boulders, 0)):
                    reach = board.joined(hero, board.footing & ~boulders)
                    walked[boulders] = before | reach
                    yield position, reach
                    # Play stops at the first moment that the plates are covered.
                    if not made or self._plates & ~boulders:
                        self._expand(position, reach, left, made, pairing)

    def _expand(self, at: Position, reach: Cells, left: int, made: int, pairing: Pairing) -> None:
        boulders, known = at[0], self._known
        for start, end, hero in self._shifts(boulders, reach):
            moved = boulders ^ start | end
            if moved not in known:
                if self._is_lost(moved):
                    known[moved] = []
                    continue
            elif hero & self._walked.get(moved, 0) or not known[moved]:
                continue
            self._offer(
                (moved, hero, at), made + 1, *self._matcher.after(left, pairing, start, end)
            )

    def _offer(self, position: Position, made: int, left: int, pairing: Pairing) -> None:
        self._known.setdefault(position[0], []).append(position)
        self._offers, self.waiting = self._offers + 1, self.waiting + 1
        entry = left + _PUSH_COST * made, -self._offers, left, made, pairing, position
        heappush(self._queues[(position[0] & self._goals).bit_count()], entry)

    @abstractmethod
    def _shifts(self, boulders: Cells, reach: Cells) -> Iterator[Shift]: ...

    @abstractmethod
    def _is_lost(self, boulders: Cells) -> bool: ...


class Pushing(Front):
    def __init__(self, puzzle: Puzzle, heeds_corrals: bool) -> None:
        super().__init__(puzzle, puzzle.plates, pulled=False)
        self._deadlocks = Deadlocks(puzzle.board, puzzle.plates, puzzle.spare)
        self._heeds_corrals = heeds_corrals
        self._offer((puzzle.boulders, puzzle.hero, None), 0, *self._matcher.first(puzzle.boulders))

    def _shifts(self, boulders: Cells, reach: Cells) -> Iterator[Shift]:
        some = self._deadlocks.worth_pushing(boulders, reach) if self._heeds_corrals else boulders
        return self._board.pushes(some, reach, self._deadlocks.usable & ~boulders)

    def _is_lost(self, boulders: Cells) -> bool:
        return self._deadlocks.is_lost(boulders)


class Pulling(Front):
    def __init__(self, puzzle: Puzzle, ends: list[Cells]) -> None:
        super().__init__(puzzle, puzzle.boulders, pulled=True)
        self._quotas = Quotas(puzzle.board, puzzle.boulders, pulled=True)
        guess = self._matcher.first(puzzle.plates)
        for end in ends:
            self._offer((puzzle.plates, first(end), None), 0, *guess)

    def _shifts(self, boulders: Cells, reach: Cells) -> Iterator[Shift]:
        # Each end starts by itself, so no pull needs to lead to one.
        bare = self._plates & ~boulders
        last = bare if bare.bit_count() == 1 else 0
        pulls = self._board.pulls(boulders, reach, self._quotas.live)
        return (it for it in pulls if it[1] != last or it[0] & self._plates) if last else pulls

    def _is_lost(self, boulders: Cells) -> bool:
        return not self._quotas.are_met(boulders, 0)
