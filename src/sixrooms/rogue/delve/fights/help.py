"""Help comes to the monsters while the hero holds back."""

from sixrooms.grammar import some
from sixrooms.rogue.delve.fights.floor import floor_by_distance
from sixrooms.rogue.delve.ranks import Rank
from sixrooms.rogue.delve.state import Delve, Help
from sixrooms.rogue.engine.things import Mood

FIRST_HELP, LATER_HELP, MOST_WAVES = 6, 5, 3  # In turns of holding back.

_HELP_RANGE = 3  # From the hero.


def count_down(game: Delve) -> None:
    if game.help and not (game.has_pressed_on or game.outcome):
        game.help = game.help._replace(turns=game.help.turns - 1)
        if not game.help.turns:
            _bring(game, game.help)


def next_help(game: Delve, waves: int) -> Help:
    """Of the room's own kinds, the weakest that can come for the hero."""
    rank, stage = game.options.rank, game.stage
    kinds = [
        foe.breed.base
        for foe in game.foes_posted_in(stage.room_at(game.hero.cell))
        if foe.breed.bite and not (foe.is_boss or foe.breed.keeps_its_place)
    ]
    kind = min(kinds or [game.usual_help], key=lambda it: game.breeds[it].hit_points)
    if waves == MOST_WAVES:
        return Help(kind, (), -1, waves)
    cells = floor_by_distance(game, _HELP_RANGE)[: 1 + (rank >= Rank.HASTE)]
    turns = (LATER_HELP if waves else FIRST_HELP) - (rank >= Rank.HASTE)
    return Help(kind, tuple(cells), turns, waves)


def _bring(game: Delve, help_: Help) -> None:
    stage, came = game.stage, 0
    floor = floor_by_distance(game, 0)
    for marked in help_.cells:
        free = (cell for cell in floor if cell not in stage.monsters)
        if cell := min(free, key=marked.steps_to, default=None):
            foe, came = game.new_foe(help_.kind, cell), came + 1
            foe.mood, foe.is_extra, foe.drops = Mood.HUNTING, True, None
            if stage.fight:  # Or its Hp would hide the next turn's wounds.
                stage.fight = stage.fight._replace(health=stage.fight.health + foe.hit_points)
    if came:
        game.tell("More come: {name}.", name=some(came, help_.kind))
    game.help = next_help(game, help_.waves + 1)
