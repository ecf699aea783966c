"""What wins a game whose file says so itself."""

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import PRIZE
from sixrooms.rogue.level.kinds import Kind


def has_a_prize(game: Game) -> bool:
    ahead = (thing for plan in game.levels_ahead for room in plan.rooms for thing in room.things)
    return any(thing.kind is Kind.AMULET and not thing.name for thing in ahead) or bool(
        game.stage.cells_holding(lambda item: item.kind is Kind.AMULET and item.name == PRIZE)
    )


def own_goal(game: Game) -> str:
    """Empty if the goal is that of the rules."""
    if game.story.goal:
        return game.story.goal
    if has_a_prize(game):
        return "Take the prize to win."
    ahead = (cue for plan in game.levels_ahead for room in plan.rooms for cue in room.cues)
    cues = (*ahead, *(cue for _, cue in game.stage.cues))
    if any(cue.wins for cue in cues):
        return "See the story to its end."
    return "Take the last stairs to win." if game.story.ending or game.story.ends else ""
