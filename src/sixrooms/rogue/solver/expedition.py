"""Really playing the legs of an atlas, with more care each time that one fails."""

from collections.abc import Callable
from enum import Enum, IntEnum
from math import inf

from sixrooms.grid.search import search
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.planning.atlas import Arrival, Atlas, Leg
from sixrooms.rogue.planning.effort import Effort, Work
from sixrooms.rogue.planning.plot import Luggage
from sixrooms.rogue.planning.sandbox import Step
from sixrooms.rogue.planning.search import Search
from sixrooms.rogue.solver.fights import Care
from sixrooms.rogue.solver.improvising import improvise
from sixrooms.rogue.solver.playthrough import Playthrough
from sixrooms.rogue.solver.ways import Way

# After the first, the hero also picks up all that is to be had.
_CARES = Care((3, 10), 6), Care((3, 10, 32), 2.5), Care((4, 32, 128), 0.5)
_MOST_IDLE_PLANS = 60  # A monster that moves, or a trap, can spoil a plan.


class _Fit(IntEnum):
    """Of the luggage that a new plan would take down, to what was meant."""

    NONE = 0
    AMPLE = 1
    JUST = 2


_PATIENCE = {_Fit.AMPLE: 600, _Fit.JUST: 60}  # States, for a search to better the way that it has.


class Doubt(Enum):
    TIME = "at the limit of time"
    MEMORY = "at the limit of memory"
    FIGHT = "at a fight that the search cannot win"
    MISHAP = "where a trap or a monster keeps spoiling the way"
    TRICK = "where walking finds no way, but an item, a monster or a hero's move might make one"
    KEYS = "since the keys that were found do not win when they are typed"


class Expedition:
    def __init__(self, game: Game, effort: Effort) -> None:
        self.atlas, self.effort = Atlas(game, effort), effort
        self.ways = {self.atlas.start: Way(game)}  # To the arrivals that have really been made.
        self.win: Way | None = None
        self.failures: dict[tuple[Arrival, Luggage | None], Doubt] = {}
        self.improvised = set[Arrival]()
        self._last_depth = game.depth + len(game.levels_ahead)
        self._care = self._least_care_taken = 0

    def is_finished(self, game: Game) -> bool:
        return game.outcome is Outcome.WON or (game.depth > self._last_depth and not game.outcome)

    def next_leg(self, is_last: Callable[[Leg], bool]) -> Leg | None:
        """Towards such a leg, from the deepest arrival that has been made and has a way to one."""

        def legs_from(arrival: Arrival) -> list[Leg]:
            return [
                it for it in arrival.legs.values() if (arrival, it.luggage) not in self.failures
            ]

        def onward(arrival: Arrival) -> list[Arrival]:
            return [leg.end for leg in legs_from(arrival) if leg.end]

        came_from = search(sorted(self.ways, key=lambda it: -it.game.depth), onward)
        last_legs = (leg for arrival in came_from for leg in legs_from(arrival) if is_last(leg))
        leg = next(last_legs, None)
        while leg and leg.start not in self.ways:
            leg = next(it for it in legs_from(came_from[leg.start]) if it.end is leg.start)
        return leg

    def leg_towards(self, arrival: Arrival) -> Leg | None:
        return self.next_leg(lambda it: it.end is arrival)

    def cross(self, leg: Leg) -> Work[None]:
        played = self.playthrough_from(leg.start)
        yield from self._play(played, leg)
        if played.has_left and self._note(leg.start, played.way) is leg.end:
            return
        # Care is first raised for this level, and then for those above it.
        if played.has_left or leg.steps is None or not leg.start.means.monsters:
            self.failures[leg.start, leg.luggage] = Doubt.MISHAP
        elif self._least_care_taken < self._care and leg.start is not self.atlas.start:
            self._least_care_taken = self._care
            self.ways = {self.atlas.start: self.ways[self.atlas.start]}
            self.improvised.clear()
        elif self._care + 1 < len(_CARES):
            self._care += 1
        else:
            self.failures[leg.start, leg.luggage] = (
                Doubt.FIGHT if played.failed_fights else Doubt.MISHAP
            )

    def playthrough_from(self, arrival: Arrival) -> Playthrough:
        way = self.ways[arrival]
        plot = self.atlas.plot_of(way.game, is_greedy=self._care > 0)
        return Playthrough(way, plot, _CARES[self._care], self.effort)

    def improvise_from(self, arrival: Arrival) -> Work[None]:
        dead_ends = self.atlas.dead_ends()

        def is_new(game: Game) -> bool:
            if game.depth > self._last_depth:
                return True
            end = self.atlas.arrival_of(game, arrival.means)
            return end not in self.ways and end not in dead_ends

        work = improvise(self.ways[arrival], arrival.plot, is_new, self.effort)
        if way := (yield from self.effort.metered(work)):
            self._note(arrival, way)
        else:
            self.improvised.add(arrival)

    def _note(self, start: Arrival, way: Way) -> Arrival | None:
        if self.is_finished(way.game):
            self.win = way
            return None
        self.ways.setdefault(end := self.atlas.arrival_of(way.game, start.means), way)
        return end

    def _play(self, played: Playthrough, leg: Leg) -> Work[None]:
        """With a new plan whenever the game parts from the last."""
        steps, idle_plans = leg.steps, 0
        if steps is not None and played.plot.is_greedy:
            steps = yield from self.effort.metered(self._plan(played, leg.luggage))
        while steps is not None and idle_plans < _MOST_IDLE_PLANS:
            monsters = len(played.way.game.stage.monsters)
            if (yield from played.follow(steps)):
                played.go_down(leg.luggage)
            if played.is_over:
                return
            idle_plans += len(played.way.game.stage.monsters) >= monsters
            steps = yield from self.effort.metered(self._plan(played, leg.luggage))

    def _plan(self, played: Playthrough, luggage: Luggage | None) -> Work[list[Step] | None]:
        """More luggage will do, though less well: to have a thing can be the hero's undoing."""
        game, plot, effort = played.way.game, played.plot, self.effort
        searching = Search(game, plot, effort, self.atlas.coverings)
        searching.spared = played.spared
        carried = plot.later.luggage_of(game)
        best, best_fit, give_up_at = None, _Fit.NONE, inf
        for _ in searching.run():
            while searching.exits:
                fit = _fit((way_out := searching.exits.popleft()).luggage, luggage, carried)
                if fit and fit >= best_fit:
                    best, best_fit, give_up_at = way_out, fit, effort.states + _PATIENCE[fit]
            is_enough = best_fit is _Fit.JUST and not plot.is_greedy
            if is_enough or effort.states > give_up_at or effort.has_spent():
                break
            yield
        return (yield from best.node.way_to(best.stairs)) if best else None


def _fit(found: Luggage | None, meant: Luggage | None, carried: Luggage) -> _Fit:
    if not (found and meant):
        return _Fit.JUST if found == meant else _Fit.NONE
    if not found.covers(meant):
        return _Fit.NONE
    return _Fit.JUST if found.things <= meant.things | carried.things else _Fit.AMPLE
