"""Where the hero could get if every doubt went the hero's way.

Each boulder is taken alone, the hero stops anywhere on ice, and monsters give way.
"""

from collections import Counter, deque
from collections.abc import Collection, Iterable
from math import inf

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.building.doors import Destination, destination
from sixrooms.rogue.level.cues import Cue, Verb
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import DOOR, FLOOR, GATE, LAVA, LOCKED_DOOR, PAINTS, Ground
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import MAX_SIDE, Door
from sixrooms.rogue.planning.bounds.means import Means, breaks_boulders
from sixrooms.rogue.planning.bounds.ranges import Ranges
from sixrooms.rogue.planning.effort import Work

_CELLS_IN_A_STEP = 2000


def landings(
    stage: Stage[Monster], beyond: Destination, strays: float = 0, unsure: Collection[Cell] = ()
) -> list[Cell]:
    """It is the nearest cell that is clear at the time, and boulders and monsters may take some."""

    def is_sure(cell: Cell) -> bool:
        return stage.is_clear(cell) and cell not in unsure and stage.ground_at(cell) is not DOOR

    floor = stage.chambers[beyond.room].walls.inside
    taken = strays + sum(map(floor.holds, (*stage.boulders, *stage.monsters)))
    centre = floor.nearest_to(beyond.near)
    for reach in (4, 32, 2 * MAX_SIDE):
        window = centre.around(reach).overlap(floor)
        cells = [cell for cell in window.cells() if centre.steps_to(cell) <= reach]
        if taken < len(clear := sorted(map(centre.steps_to, filter(is_sure, cells)))):
            return [cell for cell in cells if centre.steps_to(cell) <= clear[int(taken)]]
    return cells


class Roaming:
    """Each room's gaps may be crossed at as many cells as it has boulders that can get to one."""

    def __init__(
        self, game: Game, ranges: Ranges, means: Means, cues: list[tuple[int, Cue]]
    ) -> None:
        self.fills = {game.hero.cell: 0}  # For each cell reached, the gaps crossed in its room.
        self.unsure = {*game.stage.open_locks}  # An event or a switch might block these.
        self.loose: dict[int | None, float] = {}  # The boulders of rooms where no range holds.
        self._stage, self._means = (stage := game.stage), means
        self._waiting = {game.hero.cell}  # What is beside these may have changed.
        self._softened = set[Cell]()
        self._past_doors: dict[Cell, list[Cell]] = {}
        self._newcomers: dict[int, float] = dict.fromkeys(range(len(stage.chambers)), 0)
        for room, cue in cues:
            self._allow_for(room, cue)
        wedged = {
            it for it in ranges if len(ranges[it]) == 1 and stage.room_at(it) not in self.loose
        }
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

    def places_for(self, cell: Cell) -> list[Cell]:
        """Where something might end up that is put here, as it goes to the nearest footing."""
        stage = self._stage
        room = stage.room_at(cell) or 0
        built_on = {it for it in stage.chambers[room].walls.cells() if not stage.ground_at(it).word}
        others = 1 + self._means.strays + self._newcomers[room]
        return landings(stage, Destination(room, cell), others, self.unsure | built_on)

    def soften(self, cells: Iterable[Cell]) -> None:
        """They might become floor."""
        if new := set(cells) - self._softened:
            self._softened |= new
            self._waiting.update(it for cell in new for it in cell.neighbours() if it in self.fills)
            self._waiting.update(self._doors.keys() & self.fills.keys())

    def land_on(self, cells: Iterable[Cell]) -> None:
        for cell in cells:
            ground = self._stage.ground_at(cell)
            if ground.underfoot or ground.is_gap or ground is GATE or cell in self._softened:
                self.fills[cell] = 0
                self._waiting.add(cell)

    def spread(self, opened: Collection[str]) -> Work[None]:
        stage, fills, frontier, done = self._stage, self.fills, deque(self._waiting), 0
        self._waiting = set()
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
                if (ground is LAVA and self._means.cools_lava) or (
                    ahead in self._softened and ahead not in self._doors
                ):
                    ground = FLOOR
                if ground in (GATE, LOCKED_DOOR) and stage.labels[ahead] not in opened:
                    self._waiting.add(cell)
                elif self._admits(ahead, ground, cost := so_far + ground.is_gap):
                    fills[ahead] = cost
                    frontier.append(ahead)

    def _allow_for(self, room: int, cue: Cue) -> None:
        stage, times = self._stage, 1 if cue.happens_once else inf
        for deed in cue.deeds:
            rooms = [room] if deed.patch or deed.verb is Verb.PUT else []
            if deed.verb is Verb.REMOVE:
                rooms = [stage.room_at(cell) or 0 for cell in stage.beneath]
            for each in rooms:
                boulders = sum(map(stage.chambers[each].walls.holds, stage.boulders))
                self.loose.setdefault(each, boulders)
            if deed.patch and not PAINTS.get(deed.patch.ground, GATE).underfoot:
                self.unsure.update(deed.patch.area.cells())
            elif deed.verb is Verb.PUT and deed.thing:
                self._newcomers[room] += times
                self.loose[room] += times if deed.thing.kind is Kind.BOULDER else 0

    def _admits(self, cell: Cell, ground: Ground, cost: int) -> bool:
        if ground.is_gap:
            most = self.loose.get(self._stage.room_at(cell), self._most_fills.get(cell, 0))
            return self.fills.get(cell, cost + 1) > cost and cost <= most
        return cell in self._doors or (
            (ground.underfoot or ground is GATE) and cell not in self._wedged
        )

    def _beyond(self, cell: Cell, room: int, door: Door) -> list[Cell]:
        """The hero may also be left standing in the doorway."""
        stage = self._stage
        if cell not in self._past_doors:
            cells = self._past_doors[cell] = [*cell.neighbours()]
            if not stage.terms.hallways and (beyond := destination(stage.chambers, room, door)):
                others = self._means.strays + self._newcomers[beyond.room]
                cells += landings(stage, beyond, others, self.unsure)
            if stage.chambers[room].sealed:  # The hero goes by a monster that waits just inside.
                cells += self.places_for(cell)
        return self._past_doors[cell]
