"""The fewest moves in which the player has won each level. Play goes on if they cannot be kept.

The store is slow to import, so that waits until the first frame has been drawn.
"""

from sixrooms.platformer.level import Level

_GAME = "platformer"


class Records:
    def __init__(self) -> None:
        self.trouble: str | None = None
        self._bests: dict[str, int] = {}

    def load(self) -> None:
        from sixrooms.storage.bests import best_results
        from sixrooms.storage.database import StorageError

        try:
            self._bests = best_results(_GAME)
        except StorageError as error:
            self.trouble = str(error)

    def best(self, level: Level) -> int | None:
        return self._bests.get(_fingerprint(level)) if self._bests else None

    def record(self, level: Level, moves: int) -> None:
        from sixrooms.storage.bests import record_result
        from sixrooms.storage.database import StorageError

        name = _fingerprint(level)
        self._bests[name] = min(moves, self._bests.get(name, moves))
        try:
            self._bests[name] = record_result(_GAME, name, self._bests[name], min)
        except StorageError as error:
            self.trouble = str(error)


def _fingerprint(level: Level) -> str:
    """Changes with the puzzle, and not with its file's name, spacing or order of objects."""
    from hashlib import sha256

    puzzle = (
        level.board.rows,
        level.start,
        level.exit,
        sorted(level.switches.items()),
        sorted(level.keys.items()),
        sorted(level.raised_at_start),
    )
    return sha256(repr(puzzle).encode()).hexdigest()
