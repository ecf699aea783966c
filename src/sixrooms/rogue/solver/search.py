"""A best-first search for the way off one level. Only a push or a change is a move."""

from collections import deque
from collections.abc import Collection, Hashable, Iterator
from sys import getsizeof
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.locks import keys_carried
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.faces import cells_showing
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import STAIRS
from sixrooms.rogue.solver.agenda import Agenda
from sixrooms.rogue.solver.effort import Effort, Work
from sixrooms.rogue.solver.guesses import Chores, Guesser, landmarks
from sixrooms.rogue.solver.hope import hoped_for
from sixrooms.rogue.solver.means import Means, breaks_boulders, trapdoors
from sixrooms.rogue.solver.plates.board import Puzzle
from sixrooms.rogue.solver.plates.covering import Covering
from sixrooms.rogue.solver.plates.yards import Yard
from sixrooms.rogue.solver.sandbox import harmless, is_prize
from sixrooms.rogue.solver.walks import reaches, walk
from sixrooms.rogue.solver.world import Boulders, Move, Reach, World, Worlds

_SWITCH_COST = 12  # For pushing in another room, with nothing gained in this one.
_PUSH_COST = 0.4
_RISK_COST = 40  # For a fight or a trap,
_RISK_SETBACK = 3  # which also waits as if it had made this much less progress.
_MANY_BOULDERS = 20  # With more, each push is a step of work by itself.
_NODE_BYTES = 400
_MARK_BYTES = 160


class Aim(NamedTuple):
    """The prize will always do."""

    stairs: bool = True  # Or a trapdoor.
    keys: frozenset[str] = frozenset()  # To be carried down.

    def allows_leaving(self, game: Game) -> bool:
        return self.stairs and all(keys_carried(game, name) for name in self.keys)


class _Node(NamedTuple):
    world: World
    boulders: Boulders
    hero: Cell
    parent: "_Node | None" = None
    moves: tuple[Move, ...] = ()  # From the parent, after a walk to where they start.
    found: frozenset[object] = frozenset()  # The landmarks that have been reached on the way.
    cost: float = 0
    room: int | None = None  # Of the last push.
    is_pending: bool = False  # The move is a change that has yet to be played.
    chock: Cell | None = None  # Where an item must lie, to stop the move's boulder sliding.

    def then(self, cost: float, room: int | None, *moves: Move) -> "_Node":
        return _Node(*self[:3], self, moves, self.found, cost, room, True)

    def steps_to(self, goal: Cell) -> Work[list[Move]]:
        return walk(self.world, self.boulders, self.hero, goal)


class _Errand(NamedTuple):
    """Covering a room's plates, as one move from a node."""

    node: _Node
    yard: Yard
    puzzle: Puzzle
    covering: Covering
    ways_taken: int = 0


