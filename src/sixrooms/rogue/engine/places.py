"""Finding somewhere to put a creature."""

from sixrooms.rogue.content.kinds import FLOOR
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.pack import is_warded
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.level.doors import reachable_rooms
from sixrooms.rogue.level.free_floor import FreeFloor
from sixrooms.rogue.level.geometry import Cell


def admits_monster(game: Game, cell: Cell) -> bool:
    stage = game.stage
    vacant = cell not in stage.monsters and cell != game.hero.cell
    return vacant and stage.is_open(cell) and not is_warded(stage, cell)


def random_floor(game: Game, elsewhere: bool = False) -> Cell | None:
    """Empty floor that the hero could walk to, so that a teleport never strands anyone."""
    stage = game.stage
    here = stage.room_at(game.hero.cell)
    rooms = [room for room in _open_rooms(game) if not (elsewhere and room == here)]
    for room in game.chance.shuffled(rooms):
        cells = stage.chambers[room].walls.inside.cells()
        first = game.chance.below(len(cells))
        for cell in cells[first:] + cells[:first]:
            if stage.tile(cell) == FLOOR and cell not in stage.traps and admits_monster(game, cell):
                return cell
    return None


def landing(stage: Stage, room: int, near: Cell) -> Cell | None:
    floor = stage.chambers[room].walls.inside
    free = FreeFloor(floor)
    for monster in stage.monsters_in(floor):
        free.take(monster.cell)
    return free.nearest(near)


def _open_rooms(game: Game) -> list[int]:
    stage, start = game.stage, game.hero.cell
    if not stage.hallways:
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
