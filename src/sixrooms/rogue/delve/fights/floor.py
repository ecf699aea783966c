"""Where something could be put, in the hero's room."""

from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.geometry import Cell


def floor_within_reach(game: Delve, room: int | None) -> set[Cell]:
    stage = game.stage
    return joined_cells(game.hero.cell, lambda it: stage.is_open(it) and stage.room_at(it) == room)


def floor_by_distance(game: Delve, steps: int) -> list[Cell]:
    """The free cells of the room that the hero could walk to, those about so far off first."""
    stage, here = game.stage, game.hero.cell
    floor = floor_within_reach(game, stage.room_at(here))
    firm = (
        it for it in floor - {here} if stage.is_clear(it) and stage.ground_at(it).takes_boulders
    )
    return sorted(
        firm, key=lambda it: (stage.ground_at(it).slides, abs(it.steps_to(here) - steps), it)
    )
