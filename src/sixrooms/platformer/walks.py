"""Shortest walks across a level while its platforms stand still."""

from functools import cache

from sixrooms.platformer import rules
from sixrooms.platformer.level import PLATFORMS, WALL, Group, Level, Point, beside

_Raised = frozenset[Group]
_UNREACHED = -1


class Walks:
    """Remembers what it works out. Cells are numbered, since lists are faster than dicts."""

    def __init__(self, level: Level) -> None:
        self._board = level.board
        self._landmarks = [level.exit, *level.keys, *level.switches]
        self._points = [point for point, tile in level.board.tiles() if tile != WALL]
        self._cells = {point: cell for cell, point in enumerate(self._points)}
        self._groups_near = [self._groups_around(point) for point in self._points]
        # Cached for each instance, so that what is remembered goes when the level does.
        self.landmarks_from = cache(self._landmarks_from)
        self._neighbours = cache(self._find_neighbours)
        self._neighbours_of = cache(self._find_neighbours_of)

    def reaches(self, start: Point, end: Point, raised: _Raised) -> bool:
        return end in self._cells and self._distances(start, raised)[self._cells[end]] != _UNREACHED

    def route(self, start: Point, end: Point, raised: _Raised) -> list[str]:
        """The steps of a shortest walk, which must exist. It keeps straight where it can."""
        distances = self._distances(end, raised)  # A walk is as long one way as the other.
        steps: list[str] = []
        point = start
        while point != end:
            step = next(
                step
                for step in (*steps[-1:], *rules.STEPS)
                if not rules.obstacle(self._board, raised, point, rules.STEPS[step])
                and distances[self._cells[beside(point, rules.STEPS[step])]]
                < distances[self._cells[point]]
            )
            steps.append(step)
            point = beside(point, rules.STEPS[step])
        return steps

    def _landmarks_from(self, start: Point, raised: _Raised) -> dict[Point, int]:
        """Each key, switch or exit that can be walked to, and how many steps away it is."""
        distances = self._distances(start, raised)
        found = [(point, distances[self._cells[point]]) for point in self._landmarks]
        return {point: distance for point, distance in found if distance != _UNREACHED}

    def _distances(self, start: Point, raised: _Raised) -> list[int]:
        neighbours = self._neighbours(raised)
        distances = [_UNREACHED] * len(self._points)
        distances[self._cells[start]] = 0
        queue = [self._cells[start]]
        for cell in queue:
            onward = distances[cell] + 1
            for neighbour in neighbours[cell]:
                if distances[neighbour] == _UNREACHED:
                    distances[neighbour] = onward
                    queue.append(neighbour)
        return distances

    def _find_neighbours(self, raised: _Raised) -> list[list[int]]:
        # Only the platforms around a cell bear on it, so most answers are already known.
        return [
            self._neighbours_of(point, raised & near)
            for point, near in zip(self._points, self._groups_near, strict=True)
        ]

    def _find_neighbours_of(self, point: Point, raised: _Raised) -> list[int]:
        return [
            self._cells[beside(point, direction)]
            for direction in rules.STEPS.values()
            if not rules.obstacle(self._board, raised, point, direction)
        ]

    def _groups_around(self, point: Point) -> frozenset[Group]:
        around = [point, *(beside(point, direction) for direction in rules.STEPS.values())]
        return frozenset(
            PLATFORMS[tile] for tile in map(self._board.tile, around) if tile in PLATFORMS
        )
