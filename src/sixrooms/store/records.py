"""A smaller game's best results as it plays. Trouble with the store never stops play.

The database is slow to import, so that waits for `load`, which comes after the first frame.
"""

from collections.abc import Callable

from sixrooms.errors import Refusal


class Records:
    """A level is known by its key: a text that its game spells out, and never spells otherwise."""

    def __init__(self, game: str, better: Callable[[int, int], int]) -> None:
        self.trouble = ""
        self._game = game
        self._better = better
        self._bests: dict[str, int] = {}
        self._earned: set[str] = set()

    def load(self) -> None:
        from sixrooms.store.bests import best_results

        try:
            self._bests = best_results(self._game)
        except Refusal as error:
            self.trouble = str(error)

    def best(self, key: str) -> int | None:
        return self._bests.get(_fingerprint(key)) if self._bests else None

    def offer(self, key: str, result: int) -> int:
        """Gives the best result, now that this one is counted."""
        name = _fingerprint(key)
        self._bests[name] = self._better(result, self._bests.get(name, result))
        self._earned.add(name)
        self.store()
        return self._bests[name]

    def store(self) -> None:
        """Stores all of this sitting's results, since the file may have changed under it."""
        from sixrooms.store.bests import record_result

        try:
            for name in self._earned:
                self._bests[name] = record_result(self._game, name, self._bests[name], self._better)
                self.trouble = ""
        except Refusal as error:
            self.trouble = str(error)


def _fingerprint(key: str) -> str:
    from hashlib import sha256

    return sha256(key.encode()).hexdigest()
