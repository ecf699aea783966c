"""Finds a shortest win.

A win is a chain of errands: fetch a key, throw a switch, and at last go to the exit. No platform
moves during an errand, so each is a shortest walk, and Dijkstra's search needs only the states in
which errands end. Eight groups have 8 × 3^8 of those, where the largest board has 1,200 × 3^8
states in all.
"""

from functools import cache, partial
from heapq import heappop, heappush
from itertools import count

from sixrooms.platformer import rules
from sixrooms.platformer.level import Group, Level
from sixrooms.platformer.rules import State
from sixrooms.platformer.walks import Walks

_STATES_A_TURN = 10  # Few enough that a key pressed meanwhile does not seem to wait.


class Search:
    """A search that works in short turns, so that its caller can show progress or read keys.

    Once it is `done`, `moves` is a shortest win from `start`, or None if there is no win.
    """

    def __init__(self, level: Level, start: State, walks: Walks | None = None) -> None:
        self.done = False
        self.moves: list[str] | None = None
        self.states_tried = 0
        self._level = level
        self._start = start
        self._walks = walks or Walks(level)
        self._errands = cache(partial(_errands, level))
        self._fewest = {start: 0}
        self._came_from: dict[State, State] = {}
        self._order = count()  # Settles ties, since states have no order of their own.
        self._queue = [(0, next(self._order), start)]

    def from_state(self, start: State) -> "Search":
        """A search of the same level, which gains from the walks that this one has measured."""
        return Search(self._level, start, self._walks)

    def advance(self) -> None:
        for _ in range(_STATES_A_TURN):
            if not self.done:
                self._try_nearest_state()

    def _try_nearest_state(self) -> None:
        if not self._queue:
            self.done = True
            return
        moves, _, state = heappop(self._queue)
        if moves > self._fewest[state]:
            return
        self.states_tried += 1
        if state.position == self._level.exit:
            self.done, self.moves = True, self._moves_to(state)
            return
        steps_to = self._walks.landmarks_from(state.position, state.raised)
        for after, last_moves in self._errands(state.keys, state.raised):
            if after.position not in steps_to:
                continue
            total = moves + steps_to[after.position] + last_moves
            if total < self._fewest.get(after, total + 1):
                self._fewest[after] = total
                self._came_from[after] = state
                heappush(self._queue, (total, next(self._order), after))

    def _moves_to(self, state: State) -> list[str]:
        moves: list[str] = []
        while state != self._start:
            before = self._came_from[state]
            errand = self._walks.route(before.position, state.position, before.raised) or []
            if state.raised != before.raised:
                errand.append(rules.TOGGLE)
            moves, state = errand + moves, before
        return moves


def solve(level: Level) -> Search:
    """The finished search from the level's start."""
    search = Search(level, rules.starting_state(level))
    while not search.done:
        search.advance()
    return search


def _errands(
    level: Level, keys: frozenset[Group], raised: frozenset[Group]
) -> list[tuple[State, int]]:
    """The state in which each open errand ends, and the moves that it takes after its walk.

    A key passed on the way is ignored. That loses nothing: a spare key does no harm, and
    stopping for it is an errand too.
    """
    errands = [(State(level.exit, keys, raised), 0)]
    for point, group in level.keys.items():
        if group not in keys:
            errands.append((rules.arrive(level, State(point, keys, raised))[0], 0))
    for point, group in level.switches.items():
        if group in keys:
            errands.append((rules.toggle(level, State(point, keys, raised))[0], 1))
    return errands
