"""The ways through all of a file's levels. Each arrival on a level is searched by itself."""

from collections import deque
from collections.abc import Collection
from enum import Enum, auto
from itertools import count
from math import inf
from typing import NamedTuple, cast

from sixrooms.grid.search import search
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.story.running import end_turn
from sixrooms.rogue.planning.bounds.hope import Hope, Prospects, hope_for
from sixrooms.rogue.planning.bounds.means import Means, has_other_moves
from sixrooms.rogue.planning.bounds.obstacles import Obstacle, obstacle
from sixrooms.rogue.planning.easing import can_be_eased, hope_without_plates, with_one_puzzle
from sixrooms.rogue.planning.effort import Effort, Work, bytes_of
from sixrooms.rogue.planning.errands import Coverings
from sixrooms.rogue.planning.nodes import Exit
from sixrooms.rogue.planning.plot import Luggage, Plot, asked_for, wants_below
from sixrooms.rogue.planning.sandbox import Step, harmless, on_next_level
from sixrooms.rogue.planning.search import Search
from sixrooms.rogue.planning.world import World, Worlds

_STATES_BEFORE_DOUBT = 300
_STEPS_WHEN_THOROUGH = 3000
_SHARED_TURN = 5  # One in so many.
_DONE = object()


class Blame(NamedTuple):
    depth: int
    obstacle: Obstacle | None

    def __str__(self) -> str:
        if not self.obstacle:
            return f"level {self.depth} has no way to stairs, a prize or an event that wins"
        name, room, (row, col) = self.obstacle
        return f"level {self.depth} has no way past the {name} at {row},{col} in room {room + 1}"


class Leg(NamedTuple):
    """Across one level."""

    start: "Arrival"
    luggage: Luggage | None  # At its end. None if it finishes the file.
    steps: list[Step] | None  # None for a way that leaves things about.
    end: "Arrival | None"


class Status(Enum):
    OPEN = auto()
    SATED = auto()  # More searching could only find ways with less luggage.
    SEARCHED = auto()  # It has every way that there is.
    STUMPED = auto()  # It has every way that a search can find.
    TOO_BIG = auto()


class Arrival:
    def __init__(self, game: Game, plot: Plot, means: Means) -> None:
        self.game, self.plot, self.means = game, plot, means
        self.legs: dict[Luggage | None, Leg] = {}
        self.status = Status.OPEN
        self.detours = 0
        self.turns = 0  # That its search has had.
        self.variety: float = inf  # The most legs with luggage that it could have.
        self.blame: Blame | None = None  # If there is no way off it, or none on from there.


