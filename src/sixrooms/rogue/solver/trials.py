"""Trying moves in the real game, with its dice, for what no plan covers: fights, and items."""

from collections.abc import Callable, Hashable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from sixrooms.rogue.engine.actions import (
    Action,
    Drop,
    OwnMove,
    Rest,
    Strike,
    TakeStairs,
    Throw,
    Use,
    Walk,
)
from sixrooms.rogue.engine.events import question_in
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.sight import adjacent_monsters, line_of_fire
from sixrooms.rogue.engine.things import Item, Mood
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.engine.walking import is_on_stairs
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks import is_delve
from sixrooms.rogue.solver.effort import Effort, Work, bytes_of
from sixrooms.rogue.solver.keys import has_a_key, keys_for
from sixrooms.rogue.solver.search import Aim

_TRIES_IN_A_FIGHT = 5000
_SHARE_FOR_IMPROVISING = 0.7  # Of the memory.
# In a monster's hit points.
_TURN_COST = 0.3
_COSTS: dict[type[Action], float] = {Use: 7, Throw: 0.5, Drop: 0.5}
_WOUND_COST = 40  # For all of the hero's.
_LIFE_COST = 5  # For each monster that lives.


class Way(NamedTuple):
    """A real game, and the keys that led to it."""

    game: Game
    keys: str = ""

    def then(self, action: Action) -> "Way":
        """An action that would open a question is not taken."""
        game, keys = self.game.copy(), keys_for(self.game, action)
        if isinstance(action, Use | Throw | Drop):
            place = self.game.hero.belongings.index(action.item)
            action = action.with_item(game.hero.belongings[place])
        if question_in(act(game, action)):
            return self
        return Way(game, self.keys + keys)


def is_beset(game: Game) -> bool:
    return any(monster.mood is Mood.HUNTING for monster in adjacent_monsters(game))


def fight(way: Way, target: Cell | None, effort: Effort) -> Work[Way | None]:
    """Until a monster is gone and no other is at the hero's throat. Boulders are left alone."""
    depth, stage = way.game.depth, way.game.stage

    def is_over(game: Game) -> bool:
        return len(game.stage.monsters) < len(stage.monsters) and not is_beset(game)

    def rank(game: Game, cost: float) -> tuple[float, ...] | None:
        if game.depth != depth or game.stage.boulders != stage.boulders:
            return None
        monsters, here = game.stage.monsters, game.hero.cell
        foes = [cell for cell, it in monsters.items() if it.mood is Mood.HUNTING or cell == target]
        distance = 0 if is_over(game) else min(map(here.steps_to, foes or monsters), default=0)
        return (cost + _danger(game) + distance,)

    most = effort.states + _TRIES_IN_A_FIGHT
    trial = _Trial(_moves_at_monsters, rank, is_over)
    return (yield from trial.run(way, effort, lambda: effort.states > most or effort.has_spent()))


def improvise(way: Way, aim: Aim, effort: Effort) -> Work[Way | None]:
    """Off the level by any moves at all. What brings about something new is followed up first."""
    depth, known = way.game.depth, set[int]()

    def is_over(game: Game) -> bool:
        return game.depth != depth and aim.allows_leaving(game)

    def rank(game: Game, cost: float) -> tuple[float, ...] | None:
        if game.depth != depth:
            return None
        stage = game.stage
        marks = [hash(game.hero.cell)]
        for closer in (
            (len(game.picked_up), len(stage.labels), len(stage.monsters)),
            (*stage.ground, stage.boulders),
            (*stage.items, *stage.monsters),
        ):
            marks.append(hash((marks[-1], closer)))
        staleness = len(known.intersection(marks))
        known.update(marks)
        return staleness, cost + _danger(game)

    trial = _Trial(_all_moves, rank, is_over)
    return (yield from trial.run(way, effort, lambda: effort.has_spent(_SHARE_FOR_IMPROVISING)))


class _Trial(NamedTuple):
    """A best-first search. A win always ends it."""

    moves: Callable[[Game], Iterator[Action]]
    rank: Callable[[Game, float], tuple[float, ...] | None]  # None rules the game out.
    is_over: Callable[[Game], bool]

    def run(self, start: Way, effort: Effort, must_stop: Callable[[], bool]) -> Work[Way | None]:
        effort.begin(start.game)
        order, seen = count(), set[int]()
        waiting: list[tuple[tuple[float, ...], int, float, Way]] = [((), -1, 0, Way(start.game))]
        while waiting and not must_stop():
            _, _, cost, way = heappop(waiting)
            if way.game.outcome or (way.keys and self.is_over(way.game)):
                return Way(way.game, start.keys + way.keys)
            for action in self.moves(way.game):
                yield
                effort.states += 1
                after, spent = way.then(action), cost + _TURN_COST + _COSTS.get(type(action), 0)
                game = after.game
                if game.outcome is Outcome.DIED or (state := hash(_state_of(game))) in seen:
                    continue
                seen.add(state)
                has_left = game.depth != start.game.depth and self.is_over(game)
                if (rank := () if game.outcome or has_left else self.rank(game, spent)) is not None:
                    effort.bytes += bytes_of(game) + len(after.keys)
                    heappush(waiting, (rank, next(order), spent, after))
        return None


def _danger(game: Game) -> float:
    hero, monsters = game.hero, game.stage.monsters.values()
    hurt = 1 - hero.hit_points / hero.max_hit_points
    return _WOUND_COST * hurt * (1 + hurt) + sum(_LIFE_COST + it.hit_points for it in monsters)


def _state_of(game: Game) -> Hashable:
    """Enough to tell games apart. To confuse two would only lose a way."""
    stage, hero = game.stage, game.hero
    creatures = (vars(each).values() for each in (hero, *stage.monsters.values()))
    facts = (
        str(fact) if isinstance(fact, dict) else fact
        for values in creatures
        for fact in values
        if not isinstance(fact, list | Item)
    )
    held = ((item.slot, item.name, item.count) for item in hero.belongings)
    place = (game.outcome, game.depth, *stage.ground, stage.boulders, frozenset(stage.items))
    return *place, game.chance.state, *stage.gas.items(), *facts, *held


def _moves_at_monsters(game: Game) -> Iterator[Action]:
    stage = game.stage
    lines = ((way, line_of_fire(stage, game.hero.cell, way)) for way in DIRECTIONS)
    return _moves(game, [way for way, line in lines if line and line[-1] in stage.monsters])


def _all_moves(game: Game) -> Iterator[Action]:
    if is_on_stairs(game):
        yield TakeStairs()
    yield from _moves(game, list(DIRECTIONS))
    spare = (item for item in game.hero.pack if item.kind is not Kind.KEY and has_a_key(item))
    if game.stage.boulders and (item := next(spare, None)):  # It stops one that slides.
        yield Drop(item)


def _moves(game: Game, aims: list[Direction]) -> Iterator[Action]:
    hero, lore = game.hero, game.rules.lore
    foes = () if game.rules.is_certain else [monster.cell for monster in adjacent_monsters(game)]
    yield from (Strike(way) if hero.cell.step(way) in foes else Walk(way) for way in DIRECTIONS)
    yield Rest()
    if is_delve(game) and not game.hero.blows_to_go:
        yield from map(OwnMove, aims)
    for item in filter(has_a_key, hero.pack):
        handling = lore.handling(game, item)
        if handling.missile:
            yield from (Throw(item, way) for way in aims)
        elif handling.aimed:
            yield from (Use(item, way) for way in aims)
        elif handling.verb and item.kind is not Kind.FOOD:
            yield Use(item)
