"""What the hero knows: a room's whole ground, but of its monsters only those seen or heard."""

from functools import lru_cache

from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.shadows import field_of_view
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.cells import Region, cells_within
from sixrooms.rogue.level.geometry import Rect

_HALLWAY_SIGHT = 4


def sight(game: Delve) -> Region:
    """A sealed room is seen whole from its door, or from anywhere if doors jump into it."""
    stage, seen = game.stage, _in_line_of_sight(game)
    for room in stage.pending:
        if room == stage.room_at(game.hero.cell) or not stage.terms.hallways:
            seen |= cells_within(stage.chambers[room].walls)
    return seen


def _in_line_of_sight(game: Delve) -> Region:
    stage, here = game.stage, game.hero.cell
    near, room = here.around(_HALLWAY_SIGHT), stage.room_at(here)
    if room is None:
        return field_of_view(stage, here, near) | cells_within(here.around())
    chamber = stage.chambers[room]
    walls = chamber.walls
    seen = field_of_view(stage, here, here.around(2) if chamber.dark else walls)
    if not walls.inside.holds(here):
        seen |= field_of_view(stage, here, near)
    return seen if chamber.dark else seen | _outline(walls)


def sees(game: Delve, foe: Foe) -> bool:
    """What is awake in the hero's room is heard, so that no bite comes out of nowhere."""
    stage, here = game.stage, game.hero.cell
    if foe.marks:
        return True
    is_in_cover = foe.breed.hides and stage.ground_at(foe.cell).stops_sight
    if is_in_cover and not (stage.fight or stage.is_sealed_off(foe.cell)):  # Seen from the door.
        return foe.cell.steps_to(here) == 1
    if foe.cell in stage.sight:
        return True
    room = stage.room_at(here)
    return foe.mood is Mood.HUNTING and room is not None and stage.room_at(foe.cell) == room


def chart_room(game: Delve) -> None:
    """A lit room is a problem to be seen whole, with its reward in view."""
    stage = game.stage
    room = stage.room_at(game.hero.cell)
    if room is None or not stage.is_charted(room):
        return
    top, left, bottom, right = stage.chambers[room].walls
    for row in range(top, bottom + 1):
        known = stage.remembered[row]
        stage.remembered[row] = (
            known[:left] + stage.surface[row][left : right + 1] + known[right + 1 :]
        )


@lru_cache(maxsize=8)
def _outline(walls: Rect) -> Region:
    return cells_within(walls) - cells_within(walls.inside)
