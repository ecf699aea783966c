"""From a file's levels to keys that finish it: each level is searched, and then really played."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from functools import partial

from sixrooms.rogue.engine.actions import Action, Rest, Strike, TakeStairs, Walk
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.sight import adjacent_monsters
from sixrooms.rogue.engine.things import Monster, Mood
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.engine.walking import is_on_stairs
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan
from sixrooms.rogue.solver.hope import obstacle
from sixrooms.rogue.solver.search import Search
from sixrooms.rogue.solver.world import Move

MOST_STATES = 150_000
_MOST_NEW_PLANS = 200  # A monster that moves, or a trap, can spoil a plan.
_MOST_TRIES = 500
_STEP_KEYS = dict(zip(DIRECTIONS, "wads", strict=True))


class Verdict(Enum):
    SOLVED = auto()
    NO_WAY = auto()
    UNDECIDED = auto()


class Proof:
    """Iterate over `work` to its end. It yields the number of states searched."""

    def __init__(self, game: Game, most_states: int = MOST_STATES) -> None:
        self.verdict = Verdict.UNDECIDED
        self.keys = ""
        self.depth = game.depth
        self.obstacle: tuple[str, int, Cell] | None = None  # With its room, and its cell there.
        self.depends_on: set[str] = set()
        self._game = game
        self._most_states = most_states
        self._states = 0
        game.rules = game.rules._replace(
            spring_trap=partial(self._note_trap, game.rules.spring_trap)
        )

    def work(self) -> Iterator[int]:
        game, last_depth = self._game, self._game.depth + len(self._game.levels_ahead)
        for _ in range(_MOST_NEW_PLANS * last_depth):
            self.depth = game.depth
            if game.outcome or game.depth > last_depth:
                self.verdict = Verdict.SOLVED
                return
            for keys_wanted in dict.fromkeys((self._keys_for_later(), ())):
                search = Search(game, keys_wanted)
                while not search.done and self._states + search.states < self._most_states:
                    search.advance()
                    yield self._states + search.states
                self._states += search.states
                if search.steps is not None:
                    break
            if search.steps is None:
                self._give_up(search)
                return
            self._follow(search.steps)

    def _keys_for_later(self) -> tuple[str, ...]:
        rooms = [room for plan in self._game.levels_ahead for room in plan.rooms]
        locks = {door.lock for room in rooms for door in room.doors}
        locks |= {patch.lock for room in rooms for patch in room.patches}
        return tuple(sorted(locks & self._game.stage.key_counts.keys()))

    def _give_up(self, search: Search) -> None:
        self.verdict = Verdict.NO_WAY if search.done else Verdict.UNDECIDED
        stage, reached = search.farthest
        if found := obstacle(stage, reached):
            name, cell = found
            walls = stage.chambers[room := stage.room_at(cell) or 0].walls
            self.obstacle = name, room, Cell(cell.row - walls.top, cell.col - walls.left)

    def _follow(self, steps: list[Move]) -> None:
        """Stops where the real game parts from the plan."""
        game, stage = self._game, self._game.stage
        for start, direction in steps:
            if game.hero.cell != start or game.stage is not stage or game.outcome:
                return
            ahead = start.step(direction)
            if ahead in stage.monsters:
                self._fight(stage.monsters[ahead])
            elif ahead in stage.secret_doors:
                for _ in range(_MOST_TRIES):
                    self._play(Walk(direction), _STEP_KEYS[direction])
                    if ahead in stage.secret_doors:
                        self._play(Rest(), ".")
                    if ahead not in stage.secret_doors:
                        break
            else:
                self._play(Walk(direction), _STEP_KEYS[direction])
            while hunters := [
                each
                for each in adjacent_monsters(game)
                if each.mood is Mood.HUNTING and not game.outcome
            ]:
                if not self._fight(hunters[0]):
                    break
        if game.stage is stage and is_on_stairs(game) and not game.outcome:
            self._play(TakeStairs(), ">")

    def _fight(self, monster: Monster) -> bool:
        """For as long as it stands beside the hero. Whether that came to an end."""
        game = self._game
        self.depends_on.add("winning its fights")
        for _ in range(_MOST_TRIES):
            if monster not in (beside := adjacent_monsters(game)) or game.outcome:
                return True
            way = game.hero.cell.direction_to(monster.cell)
            self._play(Strike(way), "f" + _STEP_KEYS[way] * (len(beside) > 1))
        game.stage.remove_monster(monster)  # It counts as beatable.
        return False

    def _play(self, action: Action, keys: str) -> None:
        game = self._game
        act(game, action)
        self.keys += keys
        if game.outcome is Outcome.DIED:
            game.outcome, game.hero.hit_points = None, game.hero.max_hit_points
            self.depends_on.add("more health than the hero has with this seed")

    def _note_trap(self, spring: Callable[[Game], None], game: Game) -> None:
        self.depends_on.add("surviving a trap")
        spring(game)


def has_an_end(levels: Iterable[Plan]) -> bool:
    return any(
        thing.kind in (Kind.STAIRS, Kind.AMULET)
        for plan in levels
        for room in plan.rooms
        for thing in room.things
    )


def why_not(proof: Proof) -> str:
    if not proof.obstacle:
        return f"level {proof.depth} has no way to stairs or a prize"
    name, room, (row, col) = proof.obstacle
    return f"level {proof.depth} has no way past the {name} at {row},{col} in room {room + 1}"