class Atlas:
    def __init__(self, game: Game, effort: Effort) -> None:
        self.coverings: Coverings = {}
        self._news = 0  # Counts whatever would change an answer.
        self._effort, self._first_depth = effort, game.depth
        self._wants = wants_below(game.levels_ahead)
        self._arrivals: dict[object, Arrival] = {}
        self._work: dict[Arrival, Work[None]] = {}
        self._due = deque[Arrival]()  # To be searched further.
        self._chief: Arrival | None = None
        self._turns = count(1)
        self._blames_below: dict[object, Blame | None] = {}
        self._is_thorough = False
        self.start = self.arrival_of(game, Means())

    @property
    def arrivals(self) -> list[Arrival]:
        return [*self._arrivals.values()]

    @property
    def is_busy(self) -> bool:
        return bool(self._due)

    def arrival_of(self, game: Game, means_above: Means) -> Arrival:
        """Monsters stir in the real game, so they do not tell one arrival from another."""
        plot, bare = self.plot_of(game), harmless(game)
        bare.stage.monsters = {}
        looks = World(bare, Worlds(bare, plot, self._effort)).signature()
        key = game.depth, game.outcome, game.hero.cell, game.stage.boulders, looks
        if key not in self._arrivals:
            arrival = Arrival(harmless(game), plot, means_above.with_level(game))
            self._arrivals[key] = arrival
            self._work[arrival] = self._effort.metered(self._explore(arrival))
            self._due.append(arrival)
            self._effort.kept_bytes += 2 * bytes_of(game)
        return self._arrivals[key]

    def plot_of(self, game: Game, is_greedy: bool = False) -> Plot:
        return Plot.of(game, self._wants[game.depth - self._first_depth], is_greedy)

    def be_thorough(self, known_way: Collection[Arrival]) -> None:
        """From now on, poorer ways off each level are sought too, but each only for a while.

        Those that are fewest slips away from the known way come first.
        """
        self._is_thorough = True
        for arrival in self._work:
            arrival.turns, arrival.detours = 0, int(arrival not in known_way)
        self._due = deque(filter(self._is_due, self._work))

    def until_settled(self) -> Work[None]:
        """Until there is a way to finish, or surely none, or nothing more to search."""
        while self._due and self.start not in self.dead_ends():
            if any(None in arrival.legs for arrival in self.arrivals):
                return
            yield from self.until_news(_STEPS_WHEN_THOROUGH)

    def blame_in(self, game: Game, means: Means) -> Work[Blame | None]:
        """If it is plainly hopeless, in the middle of a level."""
        hope = yield from hope_for(game, self.plot_of(game), means)
        return (yield from self._blame_from(game, hope, means))

    def _is_due(self, arrival: Arrival) -> bool:
        if not self._is_thorough:
            return arrival.status is Status.OPEN
        has_more = len(arrival.legs.keys() - {None}) < arrival.variety
        return (has_more or not arrival.legs) and arrival.turns < _STEPS_WHEN_THOROUGH

    def _next_arrival(self) -> Arrival:
        """Most turns go to the deepest that has no way on yet. The rest go round, since the way to
        it may have been the wrong one, and its search may never end.
        """
        if not (self._is_thorough or next(self._turns) % _SHARED_TURN):
            self._due.rotate()
            return self._due[0]
        if not self._chief or self._chief not in self._due:
            self._chief = min(self._due, key=self._rank)
        return self._chief

    def _rank(self, arrival: Arrival) -> tuple[int, ...]:
        if self._is_thorough:  # Hope judges a new arrival quickly, so that comes first.
            return arrival.variety < inf, arrival.detours, arrival.game.depth
        return -arrival.game.depth, len(arrival.legs)

    def until_news(self, most_steps: int) -> Work[bool]:
        """False if there was none."""
        news = self._news
        for _ in range(most_steps):
            if self._news != news or not self._due:
                return True
            self._advance()
            yield
        return False

    def _advance(self) -> None:
        arrival = self._next_arrival()
        arrival.turns += 1
        work = self._work[arrival]
        if next(work, _DONE) is _DONE:
            del self._work[arrival]
            self._due.remove(arrival)
        elif self._effort.has_spent():
            self._work.pop(arrival).close()
            self._due.remove(arrival)
            for covering in self.coverings.values():
                covering.forget()
            if arrival.status is Status.OPEN:
                self._settle(arrival, Status.TOO_BIG)
        elif not self._is_due(arrival):
            self._due.remove(arrival)

    def dead_ends(self) -> set[Arrival]:
        """Those from which there is surely no way to finish."""
        dead = set[Arrival]()
        for arrival in sorted(self.arrivals, key=lambda it: -it.game.depth):
            is_known = arrival.status in (Status.SATED, Status.SEARCHED)
            if is_known and all(leg.end in dead for leg in arrival.legs.values()):
                dead.add(arrival)
        return dead

    def blame_for(self, dead_end: Arrival) -> Blame:
        """The deepest, and of those the one that the hero came to with most."""
        below = search([dead_end], lambda it: [leg.end for leg in it.legs.values() if leg.end])
        blamed = [(it.blame, len(it.game.hero.pack)) for it in below if it.blame]
        return max(blamed, key=lambda it: (it[0].depth, it[1]))[0]

    def _settle(self, arrival: Arrival, status: Status) -> None:
        arrival.status, self._news, self._chief = status, self._news + 1, None

    def _explore(self, arrival: Arrival) -> Work[None]:
        game, plot, means = arrival.game, arrival.plot, arrival.means
        if game.outcome:
            if game.outcome is Outcome.WON:
                arrival.legs[None] = Leg(arrival, None, [], None)
            arrival.blame = Blame(game.depth, None)
            self._settle(arrival, Status.SEARCHED)
            return
        hope = yield from hope_for(game, plot, means)
        arrival.blame = yield from self._blame_from(game, hope, means)
        if arrival.blame:
            self._settle(arrival, Status.SEARCHED)
            return
        arrival.variety, self._chief = _variety(arrival, hope), None
        whole = Search(game, plot, self._effort, self.coverings)
        arrival.blame = yield from self._search(arrival, hope, whole)
        is_exact = not (whole.has_skipped or has_other_moves(game, means, plot))
        is_known = is_exact or arrival.status is Status.SATED
        self._settle(arrival, Status.SEARCHED if is_known else Status.STUMPED)

    def _search(self, arrival: Arrival, hope: Hope, whole: Search) -> Work[Blame | None]:
        """One that drags on takes turns with easier ones, which may be quicker to find no way."""
        game, effort, states = arrival.game, self._effort, 0
        work, easier = whole.run(), deque[Work[Blame | None]]()
        if can_be_eased(game, arrival.plot):
            rooms = range(len(game.stage.chambers)) if len(game.stage.chambers) > 1 else ()
            easier += [
                self._try_plates(arrival),
                *(self._try_room(arrival, hope, it) for it in rooms),
            ]
        while True:
            before = effort.states
            has_ended = next(work, _DONE) is _DONE
            states += effort.states - before
            while whole.exits:
                easier.clear()
                yield from self._add_leg(arrival, hope, whole.exits.popleft())
            if has_ended:
                return None if arrival.legs else _blame_after(whole, hope, game.depth)
            yield
            if easier and states > _STATES_BEFORE_DOUBT:
                try:
                    next(easier[0])
                    easier.rotate(-1)
                except StopIteration as stop:
                    if blame := cast(Blame | None, stop.value):
                        return blame
                    easier.popleft()

    def _try_plates(self, arrival: Arrival) -> Work[Blame | None]:
        hope = yield from hope_without_plates(
            arrival.game, arrival.plot, arrival.means, self._effort
        )
        return Blame(arrival.game.depth, hope.obstacle) if hope else None

    def _try_room(self, arrival: Arrival, hope: Hope, room: int) -> Work[Blame | None]:
        if not (easier := (yield from with_one_puzzle(arrival.game, room))):
            return None
        alone = Search(easier, arrival.plot, self._effort, self.coverings)
        for _ in alone.run():
            if alone.exits:
                return None
            yield
        return None if alone.exits else _blame_after(alone, hope, easier.depth)

    def _add_leg(self, arrival: Arrival, hope: Hope, way_out: Exit) -> Work[None]:
        luggage, game, node, stairs = way_out
        steps, end = (yield from node.way_to(stairs)), None
        if luggage is not None:
            end_turn(below := on_next_level(game, arrival.game.depth + 1))
            end = self.arrival_of(below, arrival.means)
            end.detours = end.detours if end.variety < inf else arrival.detours + 1
        arrival.legs[luggage] = Leg(arrival, luggage, steps, end)
        self._settle(arrival, Status.SATED if _is_sated(arrival, hope) else Status.OPEN)

    def _blame_from(self, game: Game, hope: Hope, means: Means) -> Work[Blame | None]:
        """None unless it is hopeless here or below, even with all that could be taken down."""
        keys = []
        while not hope.wins and hope.leads_on:
            had, wants = hope.prospects, self._wants[game.depth - self._first_depth]
            sure = had.sure_names & wants.names
            keys.append((game.depth, means, sure, wants.packed(had.names, had.things, had.gold)))
            if keys[-1] in self._blames_below:
                blame = self._blames_below[keys[-1]]
                break
            game = on_next_level(game, game.depth + 1)
            yield
            means = means.with_level(game)
            had = Prospects(had.names | game.stage.opened, *had[1:])
            hope = yield from hope_for(game, self.plot_of(game), means, had)
        else:
            blame = None if hope.wins else Blame(game.depth, hope.obstacle)
        self._blames_below.update(dict.fromkeys(keys, blame))
        return blame


def _blame_after(ended: Search, hope: Hope, depth: int) -> Blame:
    return Blame(depth, obstacle(*ended.farthest, hope.goals) if ended.farthest else None)


def _variety(arrival: Arrival, hope: Hope) -> float:
    names, sure_names, things, gold = hope.prospects
    most = arrival.plot.later.packed(names - sure_names, things, gold)
    can_lose = any(asked_for(cue) for _, cue in arrival.plot.cues_of(arrival.game))
    least = Luggage() if can_lose else arrival.plot.later.luggage_of(arrival.game)
    choices: int = 2 ** (len(most.names) + len(most.things - least.things))
    return hope.leads_on * choices * (1 + most.gold - least.gold)


def _is_sated(arrival: Arrival, hope: Hope) -> bool:
    """Whether it has a leg with all that could be carried, however the names may be left."""
    names, sure_names, things, gold = hope.prospects
    most = arrival.plot.later.packed(names - sure_names, things, gold)
    full = [it for it in arrival.legs if it and it.covers(most._replace(names=it.names))]
    return not hope.wins and len({it.names for it in full}) == 2 ** len(most.names)
