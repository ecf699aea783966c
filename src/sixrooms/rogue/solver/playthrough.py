"""Following a plan in the real game, and fighting what gets in its way."""

from sixrooms.rogue.engine.actions import Action, Rest, TakeStairs, Walk
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.engine.walking import is_on_stairs
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import CRACKED_WALL
from sixrooms.rogue.solver.effort import Effort, Work
from sixrooms.rogue.solver.trials import Way, fight, is_beset
from sixrooms.rogue.solver.world import Move

_MOST_RESTS = 500
_MOST_FAILED_FIGHTS = 4


class Playthrough:
    """Of one level."""

    def __init__(self, way: Way, effort: Effort) -> None:
        self.way = way
        self.failed_fights = 0
        self._is_stuck = False
        self._depth, self._effort = way.game.depth, effort

    @property
    def has_left(self) -> bool:
        return self.way.game.depth != self._depth or self.way.game.outcome is Outcome.WON

    @property
    def is_over(self) -> bool:
        return self.has_left or self._is_stuck or self.failed_fights > _MOST_FAILED_FIGHTS

    def follow(self, steps: list[Move], take_stairs: bool) -> Work[None]:
        """Stops where the real game parts from the plan."""
        for start, direction in steps:
            stage, ahead = self.way.game.stage, start.step(direction)
            if self.way.game.hero.cell != start or self.is_over:
                return
            if ahead in stage.monsters:
                self._is_stuck = not (yield from self._fight(ahead))
            elif ahead in stage.secret_doors and stage.ground_at(ahead) is not CRACKED_WALL:
                yield from self._play(Rest())
            else:
                yield from self._play(Walk(direction))
            for _ in range(_MOST_RESTS):
                if self.is_over or not _should_rest(self.way.game):
                    break
                yield from self._play(Rest())
        if take_stairs and not self.is_over and is_on_stairs(self.way.game):
            yield from self._play(TakeStairs())

    def _play(self, action: Action) -> Work[None]:
        """If a monster would make the hero pay for it, there is a fight instead."""
        yield
        before, after = self.way.game, self.way.then(action)
        game = after.game
        is_hurt = game.hero.hit_points < before.hero.hit_points
        is_hunted = any(it.mood is Mood.HUNTING for it in game.stage.monsters.values())
        has_escaped = game.depth != self._depth or game.outcome is Outcome.WON
        is_attacked = is_hunted and (is_hurt or is_beset(game)) and not has_escaped
        if is_attacked and (yield from self._fight(None)):
            return
        if game.outcome is Outcome.DIED:
            self._is_stuck = True
        else:
            self.way = after

    def _fight(self, target: Cell | None) -> Work[bool]:
        won = yield from fight(self.way, target, self._effort)
        self.way, self.failed_fights = won or self.way, self.failed_fights + (not won)
        return won is not None


def _should_rest(game: Game) -> bool:
    """Where time heals, and costs nothing."""
    hero = game.hero
    return hero.hit_points * 3 < hero.max_hit_points * 2 and not game.stage.terms.live
