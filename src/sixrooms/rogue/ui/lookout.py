"""Noticing monsters as they come near."""

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import can_see, seen_monsters
from sixrooms.rogue.engine.things import STILL_MOODS, Monster, Mood

_NEAR_IN_A_HALLWAY = 5


def nearby_monsters(game: Game) -> list[Monster]:
    """Those in sight. On a file's level all are, so there it means those within reach."""
    stage, here = game.stage, game.hero.cell
    if stage.terms.charted:  # What is heard in a charted room counts too.
        return seen_monsters(game)
    if not stage.terms.in_view:
        lit = stage.monsters_in_sight()
        return lit and [monster for monster in lit if can_see(game, monster)]
    if not (seen := seen_monsters(game)):
        return seen
    room = stage.room_at(here)
    area = here.around(0) if room is None else stage.chambers[room].walls
    near = _NEAR_IN_A_HALLWAY if stage.terms.hallways else 0
    return [each for each in seen if area.holds(each.cell) or each.cell.steps_to(here) <= near]


def threats(game: Game) -> list[Monster]:
    if STILL_MOODS.issuperset([monster.mood for monster in game.stage.monsters.values()]):
        return []
    return [
        monster
        for monster in nearby_monsters(game)
        if monster.mood is not Mood.GUARDING and not monster.stays_put
    ]


class Lookout:
    def __init__(self, game: Game) -> None:
        self._noticed: list[Monster] = []
        self.newcomers(game)

    def newcomers(self, game: Game) -> list[Monster]:
        """Those near now that were not when last asked. A calm level's monsters are scenery."""
        before, self._noticed = self._noticed, nearby_monsters(game) if game.is_live_here else []
        if self._noticed == before:
            return []
        return [monster for monster in self._noticed if monster not in before]
