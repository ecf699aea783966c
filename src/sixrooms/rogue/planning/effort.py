"""Work that can be paused, and a reckoning of the memory that it holds.

The sizes are estimates that err on the high side, so a limit means the same on every platform.
"""

from collections.abc import Callable, Generator
from functools import lru_cache
from typing import TypeVar, cast

from sixrooms.rogue.engine.game import Game

T = TypeVar("T")

Work = Generator[None, None, T]  # It yields often, and returns its result.

MEGABYTES = 500
CELL_BYTES = 180  # For a cell in a set or a table.
_PROGRAM_BYTES = 70_000_000


class Effort:
    def __init__(self, megabytes: int = MEGABYTES) -> None:
        self.states = 0
        self.bytes = _PROGRAM_BYTES
        self.kept_bytes = 0  # What outlives the work that made it.
        self._most_bytes = megabytes * 1_000_000

    def metered(self, work: Work[T]) -> Work[T]:
        """What it holds is free again when it ends, or is closed."""
        held = 0
        try:
            while True:
                before = self.bytes
                try:
                    next(work)
                except StopIteration as stop:
                    return cast(T, stop.value)
                finally:
                    held += self.bytes - before
                yield
        finally:
            before = self.bytes
            work.close()
            self.bytes = before - held

    def has_spent(self, share: float = 1) -> bool:
        return self.bytes + self.kept_bytes > self._most_bytes * share

    def cached(
        self, function: Callable[..., T], most: int, size_of: Callable[[T], int]
    ) -> Callable[..., T]:
        """Keeps the latest results, and counts them while their number grows."""
        kept = 0

        @lru_cache(maxsize=most)
        def counted(*arguments: object) -> T:
            nonlocal kept
            result = function(*arguments)
            if kept < most:
                kept, self.bytes = kept + 1, self.bytes + 300 + size_of(result)
            return result

        return counted


def area_of(game: Game) -> int:
    return len(game.stage.ground) * len(game.stage.ground[0])


def bytes_of(game: Game) -> int:
    """For a copy on which a turn has been played."""
    stage = game.stage
    things = len(stage.items) + len(stage.monsters) + len(game.hero.belongings)
    cells = len(stage.traps) + len(stage.gas) + len(stage.boulders)
    return 3000 + 500 * things + 80 * (cells + len(stage.ground)) + 2 * area_of(game)