class Search:
    """When all else has failed it tries pushes that seem idle, and then stopping boulders on ice.

    So once it has `run`, `has_a_way` is False only if walking, pushing and leaving things about
    cannot meet the aim. It has no `steps` for a way that leaves things about.
    """

    def __init__(self, game: Game, aim: Aim, effort: Effort) -> None:
        self.has_a_way = False
        self.steps: list[Move] | None = None
        self.farthest: tuple[Stage[Monster], Collection[Cell]] = game.stage, ()
        self._game, self._aim, self._effort = game, aim, effort
        self._stairs = set(cells_showing(game.stage.ground, STAIRS) if aim.stairs else ())
        ways_down = self._stairs.union(trapdoors(game.stage) if aim.stairs else ())
        self.goals = ways_down.union(game.stage.cells_holding(is_prize))
        self._landmarks = landmarks(game.stage) | self.goals
        self._worlds, self._guesser = Worlds(game, effort), Guesser(game, effort)
        self._seen: set[object] = set()
        self._agenda: Agenda[_Node] = Agenda()
        self._errands: deque[_Errand] = deque()
        self._yard = effort.cached(Yard, 64, lambda _: _NODE_BYTES)
        self._coverings: dict[object, Covering] = {}
        self._floors_tried: set[object] = set()
        self._idle_pushes: deque[tuple[_Node, list[Move]]] = deque()
        self._slides: deque[tuple[_Node, Move]] = deque()
        self._most_found = -1

    def run(self) -> Work[None]:
        game = self._game
        self.farthest = game.stage, (yield from hoped_for(game, Means()))
        if not self.goals.isdisjoint(self.farthest[1]):
            world = self._worlds.of(harmless(game))
            self._add(_Node(world, game.stage.boulders, game.hero.cell), 0, None, 0)
        while not self.has_a_way and (
            self._agenda or self._errands or self._idle_pushes or self._slides
        ):
            if self._errands:
                self._run_errand(self._errands.popleft())
            if self._agenda:
                yield from self._visit(self._agenda.take())
            elif self._idle_pushes:
                yield from self._offer_pushes(*self._idle_pushes.popleft(), None)
            elif self._slides:
                self._offer_chocks(*self._slides.popleft())
            yield
        self._seen.clear()  # What is left is small, and the caller keeps it for a while.
        self._idle_pushes.clear()
        self._slides.clear()
        self._coverings.clear()
        self._errands.clear()
        self._agenda = Agenda()

    def _add(self, node: _Node, progress: int, queue: Hashable, guess: float) -> None:
        self._effort.bytes += _NODE_BYTES
        self._agenda.add(node, progress, queue, guess)

    def _is_new(self, *state: object) -> bool:
        if is_new := state not in self._seen:
            self._seen.add(state)
            self._effort.bytes += _MARK_BYTES
        return is_new

    def _visit(self, node: _Node) -> Work[None]:
        if node.is_pending:
            game = node.world.after(node.boulders, node.moves, node.chock)
            has_fallen = game.depth != self._game.depth
            if game.outcome is Outcome.WON or (has_fallen and self._aim.allows_leaving(game)):
                yield from self._finish(node, None)
            elif not has_fallen and (settled := (yield from self._settled(node, game))):
                yield from self._expand(settled)
        else:
            yield from self._expand(node)

    def _finish(self, node: _Node, stairs: Cell | None) -> Work[None]:
        self.has_a_way = True
        legs = [(yield from node.steps_to(stairs))] if stairs else []
        while node.parent:
            if node.chock:
                return
            legs += [*node.moves], (yield from node.parent.steps_to(node.moves[0][0]))
            node = node.parent
        self.steps = [step for leg in reversed(legs) for step in leg]

    def _settled(self, node: _Node, game: Game) -> Work[_Node | None]:
        """The node for a game that the engine has changed, unless it is hopeless."""
        boulders, hero, world = game.stage.boulders, game.hero.cell, self._worlds.of(game)
        if not self._is_new(world, boulders, hero):
            return None
        self._effort.bytes += getsizeof(boulders)
        if len(boulders) < len(node.boulders):
            self._effort.states += 1
            if self.goals.isdisjoint((yield from hoped_for(game, Means()))):
                return None
        return node._replace(world=world, boulders=boulders, hero=hero, is_pending=False)

    def _expand(self, node: _Node) -> Work[None]:
        world, boulders = node.world, node.boulders
        others = reaches(world, boulders, node.hero)
        everywhere = [next(others)]
        if not self._is_new(world, boulders, hash(everywhere[0].cells)):
            return
        self._effort.states += 1
        for reach in others:
            everywhere.append(reach)
            yield
        cells = frozenset().union(*(reach.cells for reach in everywhere))
        if (stairs := self._stairs & cells) and self._aim.allows_leaving(world.game):
            yield from self._finish(node, min(stairs))
            return
        in_touch = cells.union(cell.step(way) for it in everywhere for cell, way in it.changes)
        node, unreached = self._credited(node, cells, in_touch), self._landmarks - in_touch
        for reach in everywhere:
            self._offer_changes(node, reach)
            if not reach.pushes or self._offer_errands(node, reach.pushes[0][0]):
                continue
            if chores := self._guesser.chores_in(world, reach.pushes[0][0], unreached):
                yield from self._offer_pushes(node, reach.pushes, chores)
            else:
                self._idle_pushes.append((node, reach.pushes))
                self._effort.bytes += _MARK_BYTES * len(reach.pushes)

    def _credited(self, node: _Node, cells: frozenset[Cell], in_touch: frozenset[Cell]) -> _Node:
        """With the progress that it has made."""
        stage = node.world.stage
        weighted = (("plate", cell) for cell in stage.plates if cell in node.boulders)
        found = node.found.union(self._landmarks & in_touch, weighted)
        if len(found) > self._most_found:
            self._most_found, stage.boulders = len(found), node.boulders
            self.farthest = stage.copy(), cells
        if found == node.found:
            return node
        self._effort.bytes += _NODE_BYTES + getsizeof(found)
        return node._replace(found=found, room=None, cost=0)

    def _offer_changes(self, node: _Node, reach: Reach) -> None:
        for move, is_risky in _worth_trying(node.world, reach):
            cost = node.cost + _RISK_COST * is_risky
            progress = len(node.found) - _RISK_SETBACK * is_risky
            guess = cost + node.hero.steps_to(move[0]) / 1000  # Of equals, the nearest.
            self._add(node.then(cost, node.room, move), progress, str(is_risky), guess)

    def _offer_errands(self, node: _Node, stand: Cell) -> bool:
        """Whether they leave no other push worth trying.

        A floor is tried as it is first met, and whenever its boulders are still untouched.
        """
        if not node.world.stage.plates or (room := node.world.zone_of(stand)) is None:
            return False
        yard, walls = self._yard(node.world, room), node.world.stage.chambers[room].walls
        is_untouched = not any(map(walls.holds, node.boulders ^ self._game.stage.boulders))
        for puzzle, is_all_there_is in yard.tasks(node.boulders, stand):
            floor = room, puzzle.board.floor, puzzle.board.footing, puzzle.plates
            if is_untouched or floor not in self._floors_tried:
                self._floors_tried.add(floor)
                key = floor, puzzle.boulders, puzzle.hero
                covering = self._coverings.setdefault(key, Covering(puzzle, self._effort))
                self._errands.append(_Errand(node, yard, puzzle, covering))
                if is_all_there_is and not breaks_boulders(self._game):
                    return True
        return False

    def _run_errand(self, errand: _Errand) -> None:
        node, yard, puzzle, covering, taken = errand
        if taken == len(covering.ways):
            covering.advance()
        for way in covering.ways[taken:]:
            child = node.then(node.cost, None, *yard.steps(puzzle, way))
            self._add(child, len(node.found) + puzzle.plates.bit_count(), None, child.cost)
        if not covering.is_done:
            self._errands.append(errand._replace(ways_taken=len(covering.ways)))

    def _offer_pushes(self, node: _Node, pushes: list[Move], chores: Chores | None) -> Work[None]:
        world, boulders, stage = node.world, node.boulders, node.world.stage
        room = world.zone_of(pushes[0][0])
        cost = node.cost + _PUSH_COST + _SWITCH_COST * (node.room not in (None, room))
        for move in pushes:
            path, start = world.rolled(boulders, move), move[0].step(move[1])
            if not (path or breaks_boulders(world.game)):
                continue
            child, moved = node.then(cost, room, move), boulders - {start} | {*path[-1:]}
            if len(path) > 1:
                self._slides.append((node, move))
                self._effort.bytes += _MARK_BYTES
            if path and start not in stage.traps and not world.is_changed_by_boulder(path[-1]):
                if not self._is_new(world, moved, start):
                    continue
                self._effort.bytes += getsizeof(moved)
                child = child._replace(boulders=moved, hero=start, is_pending=False)
            self._add(
                child, len(node.found), room, cost + (chores.pushes_left(moved) if chores else 0)
            )
            if len(boulders) > _MANY_BOULDERS:
                yield

    def _offer_chocks(self, node: _Node, move: Move) -> None:
        child = node.then(node.cost + _PUSH_COST, node.room, move)
        for cell in node.world.rolled(node.boulders, move)[1:]:
            self._add(child._replace(chock=cell), len(node.found), None, child.cost)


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
