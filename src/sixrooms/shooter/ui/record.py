"""The best score on one mission. Trouble with the store is remembered, and never stops play."""

from sixrooms.errors import Refusal
from sixrooms.shooter.mission import Mission

_GAME = "shooter"


class Record:
    """The store is imported only when it is used, which is after the first frame."""

    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self.best = 0
        self.trouble = ""

    def load(self) -> None:
        from sixrooms.storage.bests import best_results

        try:
            self.best = best_results(_GAME).get(self._key(), 0)
        except Refusal as error:
            self.trouble = str(error)

    def offer(self, points: int) -> bool:
        """Keeps the score if it is the best yet, and tells whether it was."""
        if points <= self.best:
            return False
        from sixrooms.storage.bests import record_result

        self.best = points
        try:
            self.best = record_result(_GAME, self._key(), points, max)
            self.trouble = ""
        except Refusal as error:
            self.trouble = str(error)
        return points == self.best

    def _key(self) -> str:
        """Follows what is flown: renaming the file or editing a comment keeps the score."""
        import hashlib

        grid, enemies, _ = self._mission
        flown = [tuple(grid), *map(tuple, enemies)]
        return hashlib.sha256(repr(flown).encode()).hexdigest()
