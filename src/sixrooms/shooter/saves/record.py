"""The best score on one mission."""

from sixrooms.shooter.mission import Mission
from sixrooms.store.bests import Bests
from sixrooms.store.store import Store


def mission_key(mission: Mission) -> str:
    """What is flown, so that renaming the file or editing a comment keeps the score.

    Scores are stored under this text's hash, so its form is fixed for good.
    """
    grid = mission.grid
    parts = [f"({grid.sector_height}, {grid.zones}, {grid.sectors})"]
    parts += (
        f"({enemy.type}, {enemy.sector}, {enemy.zone}, {enemy.x}, {enemy.y}, "
        f"({enemy.direction[0]}, {enemy.direction[1]}), {enemy.speed})"
        for enemy in mission.enemies
    )
    return f"[{', '.join(parts)}]"


class Record:
    def __init__(self, store: Store, flown: Mission | str) -> None:
        """A part of the campaign goes by a name, and its scores are kept apart."""
        game = "shooter-campaign" if isinstance(flown, str) else "shooter"
        self._flown = flown if isinstance(flown, str) else mission_key(flown)
        self._bests = Bests(store, game, max)
        self._is_loaded = False
        self.best = 0

    @property
    def trouble(self) -> str:
        return self._bests.trouble

    def load(self) -> None:
        if not self._is_loaded:
            self._is_loaded = True
            self._bests.load()
            self.best = self._bests.best(self._flown) or 0

    def offer(self, points: int) -> bool:
        """Keeps the score if it is the best yet, and tells whether it was."""
        if points <= self.best:
            return False
        self.best = self._bests.offer(self._flown, points)
        return points == self.best
