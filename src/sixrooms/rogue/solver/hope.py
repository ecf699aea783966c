"""Where the hero could get if every doubt went the hero's way. What is beyond that is hopeless."""

from collections import Counter, deque
from collections.abc import Collection, Iterable
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.locks import bearing, keys_missing
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.doors import destination
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import GATE, LEVER, LOCKED_DOOR, Ground
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED, Door
from sixrooms.rogue.solver.ranges import Ranges, could_cover, ranges_on


class Obstacle(NamedTuple):
    name: str
    room: int
    cell: Cell  # In that room.


def hoped_for(game: Game) -> set[Cell]:
    """Each boulder is taken alone, the hero stops anywhere on ice, and monsters give way."""
    ranges = ranges_on(game.stage)
    flood, closed = _Flood(game, ranges), {*game.stage.labels.values()}
    names = {CLEARED}
    while names:
        closed -= names
        flood.spread(closed)
        touched = (
            {each for cell in flood.fills for each in (cell, *cell.neighbours())}
            if closed
            else set()
        )
        names = {name for name in closed if _could_open(game, name, touched, ranges)}
    return set(flood.fills)


def obstacle(stage: Stage[Monster], reached: Collection[Cell], goals: set[Cell]) -> Obstacle | None:
    """The lock, or else the gap, that most plainly stands in the way."""

    def leads_on(cell: Cell) -> bool:
        return any(stage.is_open(each) and each not in reached for each in cell.neighbours())

    beside = {each for cell in reached for each in cell.neighbours() if each not in reached}
    edge = sorted(beside, key=lambda cell: (min(map(cell.steps_to, goals), default=0), cell))
    goal_rooms = {*map(stage.room_at, goals)}
    edge = [cell for cell in edge if stage.room_at(cell) in goal_rooms] or edge
    locks = [cell for cell in edge if stage.ground_at(cell) in (GATE, LOCKED_DOOR)]
    gaps = sorted((it for it in edge if stage.ground_at(it).is_gap), key=leads_on, reverse=True)
    others = [cell for cell in edge if cell in stage.boulders or stage.ground_at(cell).slides]
    if not (suspects := locks or gaps or others):
        return None
    ground = stage.ground_at(cell := suspects[0])
    name = "boulder" if cell in stage.boulders else ground.name
    if locks:
        name = f"{stage.labels[cell]} {'gate' if ground is GATE else 'door'}"
    walls = stage.chambers[room := stage.room_at(cell) or 0].walls
    return Obstacle(name, room, Cell(cell.row - walls.top, cell.col - walls.left))


class _Flood:
    """Each room's gaps may be crossed at as many cells as it has boulders that can get to one."""

    def __init__(self, game: Game, ranges: Ranges) -> None:
        self.fills = {game.hero.cell: 0}  # For each cell reached, the gaps crossed in its room.
        self._stage = stage = game.stage
        self._at_locks = {game.hero.cell}
        self._wedged = {boulder for boulder, cells in ranges.items() if len(cells) == 1}
        self._doors = {
            door.cell_in(chamber.walls): (room, door)
            for room, chamber in enumerate(stage.chambers)
            for door in chamber.doors
        }
        gaps = {cell for cell in set().union(*ranges.values()) if stage.ground_at(cell).is_gap}
        fillers = Counter(stage.room_at(it) for it in ranges if not gaps.isdisjoint(ranges[it]))
        self._most_fills = {gap: fillers[stage.room_at(gap)] for gap in gaps}

    def spread(self, closed: set[str]) -> None:
        stage, fills, frontier = self._stage, self.fills, deque(self._at_locks)
        while frontier:
            cell = frontier.popleft()
            door = self._doors.get(cell)
            so_far = 0 if door else fills[cell]
            for ahead in _beyond(stage, cell, *door) if door else cell.neighbours():
                if fills.get(ahead, so_far + 1) <= so_far:
                    continue
                ground = stage.ground_at(ahead)
                if ground in (GATE, LOCKED_DOOR) and stage.labels[ahead] in closed:
                    self._at_locks.add(cell)
                elif self._admits(ahead, ground, cost := so_far + ground.is_gap):
                    fills[ahead] = cost
                    frontier.append(ahead)

    def _admits(self, cell: Cell, ground: Ground, cost: int) -> bool:
        if ground.is_gap:
            return self.fills.get(cell, cost + 1) > cost and cost <= self._most_fills.get(cell, 0)
        return cell in self._doors or (
            (ground.underfoot or ground is GATE) and cell not in self._wedged
        )


def _beyond(stage: Stage[Monster], cell: Cell, room: int, door: Door) -> Iterable[Cell]:
    if stage.terms.hallways or not (beyond := destination(stage.chambers, room, door)):
        return cell.neighbours()
    floor = stage.chambers[beyond.room].walls.inside
    # The landing is on the nearest cell that is clear at the time, and boulders may take some.
    clear = sorted(beyond.near.steps_to(each) for each in floor.cells() if stage.is_clear(each))
    boulders = sum(map(floor.holds, stage.boulders))
    if boulders >= len(clear):
        return [*floor.cells(), *cell.neighbours()]
    return [each for each in floor.cells() if each.steps_to(beyond.near) <= clear[boulders]]


def _could_open(game: Game, name: str, touched: set[Cell], ranges: Ranges) -> bool:
    stage = game.stage
    keys = stage.cells_holding(lambda item: item.kind is Kind.KEY and item.name == name)
    levers = bearing(stage, name, LEVER)
    plates = {cell for cell, label in stage.plates.items() if label == name}
    weights = [
        cells
        for boulder, cells in ranges.items()
        if cells & plates and (boulder in touched or boulder in plates)
    ]
    return (
        keys_missing(game, name) <= len(touched.intersection(keys))
        or bool(levers and touched.issuperset(levers))
        or bool(plates and could_cover(plates, weights))
    )
