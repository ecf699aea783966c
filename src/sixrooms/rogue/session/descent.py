"""A look below before the hero goes down, in case nothing could be won from there."""

from collections.abc import Iterator
from itertools import islice

from sixrooms.rogue.engine.actions import Action, TakeStairs, Walk
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.terrain.pushing import glide
from sixrooms.rogue.engine.terrain.walking import is_on_stairs
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.level.ground import STAIRS


def leads_down(game: Game, action: Action) -> bool:
    """By stairs, to a level of the file."""
    if not game.levels_ahead or game.stage.terms.last:
        return False
    if isinstance(action, Walk) and game.options.auto_stairs:
        path = glide(game.stage, game.hero.cell.step(action.direction), action.direction)
        return game.stage.ground_at(path[-1]) is STAIRS
    return action == TakeStairs() and is_on_stairs(game)


class Descent:
    def __init__(self, game: Game, action: Action, level_start: Game) -> None:
        self.action, self.turn = action, game.turns
        self.warning = ""
        self.is_known = False
        self._work = self._look(game.copy(), level_start)

    def look(self, steps: int) -> None:
        self.is_known |= sum(1 for _ in islice(self._work, steps)) < steps

    def _look(self, game: Game, level_start: Game) -> Iterator[None]:
        from sixrooms.rogue.planning.parting import regret_in  # Most games never come here.

        act(game, self.action)
        has_left = game.depth != level_start.depth and not game.outcome
        if has_left and (blame := (yield from regret_in(game, level_start))):
            depth, obstacle = blame
            why = f": the {obstacle.name} on level {depth} would stop you" if obstacle else ""
            self.warning = f"You could not win from below{why}. Do it again if you mean it."
