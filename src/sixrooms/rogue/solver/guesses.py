"""What is worth getting to, and how far a room's boulders seem to be from doing their work."""

from collections import defaultdict, deque
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from sixrooms.rogue.engine.locks import bearing
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Rect
from sixrooms.rogue.level.ground import GATE, LOCKED_DOOR, SIGN
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.solver.world import Boulders, World

_FILL_COST = 8
_PLATE_COST = 4
_OUT_OF_RANGE = 15  # For a boulder that cannot get there unless another one stops it.


def landmarks(stage: Stage[Monster]) -> set[Cell]:
    doors = (cell for chamber in stage.chambers for cell in chamber.door_cells())
    keys = stage.cells_holding(lambda item: item.kind is Kind.KEY)
    guards = stage.monsters if CLEARED in stage.labels.values() else ()
    locks_and_levers = (cell for cell in stage.labels if stage.ground_at(cell) is not SIGN)
    return {*doors, *keys, *guards, *locks_and_levers}


class Chores(NamedTuple):
    """What one room's boulders could be for."""

    world: World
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
        pushes = _pushes_to(self.world, self.walls, goal)
        return [pushes.get(cell, _OUT_OF_RANGE + cell.steps_to(goal)) for cell in boulders]


def chores_in(world: World, stand: Cell, unreached: set[Cell]) -> Chores | None:
    """For the room in which the hero could stand here. None if pushing can gain nothing."""
    stage, room = world.stage, world.zone_of(stand) or 0
    walls = stage.chambers[room].walls
    wanted = frozenset(filter(walls.holds, unreached))
    plates = [
        cell
        for cell, name in stage.plates.items()
        if walls.holds(cell) and bearing(stage, name, GATE, LOCKED_DOOR)
    ]
    if not (wanted or plates or world.has_ice(room)):
        return None
    return Chores(world, walls, plates, _gaps_ahead(world, walls, wanted, stand))


@lru_cache(maxsize=1024)
def _gaps_ahead(
    world: World, walls: Rect, wanted: frozenset[Cell], stand: Cell
) -> list[tuple[Cell, int]]:
    """Those that border the ground on which the hero stands."""
    if not (gaps := _fills_to(world, walls, wanted)):
        return []
    near = joined_cells(stand, lambda it: walls.holds(it) and world.stage.ground_at(it).underfoot)
    return [(gap, fills) for gap, fills in gaps if not near.isdisjoint(gap.neighbours())]


@lru_cache(maxsize=256)
def _pushes_to(world: World, walls: Rect, goal: Cell) -> dict[Cell, int]:
    """For a boulder alone in the room."""
    pushes, frontier, origins = {goal: 0}, [goal], _origins(world, walls)
    for cell in frontier:
        for origin in origins.get(cell, ()):
            is_sunk = cell != goal and world.stage.ground_at(cell).swallows_boulders
            if (cost := pushes[cell] + 1 + _FILL_COST * is_sunk) < pushes.get(origin, cost + 1):
                pushes[origin] = cost
                frontier.append(origin)
    return pushes


@lru_cache(maxsize=64)
def _origins(world: World, walls: Rect) -> dict[Cell, list[Cell]]:
    """From where one push brings a boulder to each cell."""
    origins, ground_at = defaultdict(list), world.stage.ground_at
    for stand, way in product(walls.inside.cells(), DIRECTIONS):
        is_possible = ground_at(stand).underfoot and not ground_at(stand.step(way)).is_gap
        if is_possible and (path := world.rolled(frozenset(), (stand, way))):
            origins[path[-1]].append(stand.step(way))
    return origins


@lru_cache(maxsize=256)
def _fills_to(world: World, walls: Rect, wanted: frozenset[Cell]) -> list[tuple[Cell, int]]:
    """For each gap, how many must be filled on the way from it to something that is wanted."""
    fills, frontier = dict.fromkeys(wanted, 0), deque(sorted(wanted))
    while frontier:
        cell = frontier.popleft()
        for ahead in cell.neighbours():
            ground = world.stage.ground_at(ahead)
            cost = fills[cell] + ground.is_gap
            is_passable = ground.underfoot or ground.is_gap or ground is GATE
            if is_passable and walls.holds(ahead) and cost < fills.get(ahead, cost + 1):
                fills[ahead] = cost
                frontier.append(ahead)
    return [(cell, count) for cell, count in fills.items() if world.stage.ground_at(cell).is_gap]
