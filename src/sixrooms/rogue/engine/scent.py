"""The way to a goal, for every monster that wants it this turn."""

from collections import defaultdict

from sixrooms.rogue.content.kinds import SOLID
from sixrooms.rogue.content.monsters import Trait
from sixrooms.rogue.engine.pack import is_warded
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster, Mood
from sixrooms.rogue.level.geometry import Cell

_DETOUR = 4  # The extra steps that a monster will take to get round another.
_LONG_DETOUR = 40  # And round one that is not going to move out of the way.
_MOST_CELLS = 4000  # More than the course's largest level has; it bounds a turn on a huge one.


class Scent:
    """Distances from the goal, spread only as far as the farthest monster that has asked."""

    def __init__(self, stage: Stage, goal: Cell) -> None:
        self._stage = stage
        self._distances: dict[tuple[int, int], int] = {goal: 0}
        self._waves: defaultdict[int, list[tuple[int, int]]] = defaultdict(list, {0: [goal]})

    def steps_from(self, cell: Cell) -> list[Cell] | None:
        """The neighbours that are nearer the goal, best first; None if there is no way."""
        distances = self._distances
        while cell not in distances:
            if not self._waves or len(distances) > _MOST_CELLS:
                return None
            self._spread()
        here = distances[cell]
        nearer = [step for step in cell.neighbours() if distances.get(step, here) < here]
        return sorted(nearer, key=distances.__getitem__)

    def _spread(self) -> None:
        # Plain tuples and few calls: this loop is most of a turn's work.
        stage, distances, waves = self._stage, self._distances, self._waves
        tiles, monsters, items = stage.tiles, stage.monsters, stage.items
        rows, cols = len(tiles), len(tiles[0])
        wave = min(waves)
        for row, col in waves.pop(wave):
            for step in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
                if step in distances or not (0 <= step[0] < rows and 0 <= step[1] < cols):
                    continue
                if tiles[step[0]][step[1]] in SOLID:
                    continue
                distances[step] = wave + 1
                if step not in items or not is_warded(stage, Cell(*step)):
                    detour = _detour(monsters[Cell(*step)]) if step in monsters else 0
                    waves[wave + 1 + detour].append(step)


def _detour(blocker: Monster) -> int:
    stays = blocker.mood in (Mood.ASLEEP, Mood.HELD) or blocker.has(Trait.ROOTED)
    return _LONG_DETOUR if stays else _DETOUR
