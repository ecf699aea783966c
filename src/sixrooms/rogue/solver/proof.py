"""From a file's levels to keys that finish it: a way is planned, and then really played."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan
from sixrooms.rogue.planning.atlas import Blame, Status
from sixrooms.rogue.planning.bounds.obstacles import Obstacle
from sixrooms.rogue.planning.effort import MEGABYTES, Effort, Work
from sixrooms.rogue.rulebooks.games import game_of, seed_of
from sixrooms.rogue.solver.expedition import Doubt, Expedition
from sixrooms.rogue.solver.keys import after_typing

_STEPS_BEFORE_IMPROVISING = 5000  # Of other searches, with no news.


class Verdict(Enum):
    SOLVED = auto()
    NO_WAY = auto()
    UNDECIDED = auto()


class Proof:
    """Iterate over `work` for as long as there is time. Each step is short."""

    def __init__(self, game: Game, megabytes: int = MEGABYTES) -> None:
        self.verdict, self.doubt = Verdict.UNDECIDED, Doubt.TIME
        self.keys = ""
        self.depth = game.depth  # The one that is being worked on, or the one in doubt.
        self.obstacle: Obstacle | None = None
        self.expedition = Expedition(game, Effort(megabytes))
        self._start = game

    @property
    def states(self) -> int:
        return self.expedition.effort.states

    def work(self) -> Iterator[None]:
        expedition, atlas = self.expedition, self.expedition.atlas
        has_stalled = False
        while not expedition.win:
            if leg := expedition.next_leg(lambda it: not it.end):
                self.depth = leg.start.game.depth
                yield from expedition.cross(leg)
            elif atlas.start in atlas.dead_ends():
                self.verdict = Verdict.NO_WAY
                self.depth, self.obstacle = atlas.blame_for(atlas.start)
                return
            elif (has_stalled or not atlas.is_busy) and (work := self._improvising()):
                yield from work
            elif atlas.is_busy:
                self.depth = max(it.game.depth for it in atlas.arrivals)
                has_stalled = not (yield from atlas.until_news(_STEPS_BEFORE_IMPROVISING))
            else:
                self.depth, self.doubt = self._chief_doubt()
                return
        if expedition.is_finished((yield from after_typing(self._start, expedition.win.keys))):
            self.verdict, self.keys = Verdict.SOLVED, expedition.win.keys
        else:
            self.doubt = Doubt.KEYS

    def _improvising(self) -> Work[None] | None:
        """Where plans have failed, the deepest first; or the next leg on the way there."""
        expedition = self.expedition
        failed = {arrival for arrival, _ in expedition.failures}
        for arrival in sorted(expedition.atlas.arrivals, key=lambda it: -it.game.depth):
            is_stuck = arrival in failed or arrival.status is Status.STUMPED
            if is_stuck and arrival not in expedition.improvised:
                self.depth = arrival.game.depth
                if arrival in expedition.ways:
                    return expedition.improvise_from(arrival)
                if leg := expedition.leg_towards(arrival):
                    return expedition.cross(leg)
        return None

    def _chief_doubt(self) -> tuple[int, Doubt]:
        failures, arrivals = self.expedition.failures, self.expedition.atlas.arrivals
        doubts = [(arrival.game.depth, doubt) for (arrival, _), doubt in failures.items()]
        for status, doubt in (Status.TOO_BIG, Doubt.MEMORY), (Status.STUMPED, Doubt.TRICK):
            doubts = doubts or [(it.game.depth, doubt) for it in arrivals if it.status is status]
        return max(doubts, key=lambda it: it[0])


def game_to_prove(levels: Sequence[Plan], hallways: bool = False) -> Game:
    """With the file's own seed, or else 0."""
    return game_of(levels, seed_of(levels, None) or 0, Options(hallways=hallways))


def has_an_end(levels: Sequence[Plan]) -> bool:
    rooms = [room for plan in levels for room in plan.rooms]
    kinds = {thing.kind for room in rooms for thing in room.all_things}
    drops = (it.drops for plan in levels if plan.story for it in plan.story.monsters)
    kinds.update(thing.kind for thing in drops if thing)
    is_won_by_an_event = any(cue.wins for room in rooms for cue in room.cues)
    return is_won_by_an_event or not kinds.isdisjoint({Kind.STAIRS, Kind.AMULET})


def why_not(proof: Proof) -> str:
    if proof.verdict is Verdict.UNDECIDED:
        return f"level {proof.depth} is undecided {proof.doubt.value}"
    return str(Blame(proof.depth, proof.obstacle))
