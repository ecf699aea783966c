"""A best-first search for the way off one level. Only a push or a change is a move."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.locks import keys_carried
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.faces import cells_showing
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import STAIRS
from sixrooms.rogue.solver.agenda import Agenda
from sixrooms.rogue.solver.guesses import Chores, chores_in, landmarks
from sixrooms.rogue.solver.hope import hoped_for
from sixrooms.rogue.solver.sandbox import harmless, is_prize
from sixrooms.rogue.solver.walks import reaches, walk
from sixrooms.rogue.solver.world import Boulders, Move, Reach, World

_SWITCH_COST = 12  # For pushing in another room, with nothing gained in this one.
_PUSH_COST = 0.4
_RISK_COST = 40  # For a fight or a trap,
_RISK_SETBACK = 3  # which also waits as if it had made this much less progress.


class Aim(NamedTuple):
    """The prize will always do."""

    stairs: bool = True
    keys: frozenset[str] = frozenset()  # To be carried down the stairs.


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

    def then(self, move: Move, cost: float, room: int | None) -> "_Node":
        return _Node(self.world, self.boulders, self.hero, self, move, self.found, cost, room, True)

    def steps_to(self, goal: Cell) -> list[Move]:
        return walk(self.world, self.boulders, self.hero, goal)


class Search:
    """`advance` it until it is `done`. Then `steps` is the way, or None if there is none."""

    def __init__(self, game: Game, aim: Aim) -> None:
        self.states = 0
        self.steps: list[Move] | None = None
        self.farthest: tuple[Stage[Monster], Collection[Cell]] = game.stage.copy(), hoped_for(game)
        self._aim = aim
        self._stairs = set(cells_showing(game.stage.ground, STAIRS) if aim.stairs else ())
        self.goals = self._stairs.union(game.stage.cells_holding(is_prize))
        self._landmarks = landmarks(game.stage) | self.goals
        self._worlds: dict[object, World] = {}
        self._seen: set[object] = set()
        self._agenda: Agenda[_Node] = Agenda()
        self._most_found = -1
        if not self.goals.isdisjoint(self.farthest[1]):
            world = World(harmless(game))
            self._worlds[world.signature()] = world
            self._agenda.add(_Node(world, game.stage.boulders, game.hero.cell), 0, None, 0)

    @property
    def done(self) -> bool:
        return self.steps is not None or not self._agenda

    def advance(self) -> None:
        node = self._agenda.take()
        if not (node.is_pending and node.move):
            self._expand(node)
        elif (game := node.world.after(node.boulders, node.move)).outcome is Outcome.WON:
            self.steps = _way_to(node)
        elif settled := self._settled(node, game):
            self._expand(settled)

    def _is_new(self, *state: object) -> bool:
        is_new = state not in self._seen
        self._seen.add(state)
        return is_new

    def _settled(self, node: _Node, game: Game) -> _Node | None:
        """The node for a game that the engine has changed, unless it is hopeless."""
        boulders, hero, world = game.stage.boulders, game.hero.cell, World(game)
        if not self._is_new(signature := world.signature(), boulders, hero):
            return None
        if len(boulders) < len(node.boulders):
            self.states += 1
            if self.goals.isdisjoint(hoped_for(game)):
                return None
        world = self._worlds.setdefault(signature, world)
        return node._replace(world=world, boulders=boulders, hero=hero, is_pending=False)

    def _expand(self, node: _Node) -> None:
        world, boulders = node.world, node.boulders
        others = reaches(world, boulders, node.hero)
        if not self._is_new(world, boulders, hash((first := next(others)).cells)):
            return
        self.states += 1
        everywhere = [first, *others]
        cells = frozenset().union(*(reach.cells for reach in everywhere))
        stairs = self._stairs & cells
        if stairs and all(keys_carried(world.game, name) for name in self._aim.keys):
            self.steps = _way_to(node) + node.steps_to(min(stairs))
            return
        in_touch = cells.union(cell.step(way) for it in everywhere for cell, way in it.changes)
        node, unreached = self._credited(node, cells, in_touch), self._landmarks - in_touch
        for reach in everywhere:
            self._offer_changes(node, reach)
            if reach.pushes and (chores := chores_in(world, reach.pushes[0][0], unreached)):
                self._offer_pushes(node, reach.pushes, chores)

    def _credited(self, node: _Node, cells: frozenset[Cell], in_touch: frozenset[Cell]) -> _Node:
        """With the progress that it has made."""
        stage = node.world.stage
        weighted = (("plate", cell) for cell in stage.plates if cell in node.boulders)
        found = node.found.union(self._landmarks & in_touch, weighted)
        if len(found) > self._most_found:
            self._most_found, stage.boulders = len(found), node.boulders
            self.farthest = stage.copy(), cells
        return node._replace(found=found, room=None, cost=0) if found != node.found else node

    def _offer_changes(self, node: _Node, reach: Reach) -> None:
        for move, is_risky in _worth_trying(node.world, reach):
            cost = node.cost + _RISK_COST * is_risky
            progress = len(node.found) - _RISK_SETBACK * is_risky
            guess = cost + node.hero.steps_to(move[0]) / 1000  # Of equals, the nearest.
            self._agenda.add(node.then(move, cost, node.room), progress, str(is_risky), guess)

    def _offer_pushes(self, node: _Node, pushes: list[Move], chores: Chores) -> None:
        world, boulders, stage = node.world, node.boulders, node.world.stage
        room = world.zone_of(pushes[0][0])
        cost = node.cost + _PUSH_COST + _SWITCH_COST * (node.room not in (None, room))
        for move in pushes:
            if not (path := world.rolled(boulders, move)):
                continue
            start, end, child = move[0].step(move[1]), path[-1], node.then(move, cost, room)
            moved = boulders - {start} | {end}
            is_a_change = end in chores.plates or stage.ground_at(end).swallows_boulders
            if not (is_a_change or start in stage.traps):
                if not self._is_new(world, moved, start):
                    continue
                child = child._replace(boulders=moved, hero=start, is_pending=False)
            guess = cost + chores.pushes_left(moved)
            self._agenda.add(child, len(node.found), room, guess)


def _worth_trying(world: World, reach: Reach) -> Iterator[tuple[Move, bool]]:
    """Each change, and whether it is a risk. Guards that are in nobody's way fall in one order."""
    stage, has_guard = world.stage, False
    for move in reach.changes:
        target = move[0].step(move[1])
        is_risky = target in stage.monsters or target in stage.traps
        if not is_risky or world.is_in_the_way(target, reach):
            yield move, is_risky
        elif not has_guard and world.is_guard(target):
            has_guard = True
            yield move, is_risky


def _way_to(node: _Node) -> list[Move]:
    steps: list[Move] = []
    while node.parent and node.move:
        steps[:0] = [*node.parent.steps_to(node.move[0]), node.move]
        node = node.parent
    return steps
