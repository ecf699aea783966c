"""Off a level by any moves at all, where no plan covers it: an item that cools lava, say."""

from collections.abc import Callable, Hashable, Iterator
from heapq import heappop, heappush
from itertools import count

from sixrooms.rogue.engine.actions import Action, Choose, Drop, TakeStairs, Throw, Use
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.terrain.walking import is_on_stairs
from sixrooms.rogue.level.geometry import DIRECTIONS
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.planning.effort import Effort, Work, bytes_of
from sixrooms.rogue.planning.plot import Plot
from sixrooms.rogue.solver.fights import wounds_of
from sixrooms.rogue.solver.keys import has_a_key
from sixrooms.rogue.solver.ways import Way, bare_moves, moves_with_items

_SHARE_OF_MEMORY = 0.7
# In a monster's hit points.
_TURN_COST = 0.3
_COSTS: dict[type[Action], float] = {Use: 7, Throw: 0.5, Drop: 0.5}


def improvise(
    start: Way, plot: Plot, will_do: Callable[[Game], bool], effort: Effort
) -> Work[Way | None]:
    """To a win, or to an arrival that will do. What brings about something new comes first."""
    depth, order, seen, known = start.game.depth, count(), set[int](), set[int]()
    waiting: list[tuple[tuple[float, ...], int, float, Way]] = [((), -1, 0, Way(start.game))]
    while waiting and not effort.has_spent(_SHARE_OF_MEMORY):
        _, _, cost, way = heappop(waiting)
        for action in _all_moves(way.game, plot):
            yield
            effort.states += 1
            after, spent = way.then(action), cost + _TURN_COST + _COSTS.get(type(action), 0)
            game = after.game
            if game.outcome is Outcome.DIED or (state := hash(_state_of(game))) in seen:
                continue
            seen.add(state)
            if game.outcome or (game.depth != depth and will_do(game)):
                return Way(game, start.keys + after.keys)
            if game.depth == depth:
                effort.bytes += bytes_of(game) + len(after.keys)
                left = sum(monster.hit_points for monster in game.stage.monsters.values())
                rank = _staleness(game, known), spent + wounds_of(game) + left
                heappush(waiting, (rank, next(order), spent, after))
    return None


def _staleness(game: Game, known: set[int]) -> int:
    """How closely it has to be looked at, to be told from all the games before it."""
    stage = game.stage
    marks = [hash(game.hero.cell)]
    for closer in (
        (len(game.picked_up), len(stage.labels), len(stage.monsters), game.open_names, stage.spent),
        (*stage.ground, stage.boulders, game.questions),
        (*stage.items, *stage.monsters),
    ):
        marks.append(hash((marks[-1], closer)))
    staleness = len(known.intersection(marks))
    known.update(marks)
    return staleness


def _state_of(game: Game) -> Hashable:
    """Enough to tell games apart. To confuse two would only lose a way."""
    stage, hero = game.stage, game.hero
    creatures = (vars(each).values() for each in (hero, *stage.monsters.values()))
    facts = (
        str(fact) if isinstance(fact, dict) else fact
        for values in creatures
        for fact in values
        if isinstance(fact, int | str | dict) or type(fact) in (tuple, type(hero.cell))
    )
    held = ((item.slot, item.name, item.count) for item in hero.belongings)
    place = (game.outcome, game.depth, *stage.ground, stage.boulders, frozenset(stage.items))
    story = game.open_names, stage.opened, stage.spent, game.questions
    return *place, *story, game.chance.state, *stage.gas.items(), *facts, *held


def _all_moves(game: Game, plot: Plot) -> Iterator[Action]:
    if game.questions:
        yield from map(Choose, range(len(game.questions[0].choices)))
        return
    if is_on_stairs(game):
        yield TakeStairs()
    yield from bare_moves(game, list(DIRECTIONS))
    yield from moves_with_items(game, list(DIRECTIONS))
    spare = [item for item in game.hero.pack if item.kind is not Kind.KEY and has_a_key(item)]
    chocks = spare[:1] if game.stage.boulders else []  # One stops a boulder that slides.
    yield from (Drop(item) for item in spare if item in chocks or plot.wants(item))
