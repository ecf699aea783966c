"""Shortest walks across a level while its platforms stand still."""

from functools import cache

from sixrooms.grid.search import search, way_back
from sixrooms.platformer import rules
from sixrooms.platformer.level import PLATFORMS, WALL, Group, Level, Point, beside

_Raised = frozenset[Group]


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
        return end in self._cells and self._cells[end] in self._search(start, raised)

    def route(self, start: Point, end: Point, raised: _Raised) -> list[str]:
        """The steps of a shortest walk, which must exist. It keeps straight where it can."""
        distances: dict[int, int] = {}
        for cell, nearer in self._search(end, raised).items():  # It is as long either way.
            distances[cell] = distances.get(nearer, -1) + 1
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
        came_from = self._search(start, raised)
        return {
            point: len(way_back(came_from, cell)) - 1
            for point in self._landmarks
            if (cell := self._cells[point]) in came_from
        }

    def _search(self, start: Point, raised: _Raised) -> dict[int, int]:
        return search([self._cells[start]], self._neighbours(raised).__getitem__)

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
