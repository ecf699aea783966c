"""A quick look below, for a player who is about to leave a level for good."""

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.planning.atlas import Atlas, Blame
from sixrooms.rogue.planning.bounds.means import has_other_moves
from sixrooms.rogue.planning.effort import Effort, Work

_MOST_STATES = 300  # The player is waiting, so a puzzle below is taken on trust.


def regret_in(below: Game, level_start: Game) -> Work[Blame | None]:
    """What surely stops the hero below, if playing this level otherwise might have helped."""
    if not _decides_anything(above := Atlas(level_start, Effort())):
        return None
    atlas = Atlas(below, effort := Effort())
    plot, means = atlas.start.plot, atlas.start.means
    blame = yield from atlas.blame_in(below, means)
    if not (blame or has_other_moves(below, means, plot)):
        for _ in atlas.until_settled():
            if effort.states > _MOST_STATES:
                break
            yield
        blame = atlas.blame_for(atlas.start) if atlas.start in atlas.dead_ends() else None
    is_past_help = blame and (yield from above.blame_in(level_start, above.start.means))
    return None if is_past_help else blame


def _decides_anything(atlas: Atlas) -> bool:
    plot, stage = atlas.start.plot, atlas.start.game.stage
    wanted = stage.cells_holding(lambda it: plot.later.has_use_for(it.kind, it.name, it.title))
    return bool(plot.cues or plot.later.names or wanted) or any(
        monster.drops for monster in stage.monsters.values()
    )
