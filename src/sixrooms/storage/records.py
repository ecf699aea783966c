"""A smaller game's best results as it plays. Trouble with the store never stops play.

The database is slow to import, so that waits for `load`, which comes after the first frame.
"""

from collections.abc import Callable

from sixrooms.errors import Refusal


class Records:
    """A level is known by the `repr` of what makes it that level, so an edit starts afresh."""

    def __init__(self, game: str, better: Callable[[int, int], int]) -> None:
        self.trouble = ""
        self._game = game
        self._better = better
        self._bests: dict[str, int] = {}

    def load(self) -> None:
        from sixrooms.storage.bests import best_results

        try:
            self._bests = best_results(self._game)
        except Refusal as error:
            self.trouble = str(error)

    def best(self, level: object) -> int | None:
        return self._bests.get(_fingerprint(level)) if self._bests else None

    def offer(self, level: object, result: int) -> int:
        """Gives the best result, now that this one is counted."""
        from sixrooms.storage.bests import record_result

        name = _fingerprint(level)
        best = self._bests[name] = self._better(result, self._bests.get(name, result))
        try:
            self._bests[name] = record_result(self._game, name, best, self._better)
            self.trouble = ""
        except Refusal as error:
            self.trouble = str(error)
        return self._bests[name]


def _fingerprint(level: object) -> str:
    from hashlib import sha256

    return sha256(repr(level).encode()).hexdigest()
