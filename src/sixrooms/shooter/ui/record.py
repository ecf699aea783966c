"""The best score on one mission."""

from sixrooms.shooter.mission import Mission
from sixrooms.storage.records import Records


class Record:
    def __init__(self, mission: Mission) -> None:
        grid, enemies, _ = mission
        # What is flown, so that renaming the file or editing a comment keeps the score.
        self._flown = [tuple(grid), *map(tuple, enemies)]
        self._records = Records("shooter", max)
        self.best = 0

    @property
    def trouble(self) -> str:
        return self._records.trouble

    def load(self) -> None:
        self._records.load()
        self.best = self._records.best(self._flown) or 0

    def offer(self, points: int) -> bool:
        """Keeps the score if it is the best yet, and tells whether it was."""
        if points <= self.best:
            return False
        self.best = self._records.offer(self._flown, points)
        return points == self.best
