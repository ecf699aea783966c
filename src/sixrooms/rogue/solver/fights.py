"""Fighting in the real game, by a beam search: of each turn's positions, only the best go on.

A narrow beam with bare moves wins most fights unhurt. Wider ones, with items, are tried if not.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache, partial
from itertools import chain, islice
from math import inf
from typing import NamedTuple

from sixrooms.grid.search import search
from sixrooms.rogue.engine.actions import Action, Rest, Throw, Use, Walk
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.sight import adjacent_monsters, is_marked, line_of_fire
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import STILL_MOODS, Monster, Mood
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.planning.effort import Effort, Work
from sixrooms.rogue.planning.plot import Plot
from sixrooms.rogue.solver.ways import Way, bare_moves, moves_with_items

# In a monster's hit points.
_TURN_COST = 0.1
_WOUND_COST = 40  # For all of the hero's.
_LIFE_COST = 5  # For each foe that lives.
_MARK_COST = 0.7  # For standing on one.
_SUPPLY_COST = 6
_TWIST_COST = 20  # For setting off an event that the plan has not come to.

_NEAR = 5  # Steps, within which a monster in another room is part of a fight.
_PATIENCE = 14  # Turns in which a fight may get no nearer to its end.
_BOLDENING = 1.25  # By which each such turn, after the first few, makes wounds count for less.
_MOST_TURNS = 400
_MOST_CELLS_MEASURED = 500
_SUPPLIES = (Kind.POTION, Kind.SCROLL)


class Care(NamedTuple):
    widths: tuple[int, ...]  # Of the beams, in the order that they are tried.
    fair_price: float  # A fight that costs no more is not fought again.


class Skirmish(NamedTuple):
    """Until its foes are gone; or with a `haven`, until the hero has run there."""

    start: Game
    plot: Plot
    target: Monster | None = None
    haven: Cell | None = None

    def foes(self, game: Game) -> list[Monster]:
        """One that loses the trail, or is put to sleep, is still a foe."""
        stage, here, first = game.stage, game.hero.cell, self.start.stage.monsters
        target = self.target.cell if self.target else None
        arenas = {*map(stage.room_at, filter(None, [self.start.hero.cell, target]))} - {None}
        return [
            it
            for cell, it in stage.monsters.items()
            if cell.steps_to(here) <= _NEAR * (it.mood is Mood.HUNTING)
            or cell == target
            or (stage.fight and stage.room_at(cell) == stage.fight.room)
            or (
                stage.room_at(cell) in arenas
                and not (it.mood in STILL_MOODS and cell in first and first[cell].mood is it.mood)
            )
        ]


class _Position(NamedTuple):
    way: Way
    spent: float  # On turns and events.
    price: float  # With wounds and supplies.
    left: float  # A guess at what there is still to do. 0 when it is over.
    kit: Hashable
    forgiven: float = 0  # Of what is left: helpers that came because the hero struck.

    @property
    def lag(self) -> float:
        return self.left - self.forgiven


def is_beset(game: Game) -> bool:
    return any(monster.mood is Mood.HUNTING for monster in adjacent_monsters(game))


def wounds_of(game: Game) -> float:
    hurt = 1 - game.hero.hit_points / game.hero.max_hit_points
    return _WOUND_COST * hurt * (1 + hurt)


def fought(way: Way, fight: Skirmish, care: Care, effort: Effort) -> Work[Way | None]:
    """If not all the foes can be got at, it ends when some are gone and none is at hand."""
    judge, best = _Judge(fight), None
    for number, width in enumerate(care.widths):
        end = yield from _beam(judge, width, bool(number), effort)
        if end and (not best or end.price + end.left < best.price + best.left):
            best = end
        if best and (
            best.way.game.outcome or judge.loss_in(best) <= care.fair_price * (1 + number)
        ):
            break
    return best and Way(best.way.game, way.keys + best.way.keys)


class _Judge:
    def __init__(self, fight: Skirmish) -> None:
        self._fight = fight
        self._steps_from = lru_cache(maxsize=256)(partial(_steps_from, fight.start.stage))
        self.first = self._position(Way(fight.start), 0)

    def loss_in(self, end: _Position) -> float:
        return end.price - end.spent - self.first.price

    def after(self, position: _Position, action: Action) -> _Position | None:
        before, way = position.way.game, position.way.then(action)
        game, spent = way.game, position.spent + _TURN_COST
        if game.outcome is Outcome.WON:
            return _Position(way, spent, -inf, 0, None)
        if game.outcome or game.depth != before.depth or game.turns == before.turns:
            return None
        if len(game.stage.monsters) >= len(before.stage.monsters):
            if game.questions:
                return None
            if not self._fight.plot.cues.isdisjoint(game.stage.spent - before.stage.spent):
                spent += _TWIST_COST
        after, forgiven = self._position(way, spent), position.forgiven
        has_struck = game.hero.cell == before.hero.cell and not isinstance(action, Rest)
        if has_struck and len(game.stage.monsters) > len(before.stage.monsters):
            forgiven += max(after.left - position.left + 1, 0)
        return after._replace(forgiven=forgiven)

    def moves(self, game: Game, uses_items: bool) -> Iterator[Action]:
        """Boulders, levers and the story's things are left alone."""
        stage, here = game.stage, game.hero.cell
        lines = ((way, line_of_fire(stage, here, way)) for way in DIRECTIONS)
        aims = [way for way, line in lines if line and line[-1] in stage.monsters]
        for action in bare_moves(game, aims):
            if (
                not isinstance(action, Walk)
                or stage.is_open(ahead := here.step(action.direction))
                or (action.direction in aims and ahead not in stage.boulders)
            ):
                yield action
        for action in moves_with_items(game, aims) if uses_items else ():
            assert isinstance(action, Use | Throw)
            if action.item.kind not in _SUPPLIES or not self._fight.plot.wants(action.item):
                yield action

    def is_a_lull(self, game: Game) -> bool:
        is_thinned = len(game.stage.monsters) < len(self._fight.start.stage.monsters)
        return is_thinned and not (self._fight.haven or is_beset(game) or is_marked(game))

    def _position(self, way: Way, spent: float) -> _Position:
        hero = way.game.hero
        supplies = sum(it.count * (it.kind in _SUPPLIES) + it.charges / 2 for it in hero.pack)
        price = spent + wounds_of(way.game) - _SUPPLY_COST * supplies
        kit = supplies, *(item.slot for item in hero.equipment)
        return _Position(way, spent, price, self._left(way.game), kit)

    def _left(self, game: Game) -> float:
        here, haven = game.hero.cell, self._fight.haven
        if haven:
            return 2 * self._distance(haven, here)
        if game.questions or not (foes := self._fight.foes(game)):
            return 0
        nearest = min(self._distance(here, it.cell) for it in foes)
        lives = sum(_LIFE_COST + it.hit_points for it in foes)
        return lives + nearest + _MARK_COST * is_marked(game)

    def _distance(self, start: Cell, end: Cell) -> int:
        return self._steps_from(start).get(end, start.steps_to(end) + _NEAR)


