"""Following a plan across one level of the real game, and fighting what gets in its way."""

from collections import deque
from itertools import pairwise

from sixrooms.rogue.engine.actions import Action, Choose, Drop, Rest, Take, TakeStairs, Walk
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.terrain.walking import is_on_stairs
from sixrooms.rogue.engine.things import Monster, Mood
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import CRACKED_WALL
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.planning.effort import Effort, Work
from sixrooms.rogue.planning.plot import Luggage, Plot
from sixrooms.rogue.planning.sandbox import Step
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.rulebooks.delve import delve_facts
from sixrooms.rogue.solver.fights import Care, Skirmish, fought, is_beset
from sixrooms.rogue.solver.ways import Way

_MOST_RESTS = 500
_MOST_FAILED_FIGHTS = 3
_STEPS_TAKEN_BACK = 3  # To fight from where a careful player would have seen it coming.
_STEPS_RUN = 12


class Playthrough:
    def __init__(self, way: Way, plot: Plot, care: Care, effort: Effort) -> None:
        self.way = way
        self.failed_fights = 0
        self.spared = set[tuple[str, str]]()  # Monsters that could not be beaten.
        self.plot, self._care, self._effort = plot, care, effort
        self._depth, self._is_stuck = way.game.depth, False
        self._trail = deque[Way](maxlen=_STEPS_TAKEN_BACK)

    @property
    def has_left(self) -> bool:
        return self.way.game.depth != self._depth or self.way.game.outcome is Outcome.WON

    @property
    def is_over(self) -> bool:
        return self.has_left or self._is_stuck or self.failed_fights > _MOST_FAILED_FIGHTS

    def follow(self, steps: list[Step]) -> Work[bool]:
        """False if the real game parts from the plan, as it does at any fight."""
        self._trail.clear()
        for number, (start, deed) in enumerate(steps):
            game = self.way.game
            if (
                game.hero.cell != start
                or self.is_over
                or bool(game.questions) != isinstance(deed, Choose)
            ):
                return False
            if isinstance(deed, Choose):
                is_on_course = yield from self._play(deed)
            elif isinstance(deed, Cell) or start.step(deed) in game.stage.monsters:
                yield from self._attack(deed if isinstance(deed, Cell) else start.step(deed))
                return False
            else:
                is_on_course = yield from self._walk(deed, _haven_along(steps[number:]))
            if not (is_on_course and (yield from self._see_to_things())):
                return False
        return True

    def go_down(self, luggage: Luggage | None) -> None:
        game = self.way.game
        is_packed = not luggage or self.plot.later.luggage_of(game).covers(luggage)
        if is_packed and is_on_stairs(game) and not (self.is_over or game.questions):
            self._take(self.way.then(TakeStairs()))

    def _walk(self, direction: Direction, haven: Cell) -> Work[bool]:
        stage, ahead = self.way.game.stage, self.way.game.hero.cell.step(direction)
        is_hidden = ahead in stage.secret_doors and stage.ground_at(ahead) is not CRACKED_WALL
        return self._play(Rest() if is_hidden else Walk(direction), haven)

    def _play(self, action: Action, haven: Cell | None = None) -> Work[bool]:
        """If a monster would make the hero pay for it, there is a fight or a flight instead."""
        yield
        self._trail.append(self.way)
        before, after = self.way.game, self.way.then(action)
        game = after.game
        has_escaped = game.depth != self._depth or game.outcome is Outcome.WON
        is_hurt = game.hero.hit_points < before.hero.hit_points
        if (is_hurt or is_beset(game) or before.stage.fight) and not has_escaped:
            if (hunted := self._first_hunted()) and (yield from self._fight(hunted, None)):
                return False
            if is_hurt and haven and (yield from self._flee(haven)):
                return False
        self._take(after)
        return True

    def _first_hunted(self) -> Way | None:
        """Of the last few steps, by a monster that has not yet proved too strong."""
        for way in self._trail:
            foes = () if way.game.questions else Skirmish(way.game, self.plot).foes(way.game)
            if any((it.kind, it.title) not in self.spared for it in foes):
                return way
        return None

    def _flee(self, haven: Cell) -> Work[bool]:
        flight, fled = Skirmish(game := self.way.game, self.plot, haven=haven), None
        if haven != game.hero.cell and flight.foes(game):
            fled = yield from fought(self.way, flight, self._care, self._effort)
        self.way = fled or self.way
        return fled is not None

    def _take(self, way: Way) -> None:
        if way.game.outcome is Outcome.DIED:
            self._is_stuck = True
        else:
            self.way = way

    def _attack(self, cell: Cell) -> Work[None]:
        """The monster may have moved since the plan was made."""
        stage = self.way.game.stage
        nearest = sorted(_astir(stage, cell), key=lambda it: cell.steps_to(it.cell))
        target = stage.monsters.get(cell) or next(iter(nearest), None)
        if target and (yield from self._rest(until_whole=self.plot.is_greedy)):
            hunted = self._first_hunted()
            if not (hunted and (yield from self._fight(hunted, None))):
                yield from self._fight(self.way, target)

    def _fight(self, way: Way, target: Monster | None) -> Work[bool]:
        fight = Skirmish(way.game, self.plot, target)
        if won := (yield from fought(way, fight, self._care, self._effort)):
            self.way = won
        else:
            self.failed_fights += 1
            self.spared.update(
                (it.kind, it.title) for it in ([target] if target else fight.foes(way.game))
            )
        return won is not None

    def _see_to_things(self) -> Work[bool]:
        for action in () if self.is_over else _taking_up(self.way.game, self.plot):
            if not self.way.game.questions and not (yield from self._play(action)):
                return False
        return (yield from self._rest(until_whole=False))

    def _rest(self, until_whole: bool) -> Work[bool]:
        """Where time heals, and nothing is after the hero."""
        for _ in range(_MOST_RESTS):
            game, hero = self.way.game, self.way.game.hero
            is_well = hero.hit_points >= hero.max_hit_points * (1 if until_whole else 2 / 3)
            is_idle = is_well or is_delve(game) or game.questions or self.is_over
            if is_idle or (game.is_live_here and _astir(game.stage, hero.cell)):
                break
            if not (yield from self._play(Rest())):
                return False
        return True


def _astir(stage: Stage[Monster], cell: Cell) -> list[Monster]:
    """In that cell's room."""
    awake = (it for it in stage.monsters.values() if it.mood in (Mood.HUNTING, Mood.ROAMING))
    return [it for it in awake if stage.room_at(it.cell) == stage.room_at(cell)]


def _haven_along(steps: list[Step]) -> Cell:
    """As far along as the plan only walks, a cell at a time."""
    haven = steps[0][0]
    for (start, _), (end, _) in pairwise(steps[:_STEPS_RUN]):
        if start.steps_to(end) != 1:
            break
        haven = end
    return haven


def _taking_up(game: Game, plot: Plot) -> list[Action]:
    """What the Delve leaves underfoot: an offer, or a thing for which the pack has no room."""
    if not (is_delve(game) and (item := game.stage.top_item(game.hero.cell))):
        return []
    facts = delve_facts()
    is_free_boon = plot.is_greedy and item.kind is Kind.BOON and not item.price
    if not (is_free_boon or plot.wants(item)) or facts.price_of(game, item) > game.hero.gold:
        return []
    spare = [it for it in game.hero.pack if it.kind is not Kind.KEY and not plot.wants(it)]
    if facts.has_room_for(game, item):
        return [Take()]
    return [Drop(spare[-1]), Take()] if spare else []
