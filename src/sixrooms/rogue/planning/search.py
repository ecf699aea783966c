"""A best-first search for the ways off one level. Only a push or a change is a move."""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterator
from itertools import count
from sys import getsizeof

from sixrooms.rogue.engine.actions import Choose
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.planning.agenda import Agenda
from sixrooms.rogue.planning.bounds.hope import hope_for
from sixrooms.rogue.planning.bounds.means import Means, breaks_boulders
from sixrooms.rogue.planning.effort import CELL_BYTES, Effort, Work, area_of
from sixrooms.rogue.planning.errands import Coverings, Errands
from sixrooms.rogue.planning.guesses import Chores, Guesser
from sixrooms.rogue.planning.nodes import Exit, Node
from sixrooms.rogue.planning.plot import Luggage, Plot
from sixrooms.rogue.planning.sandbox import Step, harmless
from sixrooms.rogue.planning.walks import reaches
from sixrooms.rogue.planning.world import Move, Reach, World, Worlds

_SWITCH_COST = 12  # For pushing in another room, with nothing gained in this one.
_PUSH_COST = 0.4
_CHANGE_COST = 0.1
_RISK_COST = 40  # For a fight or a trap,
_RISK_SETBACK = 3  # which also waits as if it had made this much less progress.
_IDLE_TURN = 256  # One in so many goes to a push that seems idle.
_MANY_BOULDERS = 20  # With more, each push is a step of work by itself.
_MOST_QUESTIONS = 20  # Waiting at once. Each answer can ask two more.
_SAFE_CHANGES, _RISKY_CHANGES = "safe", "risky"  # Queues, beside that of each room's pushes.
_NODE_BYTES = 400
_MARK_BYTES = 160


