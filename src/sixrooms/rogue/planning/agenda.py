"""What a search tries next.

Each room has a queue of its own for each amount of progress, and the queues take turns, so that
rooms add to the work and do not multiply it. Progress earns more turns, but may be a dead end, so
some turns are shared out evenly.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import count
from typing import Generic, TypeVar

T = TypeVar("T")

_FAVOUR = 4  # How many more turns a queue gets for each step of progress.
_EVEN_TURN = 8  # One in so many.
_MOST_PROGRESS = 400  # Beyond this the favour would not fit a float.


class Agenda(Generic[T]):
    def __init__(self, is_fair: bool = True) -> None:
        self._is_fair = is_fair
        self._queues: dict[tuple[int, Hashable], list[tuple[float, int, T]]] = defaultdict(list)
        self._turns: Counter[tuple[int, Hashable]] = Counter()
        self._newest_first = count(0, -1)
        self._takings = count(1)

    def __bool__(self) -> bool:
        return bool(self._queues)

    def add(self, task: T, progress: int, queue: Hashable, guess: float) -> None:
        place = min(progress, _MOST_PROGRESS), queue
        heappush(self._queues[place], (guess, next(self._newest_first), task))

    def take(self) -> T:
        favour = 1 if self._is_fair and not next(self._takings) % _EVEN_TURN else _FAVOUR
        place = min(self._queues, key=lambda each: (self._turns[each] + 1) / favour ** each[0])
        self._turns[place] += 1
        *_, task = heappop(self._queues[place])
        if not self._queues[place]:
            del self._queues[place]
        return task
