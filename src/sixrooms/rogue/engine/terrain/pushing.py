"""Sliding on ice, rolling boulders, and knocking creatures back."""

from itertools import takewhile

from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.terrain.locks import weigh_plates
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import DOOR, FLOOR


def glide(
    stage: Stage[Monster], cell: Cell, direction: Direction, stop: Cell | None = None
) -> list[Cell]:
    """All the cells that a step onto this one passes over. Nothing slides into `stop`."""
    path = [cell]
    while stage.ground_at(cell).slides and stage.is_clear(cell := cell.step(direction)):
        if cell == stop or stage.ground_at(cell) is DOOR:
            break
        path.append(cell)
    return path


def roll(stage: Stage[Monster], cell: Cell, direction: Direction) -> list[Cell]:
    """The cells that a boulder here would pass over, if pushed. None if it is wedged."""
    path: list[Cell] = []
    while not path or stage.ground_at(cell).slides:
        cell = cell.step(direction)
        is_taken = cell in stage.boulders or cell in stage.monsters or cell in stage.items
        if is_taken or not stage.ground_at(cell).takes_boulders:
            break
        path.append(cell)
    return path


def push_boulder(game: Game, cell: Cell, direction: Direction) -> bool:
    stage = game.stage
    path = [*takewhile(game.hero.cell.__ne__, roll(stage, cell, direction))]
    if not path:
        game.report(EventKind.WEDGED, routine=True)
        return False
    game.show(EventKind.ROLLED, [cell, *path])
    end, ground = path[-1], stage.ground_at(path[-1])
    stage.boulders -= {cell}
    if ground.swallows_boulders:
        stage.set_ground(end, FLOOR)
        game.report(EventKind.FILLED, name=ground.name, routine=True)
    else:
        stage.boulders |= {end}
        stage.tread(end)
    stage.repaint(cell)
    stage.repaint(end)
    if end in stage.plates:
        weigh_plates(game, stage.plates[end])
    return True


def walk_monster(game: Game, monster: Monster, cell: Cell) -> None:
    """A step onto a neighbouring cell that bears it."""
    stage = game.stage
    if stage.terms.has_terrain and not monster.flies:
        cell = glide(stage, cell, monster.cell.direction_to(cell), game.hero.cell)[-1]
        stage.tread(cell)
    stage.move_monster(monster, cell)


def knock(game: Game, monster: Monster, direction: Direction, cells: int = 1) -> bool:
    """Sends it back, over any ice and into any gap. False if something solid stopped it."""
    stage, path, is_stopped = game.stage, [monster.cell], False
    while len(path) <= cells or (stage.ground_at(path[-1]).slides and not monster.flies):
        cell = path[-1].step(direction)
        is_gap = stage.ground_at(cell).is_gap and cell not in stage.monsters
        if is_stopped := cell == game.hero.cell or not (stage.is_clear(cell) or is_gap):
            break
        path.append(cell)
        if is_gap and not monster.flies:
            break
    if len(path) > 1:
        game.show(EventKind.KNOCKED, path, monster)
        stage.move_monster(monster, path[-1])
        if not monster.flies:
            alight(game, monster)
    return not is_stopped


def alight(game: Game, monster: Monster) -> None:
    """It comes to rest where it was sent, or falls in."""
    game.stage.tread(monster.cell)
    if (ground := game.stage.ground_at(monster.cell)).is_gap and ground.hazard:
        game.show(EventKind.FELL, [monster.cell], monster)
        game.rules.harm(game, monster, ground.hazard)
