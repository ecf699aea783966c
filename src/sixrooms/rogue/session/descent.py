"""A look below before the hero goes down, in case nothing could be won from there."""

from collections.abc import Iterator
from itertools import islice

from sixrooms.rogue.engine.actions import Action, TakeStairs, Walk
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.pushing import glide
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.engine.walking import is_on_stairs
from sixrooms.rogue.level.ground import STAIRS

_MOST_STATES = 300  # The player is waiting, so a puzzle below is taken on trust.
_MOST_STEPS = 4000


def leads_down(game: Game, action: Action) -> bool:
    """By stairs, to a level of the file."""
    if not game.levels_ahead or game.stage.terms.last:
        return False
    if isinstance(action, Walk) and game.options.auto_stairs:
        path = glide(game.stage, game.hero.cell.step(action.direction), action.direction)
        return game.stage.ground_at(path[-1]) is STAIRS
    return action == TakeStairs() and is_on_stairs(game)


class Descent:
    def __init__(self, game: Game, action: Action) -> None:
        self.action, self.turn = action, game.turns
        self.warning = ""
        self.is_known = False
        self._work = self._look(game.copy())

    def look(self, steps: int) -> None:
        self.is_known |= sum(1 for _ in islice(self._work, steps)) < steps

    def _look(self, game: Game) -> Iterator[None]:
        # Most games never come here, and the first frame cannot wait for these.
        from sixrooms.rogue.planning.atlas import Atlas
        from sixrooms.rogue.planning.effort import Effort
        from sixrooms.rogue.planning.plot import Plot, wants_below

        plot, stage, depth = (
            Plot.of(game, wants_below(game.levels_ahead)[0]),
            game.stage,
            game.depth,
        )
        is_left = stage.cells_holding(lambda it: plot.later.has_use_for(it.kind, it.name, it.title))
        is_carried_off = any(monster.drops for monster in stage.monsters.values())
        if not (plot.cues or plot.later.names or is_left or is_carried_off):
            return  # To stay could change nothing.
        act(game, self.action)
        if game.depth == depth or game.outcome:
            return
        atlas = Atlas(game, effort := Effort())
        for _ in islice(atlas.until_settled(), _MOST_STEPS):
            if effort.states > _MOST_STATES:
                break
            yield
        if atlas.start in atlas.dead_ends():
            depth, obstacle = atlas.blame_for(atlas.start)
            why = f": the {obstacle.name} on level {depth} would stop you" if obstacle else ""
            self.warning = f"You could not win from below{why}. Do it again if you mean it."
