"""Shortest walks across a level while its platforms stand still."""

from collections import defaultdict
from functools import cache

from sixrooms.grid.cells import Cells, Grid, union
from sixrooms.grid.flood import Flood
from sixrooms.platformer import rules
from sixrooms.platformer.level import EAST, SOUTH, Direction, Group, Level, Point, beside

_Raised = frozenset[Group]


class Walks:
    """It is the edge between two tiles that stops a step, whichever way it is crossed.

    So the grid has a cell for each edge as well as for each tile, and a step takes two.
    """

    def __init__(self, level: Level) -> None:
        self._board = board = level.board
        self._grid = Grid(2 * board.width)
        self._landmarks = {it: self._cell(it) for it in (level.exit, *level.keys, *level.switches)}
        self._tiles = union(self._cell(point) for point, _ in board.tiles())
        # Edges between like tiles are open or shut together, so the rules are asked about one.
        alike: dict[tuple[str, Direction, str], list[Point]] = defaultdict(list)
        for point, tile in board.tiles():
            for side in EAST, SOUTH:
                alike[tile, side, board.tile(beside(point, side))].append(point)
        self._edges = [
            (points[0], side, union(self._cell(point, side) for point in points))
            for (_, side, _), points in alike.items()
        ]
        # Cached for each instance, so that what is remembered goes when the level does.
        self.landmarks_from = cache(self._landmarks_from)
        self._ground = cache(self._find_ground)

    def route(self, start: Point, end: Point, raised: _Raised) -> list[str] | None:
        """The steps of a shortest walk, if there is one. It keeps straight where it can."""
        flood, point = self._flood(end, raised), start
        steps: list[str] = []
        while away := flood.steps_to(self._cell(point)):
            nearer, choices = flood.within(away - 1), (*steps[-1:], *rules.STEPS)
            steps.append(next(it for it in choices if self._cell(point, rules.STEPS[it]) & nearer))
            point = beside(point, rules.STEPS[steps[-1]])
        return steps if point == end else None

    def _landmarks_from(self, start: Point, raised: _Raised) -> dict[Point, int]:
        """Each key, switch or exit that can be walked to, and how many steps away it is."""
        flood = self._flood(start, raised)
        found = {point: flood.steps_to(cell) for point, cell in self._landmarks.items()}
        return {point: away // 2 for point, away in found.items() if away is not None}

    def _flood(self, start: Point, raised: _Raised) -> Flood:
        return Flood(self._grid, self._cell(start), self._ground(raised))

    def _find_ground(self, raised: _Raised) -> Cells:
        return self._tiles | union(
            edges
            for point, side, edges in self._edges
            if not rules.obstacle(self._board, raised, point, side)
        )

    def _cell(self, point: Point, side: Direction = (0, 0)) -> Cells:
        """Of a tile, or of its edge on one side."""
        return 1 << self._grid.number((2 * point[1] + side[1], 2 * point[0] + side[0]))
