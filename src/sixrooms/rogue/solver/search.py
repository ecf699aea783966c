"""A best-first search for the way off one level.

Only a push or a change is a move; walking is free. Each room has a queue of its own for each
amount of progress, and the queues take turns, so that rooms add to the work and do not multiply it.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from sixrooms.rogue.engine.carrying import win
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.locks import bearing, keys_missing
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Item, Monster
from sixrooms.rogue.level.faces import cells_showing
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import GATE, ICE, LOCKED_DOOR, SIGN, STAIRS
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.solver.hope import hoped_for
from sixrooms.rogue.solver.world import Boulders, Move, Reach, World

_SWITCH_COST = 12  # For pushing in another room, with nothing gained in this one.
_RISK_COST = 40  # For a fight or a trap.
_FILL_COST = 8
_DEPTH_COST = 0.4
_FAVOUR = 4  # How many more turns a queue gets for each step of progress.


class _Node(NamedTuple):
    world: World
    boulders: Boulders
    hero: Cell
    parent: "_Node | None" = None
    move: Move | None = None
    found: frozenset[object] = frozenset()  # The landmarks that have been reached on the way.
    cost: float = 0
    room: int | None = None  # Of the last push.
    is_pending: bool = False  # The move is a change that has yet to be played.


class Search:
    """`advance` it until it is `done`. Then `steps` is the way, or None if there is none."""

    def __init__(self, game: Game, keys_wanted: Collection[str] = ()) -> None:
        start = game.copy()
        start.rules = game.rules._replace(
            spring_trap=_spend_trap, arrive=_take_things, harm=_no_harm
        )
        self.done = False
        self.states = 0
        self.steps: list[Move] | None = None
        self.farthest: tuple[Stage[Monster], Collection[Cell]] = (
            start.stage.copy(),
            hoped_for(start),
        )
        self._keys_wanted = keys_wanted
        self._goals = {
            *cells_showing(game.stage.ground, STAIRS),
            *game.stage.cells_holding(_is_prize),
        }
        self._landmarks = _landmarks(game.stage) | self._goals
        self._worlds: dict[object, World] = {}
        self._seen: set[object] = set()
        self._queues: dict[tuple[int, int | None], list[tuple[float, int, _Node]]] = defaultdict(
            list
        )
        self._turns: Counter[tuple[int, int | None]] = Counter()
        self._most_found, self._order = -1, 0
        if root := self._settled(_Node(World(start), frozenset(), game.hero.cell), start):
            self._offer(root, None, 0)

    def advance(self) -> None:
        if not self._queues:
            self.done = True
            return None
        place = min(
            self._queues, key=lambda each: (self._turns[each] + 1) / _FAVOUR ** min(each[0], 400)
        )
        node: _Node | None = heappop(self._queues[place])[2]
        self._turns[place] += 1
        if not self._queues[place]:
            del self._queues[place]
        assert node
        if node.is_pending and node.move:
            game = node.world.after(node.boulders, node.move)
            if game.outcome is Outcome.WON:
                return self._finish(node, None)
            node = self._settled(node, game)
        if node:
            self._expand(node)
        return None

    def _settled(self, node: _Node, game: Game) -> _Node | None:
        """The node for a game that the engine has changed, unless it is hopeless."""
        boulders, hero, world = game.stage.boulders, game.hero.cell, World(game)
        signature = world.signature()
        if (signature, boulders, hero) in self._seen:
            return None
        self._seen.add((signature, boulders, hero))
        is_poorer = node.parent is None or len(boulders) < len(node.boulders)
        if is_poorer and self._goals.isdisjoint(hoped_for(game)):
            return None
        world = self._worlds.setdefault(signature, world)
        return node._replace(world=world, boulders=boulders, hero=hero, is_pending=False)

    def _expand(self, node: _Node) -> None:
        world, boulders = node.world, node.boulders
        reaches = _reaches(world, boulders, node.hero)
        first = next(reaches)
        if (state := (id(world), boulders, hash(first.cells))) in self._seen:
            return None
        self._seen.add(state)
        self.states += 1
        everywhere = [first, *reaches]
        cells = frozenset().union(*(reach.cells for reach in everywhere))
        has_keys = all(not keys_missing(world.game, name) for name in self._keys_wanted)
        stairs = [cell for cell in self._goals & cells if world.stage.ground_at(cell) is STAIRS]
        if stairs and has_keys:
            return self._finish(node, min(stairs))
        changes = [move for reach in everywhere for move in reach.changes]
        in_touch = cells.union(cell.step(way) for cell, way in changes)
        found = (
            node.found
            | self._landmarks & in_touch
            | {("plate", each) for each in world.stage.plates if each in boulders}
        )
        if len(found) > len(node.found):
            node = node._replace(found=found, room=None, cost=0)
        if len(found) > self._most_found:
            self._most_found, world.stage.boulders = len(found), boulders
            self.farthest = world.stage.copy(), cells
        for move in changes:
            target = move[0].step(move[1])
            is_risky = target in world.stage.monsters or target in world.stage.traps
            cost = node.cost + _RISK_COST * is_risky
            self._offer(
                _Node(world, boulders, node.hero, node, move, found, cost, node.room, True),
                -1 - is_risky,
                cost,
            )
        for reach in everywhere:
            if reach.pushes:
                self._offer_pushes(node, reach.pushes, cells, in_touch)
        return None

    def _offer_pushes(
        self, node: _Node, pushes: list[Move], cells: frozenset[Cell], in_touch: frozenset[Cell]
    ) -> None:
        world, boulders, stage = node.world, node.boulders, node.world.stage
        room = stage.room_at(pushes[0][0]) or 0
        walls = stage.chambers[room].walls
        wanted = frozenset(cell for cell in self._landmarks - in_touch if walls.holds(cell))
        plates = [
            cell
            for cell, name in stage.plates.items()
            if walls.holds(cell) and bearing(stage, name, GATE, LOCKED_DOOR)
        ]
        if not (
            wanted
            or plates
            or any(
                ICE.code in row[walls.left : walls.right]
                for row in stage.ground[walls.top : walls.bottom]
            )
        ):
            return  # There is nothing left to gain in this room.
        gaps = [
            (cell, fills)
            for cell, fills in _fills_to(world, walls, wanted)
            if not cells.isdisjoint(cell.neighbours())
        ]
        cost = node.cost + _DEPTH_COST + _SWITCH_COST * (node.room not in (None, room))
        for move in pushes:
            if not (path := world.rolled(boulders, move)):
                continue
            start, end = move[0].step(move[1]), path[-1]
            moved = boulders - {start} | {end}
            here = [cell for cell in moved if walls.holds(cell)]
            guess = cost + _distance(here, plates, gaps)
            if end in plates or stage.ground_at(end).swallows_boulders or start in stage.traps:
                self._offer(
                    _Node(world, boulders, node.hero, node, move, node.found, cost, room, True),
                    room,
                    guess,
                )
            elif (id(world), moved, start) not in self._seen:
                self._seen.add((id(world), moved, start))
                self._offer(
                    _Node(world, moved, start, node, move, node.found, cost, room), room, guess
                )

    def _offer(self, node: _Node, queue: int | None, guess: float) -> None:
        self._order -= 1
        heappush(
            self._queues[len(node.found) - 3 * (queue == -2), queue], (guess, self._order, node)
        )

    def _finish(self, last: _Node, stairs: Cell | None) -> None:
        steps = _walk(last, stairs) if stairs else []
        while last.parent and last.move:
            steps[:0] = [*_walk(last.parent, last.move[0]), last.move]
            last = last.parent
        self.steps, self.done = steps, True


def _reaches(world: World, boulders: Boulders, hero: Cell) -> Iterator[Reach]:
    starts, covered = [hero], set[Cell]()
    for start in starts:
        if start not in covered:
            zone = world.zone_of(start)
            if start in world.eventful and start != hero:
                continue
            reach = world.reach(
                frozenset(each for each in boulders if world.zone_of(each) == zone), start
            )
            covered |= reach.cells.difference(reach.exits)
            landings = {cell: world.through(boulders, cell) for cell in reach.exits}
            starts += landings.values()
            doors = {cell for cell, landing in landings.items() if landing in world.eventful}
            arrivals = [
                (cell, way)
                for door in doors
                for cell in door.neighbours()
                if cell in reach.cells
                for way in [cell.direction_to(door)]
            ]
            yield reach._replace(changes=reach.changes + arrivals) if arrivals else reach


def _walk(node: _Node, goal: Cell) -> list[Move]:
    world, boulders = node.world, node.boulders
    came_by: dict[Cell, Move | None] = {node.hero: None}
    frontier = [node.hero]
    for cell in frontier:
        for direction, end in world.steps(boulders, cell):
            if (
                end
                and (end := world.through(boulders, end)) not in came_by
                and end not in world.eventful
            ):
                came_by[end] = cell, direction
                frontier.append(end)
    steps = []
    while move := came_by[goal]:
        steps.append(move)
        goal = move[0]
    return steps[::-1]


def _landmarks(stage: Stage[Monster]) -> set[Cell]:
    doors = (cell for chamber in stage.chambers for cell in chamber.door_cells())
    keys = stage.cells_holding(lambda item: item.kind is Kind.KEY)
    guards = stage.monsters if CLEARED in stage.labels.values() else ()
    return {
        *doors,
        *keys,
        *guards,
        *(cell for cell in stage.labels if stage.ground_at(cell) is not SIGN),
    }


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


def _distance(boulders: list[Cell], plates: list[Cell], gaps: list[tuple[Cell, int]]) -> int:
    """A guess at the pushes that are left."""
    free = [cell for cell in boulders if cell not in plates] or boulders
    to_plates = sum(min(map(plate.steps_to, free)) + 4 for plate in plates if plate not in boulders)
    return to_plates + min(
        (_FILL_COST * fills + min(map(gap.steps_to, free)) for gap, fills in gaps), default=0
    )


def _is_prize(item: Item) -> bool:
    return item.kind is Kind.AMULET


def _take_things(game: Game, _: Cell) -> None:
    for item in game.stage.take_items(game.hero.cell):
        if item.kind is Kind.KEY:
            game.hero.pack.append(item)
        elif _is_prize(item):
            win(game)


def _spend_trap(game: Game) -> None:
    del game.stage.traps[game.hero.cell]


def _no_harm(*_: object) -> None:
    pass