def _beam(judge: _Judge, width: int, uses_items: bool, effort: Effort) -> Work[_Position | None]:
    beam, best, lull = [judge.first], None, None
    record, idle_turns, boldness = inf, 0, 1.0
    for _ in range(_MOST_TURNS):
        reached: dict[Hashable, _Position] = {}
        for position in beam:
            for action in judge.moves(position.way.game, uses_items):
                yield
                effort.states += 1
                if not (after := judge.after(position, action)):
                    continue
                if not after.left:
                    best = min(best or after, after, key=lambda it: it.price)
                    continue
                reached.setdefault((after.kit, _state_of(after.way.game)), after)
                if judge.is_a_lull(after.way.game):
                    lull = min(lull or after, after, key=lambda it: it.price + it.lag)
        hopeful = [it for it in reached.values() if not best or it.price + 1 < best.price]
        beam = _chosen(sorted(hopeful, key=lambda it: it.price / boldness + it.lag), width)
        least = min((it.lag for it in beam), default=inf)
        record, idle_turns = (least, 0) if least < record else (record, idle_turns + 1)
        boldness *= _BOLDENING if idle_turns > 2 else 1
        if not beam or idle_turns > (_PATIENCE if not best else 2):
            break
    return best or lull


def _chosen(ranked: list[_Position], width: int) -> list[_Position]:
    """Half are the best. The rest differ, since a new weapon or a new place pays only later."""
    kits: dict[Hashable, _Position] = {}
    places: dict[Hashable, _Position] = {}
    for position in ranked:
        kits.setdefault(position.kit, position)
        places.setdefault(
            (position.way.game.hero.cell, position.way.game.hero.hit_points), position
        )
    best, others = ranked[: (width + 1) // 2], islice(kits.values(), 1 + width // 3)
    chosen = {id(it): it for it in chain(best, others, places.values(), ranked)}
    return [*chosen.values()][:width]


def _state_of(game: Game) -> Hashable:
    """Other dice make no other position, or a beam would fill with one fight that is put off."""
    monsters = ((at, it.hit_points, *it.threatens) for at, it in game.stage.monsters.items())
    return game.hero.cell, game.hero.hit_points, *monsters


def _steps_from(stage: Stage[Monster], start: Cell) -> dict[Cell, int]:
    cells = iter(range(_MOST_CELLS_MEASURED))
    came_from = search([start], Cell.neighbours, stage.is_open, lambda _: next(cells, None) is None)
    steps = {start: -1}
    for cell, before in came_from.items():
        steps[cell] = steps[before] + 1
    return steps