class Search:
    """When all else has failed it tries stopping boulders on ice.

    So once it has `run`, it has given an exit for all the luggage that walking, pushing and leaving
    things about can take off the level, unless it `has_skipped` something.
    """

    def __init__(self, game: Game, plot: Plot, effort: Effort, coverings: Coverings) -> None:
        self.exits = deque[Exit]()  # For the caller to take. Each betters those before it.
        self.spared: Collection[tuple[str, str]] = ()  # Monsters, by kind and proper name.
        self.on_reach: Callable[[Node, Reach], None] | None = None
        self.has_skipped = False
        self.farthest: tuple[Stage[Monster], Collection[Cell]] | None = None
        self._game, self._plot, self._effort = game, plot, effort
        self._worlds, self._guesser = Worlds(game, plot, effort), Guesser(game, effort)
        self._errands = Errands(game.stage.boulders, coverings, effort)
        self._seen: set[object] = set()
        # An even turn would go to a fight, before what might win it has been picked up.
        self._agenda: Agenda[Node] = Agenda(is_fair=not plot.is_greedy)
        self._idle_pushes: deque[tuple[Node, list[Move]]] = deque()
        self._slides: deque[tuple[Node, Move]] = deque()
        self._progress_with: dict[Luggage | None, int] = {}
        self._most_found = -1

    def run(self) -> Work[None]:
        game, turns = self._game, count(1)
        self._effort.bytes += 3 * CELL_BYTES * area_of(game)  # For a flood of the level.
        world = self._worlds.of(harmless(game))
        self._add(Node(world, game.stage.boulders, game.hero.cell), 0, None, 0)
        while self._agenda or self._errands or self._idle_pushes or self._slides:
            for node, plates in self._errands.advance() if self._errands else ():
                self._add(node, len(node.found) + plates, None, node.cost)
            if self._idle_pushes and not (self._agenda and next(turns) % _IDLE_TURN):
                yield from self._offer_pushes(*self._idle_pushes.popleft(), None)
            elif self._agenda:
                yield from self._visit(self._agenda.take())
            elif self._slides:
                self._offer_chocks(*self._slides.popleft())
            yield

    def _add(self, node: Node, progress: int, queue: Hashable, guess: float) -> None:
        self._effort.bytes += _NODE_BYTES
        self._agenda.add(node, progress, queue, guess)

    def _is_new(self, *state: object) -> bool:
        if is_new := state not in self._seen:
            self._seen.add(state)
            self._effort.bytes += _MARK_BYTES
        return is_new

    def _visit(self, node: Node) -> Work[None]:
        if not node.is_pending:
            yield from self._expand(node)
        elif game := node.world.after(node.boulders, node.steps, node.chock):
            if game.outcome is Outcome.WON or game.depth != self._game.depth:
                self._leave(game, node, None)
            elif not game.outcome and (settled := (yield from self._settled(node, game))):
                yield from self._expand(settled)

    def _leave(self, game: Game, node: Node, stairs: Cell | None) -> None:
        is_last = game.outcome or game.stage.terms.last or not game.levels_ahead
        luggage = None if is_last else self._plot.later.luggage_of(game)
        # A way with steps betters one without, and only a greedy search cares for more than that.
        progress = 0 if _has_a_chock(node) else 1 + len(node.found) * self._plot.is_greedy
        if progress > self._progress_with.get(luggage, -1):
            self._progress_with[luggage] = progress
            self.exits.append(Exit(luggage, game, node, stairs))

    def _settled(self, node: Node, game: Game) -> Work[Node | None]:
        """The node for a game that the engine has changed, unless it is hopeless."""
        if len(game.questions) > _MOST_QUESTIONS:
            self.has_skipped = True
            return None
        boulders, hero, world = game.stage.boulders, game.hero.cell, self._worlds.of(game)
        if not self._is_new(world, boulders, hero):
            return None
        self._effort.bytes += getsizeof(boulders)
        if len(boulders) < len(node.boulders):
            self._effort.states += 1
            hope = yield from hope_for(game, self._plot, Means())
            if not (hope.wins or hope.leads_on or self.on_reach):
                return None
        return node._replace(world=world, boulders=boulders, hero=hero, is_pending=False)

    def _expand(self, node: Node) -> Work[None]:
        world, boulders = node.world, node.boulders
        if world.game.questions:
            self._offer_answers(node)
            return
        others = reaches(world, boulders, node.hero)
        everywhere = [next(others)]
        # Stairs that lead down by themselves are no place to stand, unless the hero is put there.
        stance = world.leads_down(node.hero) and node.hero
        if not self._is_new(world, boulders, hash(everywhere[0].cells), stance):
            return
        self._effort.states += 1
        for reach in others:
            everywhere.append(reach)
            yield
        cells = frozenset().union(*(reach.cells for reach in everywhere))
        in_touch = cells.union(cell.step(way) for it in everywhere for cell, way in it.changes)
        landmarks = self._guesser.landmarks(world)
        node, unreached = self._credited(node, cells, landmarks & in_touch), landmarks - in_touch
        if stairs := world.stairs & cells:
            self._leave(world.game, node, min(stairs, key=lambda it: (node.hero.steps_to(it), it)))
        for reach in everywhere:
            if self.on_reach:
                self.on_reach(node, reach)
            self._offer_changes(node, reach)
            if not reach.pushes or self._errands.offer(node, reach.pushes[0][0]):
                continue
            if chores := self._guesser.chores_in(world, reach.pushes[0][0], unreached):
                yield from self._offer_pushes(node, reach.pushes, chores)
            else:
                self._idle_pushes.append((node, reach.pushes))
                self._effort.bytes += _MARK_BYTES * len(reach.pushes)

    def _credited(self, node: Node, cells: frozenset[Cell], landmarks: set[Cell]) -> Node:
        """With the progress that it has made."""
        stage = node.world.stage
        weighted = (("plate", cell) for cell in stage.plates if cell in node.boulders)
        lying = self._game.stage.items if self._plot.is_greedy else ()
        taken = (("taken", cell) for cell in lying if cell not in stage.items)
        quarry = node.parent.world.quarry if node.parent else ()
        slain = (("slain", deed) for _, deed in node.steps if deed in quarry)
        found = node.found.union(landmarks, weighted, taken, slain, node.world.gains)
        if len(found) > self._most_found:
            self._most_found, stage.boulders = len(found), node.boulders
            self.farthest = stage.copy(), cells
        if found == node.found:
            return node
        self._effort.bytes += _NODE_BYTES + getsizeof(found)
        return node._replace(found=found, room=None, cost=0)

    def _offer_answers(self, node: Node) -> None:
        self._effort.states += 1
        for number in reversed(range(len(node.world.game.questions[0].choices))):
            child = node.then(node.cost + _CHANGE_COST, node.room, (node.hero, Choose(number)))
            self._add(child, len(node.found), _SAFE_CHANGES, child.cost)

    def _offer_changes(self, node: Node, reach: Reach) -> None:
        monsters = node.world.stage.monsters
        for step, risk in _worth_trying(node.world, reach):
            start, deed = step
            if (
                isinstance(deed, Cell)
                and (monsters[deed].kind, monsters[deed].title) in self.spared
            ):
                continue
            cost = node.cost + _CHANGE_COST + _RISK_COST * risk
            progress = len(node.found) - _RISK_SETBACK * risk
            guess = cost + node.hero.steps_to(start) / 1000  # Of equals, the nearest.
            queue = _RISKY_CHANGES if risk else _SAFE_CHANGES
            self._add(node.then(cost, node.room, step), progress, queue, guess)

    def _offer_pushes(self, node: Node, pushes: list[Move], chores: Chores | None) -> Work[None]:
        world, boulders = node.world, node.boulders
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
            if path and not (
                world.is_eventful(move[0], start) or world.is_changed_by_boulder(path[-1])
            ):
                if not self._is_new(world, moved, start):
                    continue
                self._effort.bytes += getsizeof(moved)
                child = child._replace(boulders=moved, hero=start, is_pending=False)
            self._add(
                child, len(node.found), room, cost + (chores.pushes_left(moved) if chores else 0)
            )
            if len(boulders) > _MANY_BOULDERS:
                yield

    def _offer_chocks(self, node: Node, move: Move) -> None:
        child = node.then(node.cost + _PUSH_COST, node.room, move)
        for cell in node.world.rolled(node.boulders, move)[1:]:
            self._add(child._replace(chock=cell), len(node.found), None, child.cost)


