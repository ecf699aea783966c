"""Where the hero can go on a whole level, and by which steps, without changing anything."""

from collections.abc import Iterator

from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.planning.effort import Work
from sixrooms.rogue.planning.world import Boulders, Move, Reach, World


def reaches(world: World, boulders: Boulders, hero: Cell) -> Iterator[Reach]:
    """The hero's own first."""
    starts, covered = [hero], set[Cell]()
    for start in starts:
        if start in covered:
            continue
        zone = world.zone_of(start)
        reach = world.reach(frozenset(it for it in boulders if world.zone_of(it) == zone), start)
        covered |= reach.cells.difference(reach.exits)
        for door in reach.exits:
            if world.is_eventful(door, landing := world.through(boulders, door)):
                reach = reach._replace(changes=[*reach.changes, *_steps_onto(door, reach)])
            else:
                starts.append(landing)
        yield reach


def walk(world: World, boulders: Boulders, hero: Cell, goal: Cell) -> Work[list[Move]]:
    came_by: dict[Cell, Move | None] = {hero: None}
    frontier = [hero]
    for cell in frontier:
        if goal in came_by:
            break
        yield
        for direction, step in world.steps(boulders, cell):
            end = step and world.through(boulders, step)
            if end and end not in came_by and not world.is_eventful(step or cell, end):
                came_by[end] = cell, direction
                if not world.leads_down(end):
                    frontier.append(end)
    steps = []
    while move := came_by[goal]:
        steps.append(move)
        goal = move[0]
    return steps[::-1]


def _steps_onto(door: Cell, reach: Reach) -> list[Move]:
    beside = (cell for cell in door.neighbours() if cell in reach.cells)
    return [(cell, cell.direction_to(door)) for cell in beside if cell not in reach.exits]
