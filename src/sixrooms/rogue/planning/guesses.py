"""What is worth getting to, and how far a room's boulders seem to be from doing their work."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sized
from functools import partial
from itertools import product
from typing import NamedTuple

from sixrooms.grid.search import least_costs
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Rect
from sixrooms.rogue.level.ground import GATE, SIGN
from sixrooms.rogue.planning.bounds.means import trapdoors
from sixrooms.rogue.planning.effort import CELL_BYTES, Effort, area_of
from sixrooms.rogue.planning.world import Boulders, World

_FILL_COST = 8
_PLATE_COST = 4
_OUT_OF_RANGE = 15  # For a boulder that cannot get there unless another one stops it.
_MOST_CHORES = 40  # Of each kind, that a guess weighs.
_LARGEST_AREA = 5000  # On a larger level, a boulder's distance is as the crow flies.
_MOST_CELLS_KEPT = 200_000


class Chores(NamedTuple):
    """What one room's boulders could be for."""

    pushes_to: Callable[[Cell], dict[Cell, int]]
    walls: Rect
    plates: list[Cell]
    gaps: list[tuple[Cell, int]]  # Each with the number to fill on the way through it.

    def pushes_left(self, boulders: Boulders) -> int:
        here = [cell for cell in boulders if self.walls.holds(cell)]
        free, pushes = [cell for cell in here if cell not in self.plates], 0
        for plate in self.plates:
            if plate not in boulders and free:
                distance, boulder = min(zip(self._distances(plate, free), free, strict=True))
                pushes += _PLATE_COST + distance
                free.remove(boulder)
        return pushes + min(
            (
                _FILL_COST * fills + sum(sorted(self._distances(gap, here))[:fills])
                for gap, fills in self.gaps
            ),
            default=0,
        )

    def _distances(self, goal: Cell, boulders: list[Cell]) -> list[int]:
        pushes = self.pushes_to(goal)
        return [pushes.get(cell, _OUT_OF_RANGE + cell.steps_to(goal)) for cell in boulders]


class Guesser:
    """For one search, with what it has worked out."""

    def __init__(self, game: Game, effort: Effort) -> None:
        most = max(_MOST_CELLS_KEPT // area_of(game), 2)
        self._is_vast = area_of(game) > _LARGEST_AREA
        self.landmarks = effort.cached(_landmarks, 256, _bytes_of)
        self._gaps_ahead = effort.cached(self._find_gaps_ahead, 1024, _bytes_of)
        self._pushes_to = effort.cached(self._count_pushes_to, max(most, 256), _bytes_of)
        self._origins = effort.cached(_origins, min(most, 64), _bytes_of)
        self._fills_to = effort.cached(_fills_to, min(most, 256), _bytes_of)

    def chores_in(self, world: World, stand: Cell, unreached: set[Cell]) -> Chores | None:
        """For the room in which the hero could stand here. None if pushing seems to be idle."""
        stage, room = world.stage, world.zone_of(stand) or 0
        walls = stage.chambers[room].walls
        wanted = frozenset(filter(walls.holds, unreached))
        plates = [
            it for it, name in stage.plates.items() if walls.holds(it) and name in world.locks
        ]
        if not (wanted or plates or world.has_ice(room)):
            return None
        gaps = self._gaps_ahead(world, walls, wanted, stand)
        return Chores(partial(self._pushes_to, world, walls), walls, plates[:_MOST_CHORES], gaps)

    def _find_gaps_ahead(
        self, world: World, walls: Rect, wanted: frozenset[Cell], stand: Cell
    ) -> list[tuple[Cell, int]]:
        """Those that border the ground on which the hero stands."""
        if not (gaps := self._fills_to(world, walls, wanted)):
            return []
        ground_at = world.stage.ground_at
        near = joined_cells(stand, lambda it: walls.holds(it) and ground_at(it).underfoot)
        ahead = [(gap, fills) for gap, fills in gaps if not near.isdisjoint(gap.neighbours())]
        return sorted(ahead, key=lambda each: each[0].steps_to(stand))[:_MOST_CHORES]

    def _count_pushes_to(self, world: World, walls: Rect, goal: Cell) -> dict[Cell, int]:
        """For a boulder alone in the room."""
        origins = {} if self._is_vast else self._origins(world, walls)

        def pushes_onto(cell: Cell) -> list[tuple[Cell, int]]:
            is_sunk = cell != goal and world.stage.ground_at(cell).swallows_boulders
            return [(origin, 1 + _FILL_COST * is_sunk) for origin in origins.get(cell, ())]

        return least_costs([goal], pushes_onto)


def _bytes_of(table: Sized) -> int:
    return CELL_BYTES * len(table)


def _origins(world: World, walls: Rect) -> dict[Cell, list[Cell]]:
    """From where one push brings a boulder to each cell."""
    origins, ground_at = defaultdict(list), world.stage.ground_at
    for stand, way in product(walls.inside.cells(), DIRECTIONS):
        is_possible = ground_at(stand).underfoot and not ground_at(stand.step(way)).is_gap
        if is_possible and (path := world.rolled(frozenset(), (stand, way))):
            origins[path[-1]].append(stand.step(way))
    return origins


def _fills_to(world: World, walls: Rect, wanted: frozenset[Cell]) -> list[tuple[Cell, int]]:
    """For each gap, how many must be filled on the way from it to something that is wanted."""

    def onward(cell: Cell) -> Iterator[tuple[Cell, int]]:
        for ahead in filter(walls.holds, cell.neighbours()):
            ground = world.stage.ground_at(ahead)
            if ground.underfoot or ground.is_gap or ground is GATE:
                yield ahead, ground.is_gap

    fills = least_costs(sorted(wanted), onward)
    return [(cell, count) for cell, count in fills.items() if world.stage.ground_at(cell).is_gap]


def _landmarks(world: World) -> set[Cell]:
    stage = world.stage
    doors = (cell for chamber in stage.chambers for cell in chamber.door_cells())
    locks_and_levers = (cell for cell in stage.labels if stage.ground_at(cell) is not SIGN)
    spots = (cue.area.top_left for _, cue in world.cues if cue.area)
    things = stage.cells_holding(world.plot.wants)
    ways_down = *world.stairs, *trapdoors(stage)
    return {*doors, *things, *world.quarry, *locks_and_levers, *spots, *ways_down}