def _has_a_chock(node: Node | None) -> bool:
    while node and not node.chock:
        node = node.parent
    return node is not None


def _worth_trying(world: World, reach: Reach) -> Iterator[tuple[Step, int]]:
    """Each change, and how risky it is. Quarry that is in nobody's way falls in one order."""
    stage, prey = world.stage, set[object]()
    for start, direction in reach.changes:
        target = start.step(direction)
        if monster := stage.monsters.get(target):
            sort = monster.kind, monster.title
            is_next = target in world.quarry and not (sort in prey if world.cues else prey)
            if is_next or world.is_in_the_way(target, reach):
                prey.update([sort] * (target in world.quarry))
                yield (start, target), 1
        elif target in stage.traps:
            if world.is_in_the_way(target, reach):
                yield (start, direction), 1
        elif not world.is_inert(target):
            yield (start, direction), 0
    if not prey:
        yield from ((step, 2) for step in _shots(world, reach))


def _shots(world: World, reach: Reach) -> Iterator[Step]:
    """At quarry beyond a gap, which may fly over it or be hit from afar."""
    stage = world.stage

    def is_air(cell: Cell) -> bool:
        return stage.room_at(cell) is not None and not stage.ground_at(cell).stops_missiles

    for target in sorted(world.quarry):
        floor = stage.chambers[stage.room_at(target) or 0].walls.inside
        brinks = [
            cell
            for cell in filter(floor.holds, reach.cells)
            if any(stage.ground_at(it).is_gap for it in cell.neighbours())
        ]
        if brinks := [*joined_cells(target, is_air).intersection(brinks)] if brinks else []:
            yield min(brinks, key=lambda it: (target.steps_to(it), it)), target
            return
