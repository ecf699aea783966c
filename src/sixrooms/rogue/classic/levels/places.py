"""Finding somewhere to put a creature."""

from sixrooms.rogue.classic.hero.pack import is_warded
from sixrooms.rogue.classic.state import Beast, Rogue
from sixrooms.rogue.level.building.doors import reachable_rooms
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FLOOR


def admits_monster(game: Rogue, cell: Cell, monster: Beast | None = None) -> bool:
    stage = game.stage
    if cell in stage.monsters or cell == game.hero.cell or is_warded(stage, cell):
        return False
    return stage.is_open(cell) or (monster is not None and stage.bears(monster, cell))


def random_floor(game: Rogue, elsewhere: bool = False) -> Cell | None:
    """Empty floor that the hero could walk to, so that a teleport never strands anyone."""
    stage = game.stage
    here = stage.room_at(game.hero.cell)
    # Among locks and gaps, only the floor round the hero is sure to lead on.
    near = (
        joined_cells(game.hero.cell, stage.is_open)
        if stage.terms.has_terrain or stage.labels or (stage.terms.in_view and stage.secret_doors)
        else None
    )
    barred = stage.pending | ({here} if elsewhere else set())  # A sealed room stands still.
    rooms = [room for room in _open_rooms(game) if room not in barred]
    for room in game.chance.shuffled(rooms):
        top, left, bottom, right = stage.chambers[room].walls.inside
        rows, cols = bottom - top + 1, right - left + 1
        first = game.chance.below(rows * cols)
        for place in range(first, first + rows * cols):  # In reading order, and round again.
            cell = Cell(top + place // cols % rows, left + place % cols)
            if near is not None and cell not in near:
                continue
            if (
                stage.ground_at(cell) is FLOOR
                and cell not in stage.traps
                and admits_monster(game, cell)
            ):
                return cell
    return None


def _open_rooms(game: Rogue) -> list[int]:
    stage, start = game.stage, game.hero.cell
    if not stage.terms.hallways:
        return reachable_rooms(stage.chambers, stage.room_at(start) or 0)
    if not stage.secret_doors:
        return list(range(len(stage.chambers)))
    reached = joined_cells(start, stage.is_open)
    corners = [each.walls.inside.top_left for each in stage.chambers]
    return [room for room, corner in enumerate(corners) if corner in reached]
