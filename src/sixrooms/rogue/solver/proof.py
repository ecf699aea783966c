"""From a file's levels to keys that finish it: each level is searched, and then really played."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import combinations

from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.locks import keys_carried
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan
from sixrooms.rogue.solver.effort import Effort, Work
from sixrooms.rogue.solver.hope import Obstacle, hoped_for, obstacle
from sixrooms.rogue.solver.keys import after_typing
from sixrooms.rogue.solver.means import Means, has_other_moves
from sixrooms.rogue.solver.playthrough import Playthrough
from sixrooms.rogue.solver.sandbox import is_prize, with_one_puzzle
from sixrooms.rogue.solver.search import Aim, Search
from sixrooms.rogue.solver.trials import Way, improvise

MEGABYTES = 500
_MOST_IDLE_PLANS = 100  # A monster that moves, or a trap, can spoil a plan.
_STATES_BEFORE_DOUBT = 500


class Verdict(Enum):
    SOLVED = auto()
    NO_WAY = auto()
    UNDECIDED = auto()


class Doubt(Enum):
    TIME = "at the limit of time"
    MEMORY = "at the limit of memory"
    FIGHT = "at a fight that the search cannot win"
    MISHAP = "where a trap or a monster keeps spoiling the way"
    TRICK = "where walking finds no way, but an item, a monster or a hero's move might make one"
    KEYS = "since the keys that were found do not win when they are typed"


class Proof:
    """Iterate over `work` for as long as there is time. Each step is short."""

    def __init__(self, game: Game, megabytes: int = MEGABYTES) -> None:
        self.verdict, self.doubt = Verdict.UNDECIDED, Doubt.TIME
        self.keys = ""
        self.depth = game.depth  # The deepest that has been searched, or the one in doubt.
        self.obstacle: Obstacle | None = None
        self._start, self._last_depth = game, game.depth + len(game.levels_ahead)
        self._effort = Effort(megabytes)
        self._doubts: dict[int, Doubt] = {}  # By depth.

    @property
    def states(self) -> int:
        return self._effort.states

    def work(self) -> Iterator[None]:
        """Where a level has no way, the one above is tried again with other keys taken down."""
        trail = [(yield from _Arrival.at(Way(self._start), Means()))]
        while trail:
            here = trail[-1]
            if not (aim := (yield from here.next_aim())):
                trail.pop()
            elif way := (yield from self._leave_level(here, aim)):
                if self._is_finished(way.game):
                    yield from self._confirm(way.keys)
                    return
                here.met(aim)
                trail.append((yield from _Arrival.at(way, here.means)))
        if self._doubts:
            self.doubt = self._doubts[depth := max(self._doubts)]
            self.depth = depth
        else:
            self.verdict = Verdict.NO_WAY

    def _is_finished(self, game: Game) -> bool:
        return game.outcome is Outcome.WON or (game.depth > self._last_depth and not game.outcome)

    def _confirm(self, keys: str) -> Work[None]:
        if self._is_finished((yield from after_typing(self._start, keys))):
            self.verdict, self.keys = Verdict.SOLVED, keys
        else:
            self.doubt = Doubt.KEYS

    def _leave_level(self, here: "_Arrival", aim: Aim) -> Work[Way | None]:
        """None means that there is no way, unless it leaves a doubt."""
        game, doubt = here.way.game, Doubt.TRICK
        self.depth = max(self.depth, game.depth)
        if not (search := (yield from self._search(game, aim))):
            self._doubts[game.depth] = Doubt.MEMORY
            return None
        if search.steps is not None:
            played = yield from self._play(here.way, aim, search)
            if played.has_left and (played.way.game.outcome or aim.allows_leaving(played.way.game)):
                return played.way
            doubt = Doubt.FIGHT if played.failed_fights else Doubt.MISHAP
        elif (yield from _is_hopeless(here, search)):
            if game.depth == self.depth:
                self.obstacle = obstacle(*search.farthest, search.goals)
            return None
        del search  # Its memory is needed.
        if not (way := (yield from improvise(here.way, aim, self._effort))):
            self._doubts[game.depth] = doubt
        return way

    def _play(self, way: Way, aim: Aim, first: Search) -> Work[Playthrough]:
        """With a new plan whenever the game parts from the last."""
        played, steps, idle_plans = Playthrough(way, self._effort), first.steps, 0
        while steps is not None and idle_plans < _MOST_IDLE_PLANS:
            monsters = len(played.way.game.stage.monsters)
            yield from played.follow(steps, aim.stairs)
            if played.is_over:
                break
            idle_plans += len(played.way.game.stage.monsters) >= monsters
            search = yield from self._search(played.way.game, aim)
            steps = search.steps if search else None
        return played

    def _search(self, game: Game, aim: Aim) -> Work[Search | None]:
        """One that drags on takes turns with a search of each room alone, which may end sooner.

        None if memory runs out. A greedy aim has half, so that time is left for the others.
        """
        effort, rooms = self._effort, len(game.stage.chambers)
        effort.begin(game)
        untried = [*range(rooms if rooms > 1 else 0)]
        patience, whole = effort.states + _STATES_BEFORE_DOUBT, Search(game, aim, effort)
        running = {whole: whole.run()}
        while not effort.has_spent(1 if aim == Aim() else 0.5):
            for search, work in [*running.items()]:
                if next(work, _DONE) is _DONE:
                    if search is whole or not search.has_a_way:
                        return search
                    del running[search]
                yield
            if untried and effort.states > patience:
                easier = yield from with_one_puzzle(game, untried.pop(0))
                running |= {(it := Search(easier, aim, effort)): it.run()} if easier else {}
        return None


_DONE = object()


class _Arrival:
    """On a level. Its aims come best first: its prize, or the stairs with most keys for later."""

    def __init__(self, way: Way, means: Means, keys: list[str]) -> None:
        self.way, self.means = way, means
        self._met: list[frozenset[str]] = []
        self._keys = frozenset(keys)
        self._key_sets = (
            frozenset(names)
            for count in range(len(keys), -1, -1)
            for names in combinations(keys, count)
        )
        self._prize_first = bool(way.game.levels_ahead and way.game.stage.cells_holding(is_prize))

    @classmethod
    def at(cls, way: Way, means_above: Means) -> Work["_Arrival"]:
        means = means_above.with_level(way.game)
        return cls(way, means, (yield from _keys_for_later(way.game, means)))

    def next_aim(self) -> Work[Aim | None]:
        if self._prize_first:
            self._prize_first = False
            return Aim(stairs=False)
        for keys in () if self._keys in self._met else self._key_sets:
            if not any(map(keys.issubset, self._met)):
                return Aim(keys=keys)
            yield
        return None

    def met(self, aim: Aim) -> None:
        if aim.stairs:
            self._met.append(aim.keys)


def _is_hopeless(here: _Arrival, failed: Search) -> Work[bool]:
    if not (failed.has_a_way or has_other_moves(here.way.game, here.means)):
        return True
    return failed.goals.isdisjoint((yield from hoped_for(here.way.game, here.means)))


def _keys_for_later(game: Game, means: Means) -> Work[list[str]]:
    stage = game.stage
    if not (stage.key_counts and game.levels_ahead):
        return []
    rooms = [room for plan in game.levels_ahead for room in plan.rooms]
    locks = {door.lock for room in rooms for door in room.doors}
    locks |= {patch.lock for room in rooms for patch in room.patches}
    cells = (yield from hoped_for(game, means)) & stage.items.keys()
    names = {item.name for cell in cells for item in stage.items[cell] if item.kind is Kind.KEY}
    return sorted(name for name in names & locks if not keys_carried(game, name))


def has_an_end(levels: Iterable[Plan]) -> bool:
    things = (thing for plan in levels for room in plan.rooms for thing in room.things)
    return any(thing.kind in (Kind.STAIRS, Kind.AMULET) for thing in things)


def why_not(proof: Proof) -> str:
    if proof.verdict is Verdict.UNDECIDED:
        return f"level {proof.depth} is undecided {proof.doubt.value}"
    if not proof.obstacle:
        return f"level {proof.depth} has no way to stairs or a prize"
    name, room, (row, col) = proof.obstacle
    return f"level {proof.depth} has no way past the {name} at {row},{col} in room {room + 1}"
