"""Where the hero could get if every doubt went the hero's way. What is beyond that is hopeless."""

from collections import Counter, deque
from collections.abc import Callable, Collection
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.locks import bearing, keys_missing
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.doors import Destination, destination
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import FLOOR, GATE, LAVA, LEVER, LOCKED_DOOR, Ground
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED, MAX_SIDE, Door
from sixrooms.rogue.solver.effort import Work
from sixrooms.rogue.solver.means import Means, breaks_boulders
from sixrooms.rogue.solver.ranges import Ranges, could_cover, ranges_on

_MOST_GOALS_WEIGHED = 8
_CELLS_IN_A_STEP = 2000


class Obstacle(NamedTuple):
    name: str
    room: int
    cell: Cell  # In that room.


def hoped_for(game: Game, means: Means) -> Work[set[Cell]]:
    """Each boulder is taken alone, the hero stops anywhere on ice, and monsters give way."""
    ranges = yield from ranges_on(game.stage, can_jam=not breaks_boulders(game))
    flood, closed = _Flood(game, ranges, means), {*game.stage.labels.values()}
    names = {CLEARED}
    while names:
        closed -= names
        yield from flood.spread(closed)
        names = set()
        for name in closed:
            if _could_open(game, name, flood.touches, ranges):
                names.add(name)
            yield
    return set(flood.fills)


def landings(stage: Stage[Monster], beyond: Destination, strays: float = 0) -> list[Cell]:
    """It is the nearest cell that is clear at the time, and boulders and monsters may take some."""
    floor = stage.chambers[beyond.room].walls.inside
    taken = strays + sum(map(floor.holds, (*stage.boulders, *stage.monsters)))
    centre = floor.nearest_to(beyond.near)
    for reach in (4, 32, 2 * MAX_SIDE):
        top, left, bottom, right = centre.around(reach)
        window = Rect(*floor.nearest_to(Cell(top, left)), *floor.nearest_to(Cell(bottom, right)))
        cells = [cell for cell in window.cells() if centre.steps_to(cell) <= reach]
        if taken < len(clear := sorted(map(centre.steps_to, filter(stage.is_clear, cells)))):
            return [cell for cell in cells if centre.steps_to(cell) <= clear[int(taken)]]
    return cells


def obstacle(stage: Stage[Monster], reached: Collection[Cell], goals: set[Cell]) -> Obstacle | None:
    """The lock, or else the gap, that most plainly stands in the way."""

    def leads_on(cell: Cell) -> bool:
        return any(stage.is_open(each) and each not in reached for each in cell.neighbours())

    beside = {each for cell in reached for each in cell.neighbours() if each not in reached}
    some = sorted(goals)[:_MOST_GOALS_WEIGHED]
    edge = sorted(beside, key=lambda cell: (min(map(cell.steps_to, some), default=0), cell))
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

    def __init__(self, game: Game, ranges: Ranges, means: Means) -> None:
        self.fills = {game.hero.cell: 0}  # For each cell reached, the gaps crossed in its room.
        self._stage, self._means = (stage := game.stage), means
        self._at_locks = {game.hero.cell}
        wedged = {boulder for boulder, cells in ranges.items() if len(cells) == 1}
        self._wedged = set() if breaks_boulders(game) else wedged
        self._doors = {
            door.cell_in(chamber.walls): (room, door)
            for room, chamber in enumerate(stage.chambers)
            for door in chamber.doors
        }
        shared = {*ranges.values()}
        gaps = {cell for cell in set().union(*shared) if stage.ground_at(cell).is_gap}
        filling = {cells for cells in shared if not gaps.isdisjoint(cells)}
        fillers = Counter(stage.room_at(it) for it in ranges if ranges[it] in filling)
        self._most_fills = {gap: fillers[stage.room_at(gap)] for gap in gaps}

    def touches(self, cell: Cell) -> bool:
        return any(each in self.fills for each in (cell, *cell.neighbours()))

    def spread(self, closed: set[str]) -> Work[None]:
        stage, fills, frontier, done = self._stage, self.fills, deque(self._at_locks), 0
        while frontier:
            cell, done = frontier.popleft(), done + 1
            door = self._doors.get(cell)
            if door or not done % _CELLS_IN_A_STEP:
                yield
            so_far = 0 if door else fills[cell]
            for ahead in self._beyond(cell, *door) if door else cell.neighbours():
                if fills.get(ahead, so_far + 1) <= so_far:
                    continue
                ground = stage.ground_at(ahead)
                if ground is LAVA and self._means.cools_lava:
                    ground = FLOOR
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

    def _beyond(self, cell: Cell, room: int, door: Door) -> list[Cell]:
        """The hero may also be left standing in the doorway."""
        stage = self._stage
        if stage.terms.hallways or not (beyond := destination(stage.chambers, room, door)):
            return [*cell.neighbours()]
        return [*cell.neighbours(), *landings(stage, beyond, self._means.strays)]


def _could_open(game: Game, name: str, touches: Callable[[Cell], bool], ranges: Ranges) -> bool:
    stage = game.stage
    keys = stage.cells_holding(lambda item: item.kind is Kind.KEY and item.name == name)
    levers = bearing(stage, name, LEVER)
    plates = {cell for cell, label in stage.plates.items() if label == name}
    useful = {cells for cells in {*ranges.values()} if not plates.isdisjoint(cells)}
    weights = [
        cells
        for boulder, cells in ranges.items()
        if cells in useful and (boulder in plates or touches(boulder))
    ]
    return (
        keys_missing(game, name) <= sum(map(touches, keys))
        or bool(levers and all(map(touches, levers)))
        or bool(plates and could_cover(plates, weights))
    )
