"""Finding somewhere to put a creature."""

from sixrooms.rogue.classic.hero.pack import is_warded
from sixrooms.rogue.classic.state import Rogue
from sixrooms.rogue.level.doors import reachable_rooms
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FLOOR


def admits_monster(game: Rogue, cell: Cell) -> bool:
    stage = game.stage
    vacant = cell not in stage.monsters and cell != game.hero.cell
    return vacant and stage.is_open(cell) and not is_warded(stage, cell)


def random_floor(game: Rogue, elsewhere: bool = False) -> Cell | None:
    """Empty floor that the hero could walk to, so that a teleport never strands anyone."""
    stage = game.stage
    here = stage.room_at(game.hero.cell)
    rooms = [room for room in _open_rooms(game) if not (elsewhere and room == here)]
    for room in game.chance.shuffled(rooms):
        cells = stage.chambers[room].walls.inside.cells()
        first = game.chance.below(len(cells))
        for cell in cells[first:] + cells[:first]:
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
    reached, frontier = {start}, [start]
    for cell in frontier:
        steps = [step for step in cell.neighbours() if step not in reached and stage.is_open(step)]
        reached.update(steps)
        frontier += steps
    corners = [Cell(each.walls.top + 1, each.walls.left + 1) for each in stage.chambers]
    return [room for room, corner in enumerate(corners) if corner in reached]
