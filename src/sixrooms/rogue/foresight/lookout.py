"""Noticing monsters as they come near."""

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.scent import Scent
from sixrooms.rogue.engine.sight import can_see, seen_monsters
from sixrooms.rogue.engine.things import STILL_MOODS, Monster, Mood
from sixrooms.rogue.foresight.trials import as_known
from sixrooms.rogue.level.ground import FLOOR, ROCK

_NEAR_IN_A_HALLWAY = 5


def nearby_monsters(game: Game) -> list[Monster]:
    """Those in sight. On a file's level all are, so there it means those within reach."""
    stage, here = game.stage, game.hero.cell
    if stage.terms.charted:  # What is heard in a charted room counts too.
        room = stage.room_at(here)
        seen = seen_monsters(game)
        return [
            it for it in seen if not stage.is_sealed_off(it.cell) or stage.room_at(it.cell) == room
        ]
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
    near = nearby_monsters(game)
    return able_to_come(game, [it for it in near if not (it.mood is Mood.GUARDING or it.stays_put)])


def able_to_come(game: Game, monsters: list[Monster]) -> list[Monster]:
    """By a way that the hero knows of. What shoots from beyond one is found by trying each step."""
    if not (monsters and (game.stage.terms.has_terrain or game.stage.labels)):
        return monsters
    stage, here = as_known(game).stage, game.hero.cell
    if (room := stage.room_at(here)) is not None:  # In the dark of this room there may be a way.
        top, left, bottom, right = stage.chambers[room].walls.inside
        for row in range(top, bottom + 1):
            known = stage.ground[row]
            floor = known[left : right + 1].replace(ROCK.code, FLOOR.code)
            stage.ground[row] = known[:left] + floor + known[right + 1 :]
    scents = {flies: Scent(stage, here, flying=flies) for flies in {it.flies for it in monsters}}
    return [it for it in monsters if scents[it.flies].steps_from(it.cell) is not None]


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
