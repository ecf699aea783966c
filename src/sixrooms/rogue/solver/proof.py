"""From a file's levels to keys that finish it: each level is searched, and then really played."""

from collections.abc import Generator, Iterable, Iterator
from enum import Enum, auto
from itertools import combinations

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.locks import keys_carried
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan
from sixrooms.rogue.solver.hope import Obstacle, hoped_for, obstacle
from sixrooms.rogue.solver.playthrough import Playthrough
from sixrooms.rogue.solver.sandbox import is_prize, with_one_puzzle
from sixrooms.rogue.solver.search import Aim, Search

MEGABYTES = 500
_STATES_IN_MEGABYTE = 300
_MOST_NEW_PLANS = 200  # A monster that moves, or a trap, can spoil a plan.
_STATES_BEFORE_DOUBT = 500


class Verdict(Enum):
    SOLVED = auto()
    NO_WAY = auto()
    UNDECIDED = auto()


class Proof:
    """Iterate over `work` to its end. It yields the number of states searched."""

    def __init__(self, game: Game, megabytes: int = MEGABYTES) -> None:
        self.verdict = Verdict.UNDECIDED
        self.doubt = "at the limit of time"
        self.keys = ""
        self.depth = game.depth  # The deepest that has been searched.
        self.obstacle: Obstacle | None = None
        self._last_depth = game.depth + len(game.levels_ahead)
        self._start = Playthrough(game)
        self._most_states = megabytes * _STATES_IN_MEGABYTE
        self._has_doubts = False
        self.states = 0

    def work(self) -> Iterator[int]:
        """Where a level has no way, the one above is tried again with other keys taken down."""
        trail = [(self._start, _Aims(self._start.game))]
        while trail:
            if self.states >= self._most_states:
                self.doubt = "at the limit of memory"
                return
            arrival, aims = trail[-1]
            if not (aim := aims.next()):
                trail.pop()
            elif (yield from self._leave_level(way := arrival.copy(), aim)):
                if way.game.outcome or way.game.depth > self._last_depth:
                    if any("stronger" in each for each in way.depends_on):
                        self.doubt = "at a fight that the search cannot win"
                    else:
                        self.verdict, self.keys = Verdict.SOLVED, way.keys
                    return
                aims.met(aim)
                trail.append((way, _Aims(way.game)))
        if self._has_doubts:
            self.doubt = "at the limit of memory, or where chance spoils the way"
        else:
            self.verdict = Verdict.NO_WAY

    def _leave_level(self, way: Playthrough, aim: Aim) -> Generator[int, None, bool]:
        game, depth = way.game, way.game.depth
        self.depth = max(self.depth, depth)
        for plans in range(_MOST_NEW_PLANS):
            search = yield from self._search(game, aim)
            if search.steps is not None:
                way.follow(search.steps, aim.stairs)
                if game.outcome or game.depth != depth:
                    return True
            elif plans or not search.done:  # Chance or the limit stopped it, and not the level.
                break
            else:
                if depth == self.depth:
                    self.obstacle = obstacle(*search.farthest, search.goals)
                return False
        self._has_doubts = True
        return False

    def _search(self, game: Game, aim: Aim) -> Generator[int, None, Search]:
        """One that drags on takes turns with a search of each room alone, which may end sooner."""
        left = self._most_states - self.states
        limit = self.states + (left if aim == Aim() else left // 2)  # Some is kept for other aims.
        searches, has_doubts = [whole := Search(game, aim)], False
        self.states += 1
        while not whole.done and self.states < limit:
            if whole.states > _STATES_BEFORE_DOUBT and not has_doubts:
                searches, has_doubts = [whole, *_rooms_alone(game, aim)], True
            for search in searches:
                if not search.done:
                    before = search.states
                    search.advance()
                    self.states += search.states - before
                if search.done and search.steps is None:
                    return search
            yield self.states
        return whole


class _Aims:
    """The ways to leave a level, best first: with its prize, or with most keys for later."""

    def __init__(self, game: Game) -> None:
        self._met: list[frozenset[str]] = []
        self._names = _keys_for_later(game)
        self._key_sets = (
            frozenset(names)
            for count in range(len(self._names), -1, -1)
            for names in combinations(self._names, count)
        )
        self._prize_first = bool(game.levels_ahead and game.stage.cells_holding(is_prize))

    def next(self) -> Aim | None:
        if self._prize_first:
            self._prize_first = False
            return Aim(stairs=False)
        if frozenset(self._names) in self._met:
            return None
        untried = (keys for keys in self._key_sets if not any(map(keys.issubset, self._met)))
        return next((Aim(keys=keys) for keys in untried), None)

    def met(self, aim: Aim) -> None:
        if aim.stairs:
            self._met.append(aim.keys)


def _keys_for_later(game: Game) -> list[str]:
    stage = game.stage
    if not stage.key_counts:
        return []
    rooms = [room for plan in game.levels_ahead for room in plan.rooms]
    locks = {door.lock for room in rooms for door in room.doors}
    locks |= {patch.lock for room in rooms for patch in room.patches}
    items = (item for cell in hoped_for(game) & stage.items.keys() for item in stage.items[cell])
    names = {item.name for item in items if item.kind is Kind.KEY}
    return sorted(name for name in names & locks if not keys_carried(game, name))


def _rooms_alone(game: Game, aim: Aim) -> list[Search]:
    rooms = range(len(game.stage.chambers))
    games = (with_one_puzzle(game, room) for room in rooms if len(rooms) > 1)
    return [Search(each, aim) for each in games if each]


def has_an_end(levels: Iterable[Plan]) -> bool:
    things = (thing for plan in levels for room in plan.rooms for thing in room.things)
    return any(thing.kind in (Kind.STAIRS, Kind.AMULET) for thing in things)


def why_not(proof: Proof) -> str:
    if proof.verdict is Verdict.UNDECIDED:
        return f"level {proof.depth} is undecided {proof.doubt}"
    if not proof.obstacle:
        return f"level {proof.depth} has no way to stairs or a prize"
    name, room, (row, col) = proof.obstacle
    return f"level {proof.depth} has no way past the {name} at {row},{col} in room {room + 1}"
