"""Lines across a level, and what an attack or a flask leaves on the ground."""

from collections.abc import Iterable

from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.terrain.elements import kindle, release_gas
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import FLOOR, GRASS, LAVA, RIME, WATER, Hazard


def way_to(start: Cell, target: Cell) -> Direction | None:
    """If they are in one row or column."""
    if start.row == target.row and start != target:
        return Direction.WEST if target.col < start.col else Direction.EAST
    if start.col == target.col and start != target:
        return Direction.NORTH if target.row < start.row else Direction.SOUTH
    return None


def ray(game: Game, start: Cell, direction: Direction, length: int) -> list[Cell]:
    """Up to a wall, a boulder or a sealed room, through any creature."""
    stage, cells, cell = game.stage, list[Cell](), start.step(direction)
    while len(cells) < length and not (
        stage.ground_at(cell).stops_missiles or cell in stage.boulders or stage.is_sealed_off(cell)
    ):
        cells.append(cell)
        cell = cell.step(direction)
    return cells


def first_in_line(game: Delve, direction: Direction, length: int) -> tuple[list[Cell], Foe | None]:
    """From the hero: the cells up to the first monster, and that monster."""
    path = ray(game, game.hero.cell, direction, length)
    for count, cell in enumerate(path, 1):
        if foe := game.stage.monsters.get(cell):
            return path[:count], foe
    return path, None


def flanks(cell: Cell, direction: Direction) -> list[Cell]:
    return [cell.step(side) for side in DIRECTIONS if side.is_vertical != direction.is_vertical]


def unwalled(game: Game, cells: Iterable[Cell]) -> list[Cell]:
    stage = game.stage
    return [
        it for it in cells if not (stage.ground_at(it).stops_missiles or stage.is_sealed_off(it))
    ]


def may_enter(game: Delve, foe: Foe, cell: Cell) -> bool:
    """A boss keeps to its arena, since a hallway would leave the hero no room to dodge."""
    room = game.stage.room_at(foe.post) if foe.breed.is_boss else None
    if room is None:
        return True
    arena = game.stage.chambers[room].walls.inside
    return arena.holds(cell) or not arena.holds(foe.cell)  # A stored game may have one outside.


def power(game: Delve, foe: Foe, damage: int) -> int:
    return damage + bool(game.rallier_of(foe))


def flood(game: Game, cell: Cell) -> None:
    ground = game.stage.ground_at(cell)
    if ground is LAVA:
        game.stage.set_ground(cell, FLOOR)
    elif ground in (FLOOR, GRASS) or ground.hazard is Hazard.FIRE:
        game.stage.set_ground(cell, WATER)


def frost(game: Game, cell: Cell) -> None:
    ground = game.stage.ground_at(cell)
    if ground is FLOOR or ground.hazard is Hazard.FIRE:
        game.stage.set_ground(cell, RIME)


def sprout(game: Game, cell: Cell) -> None:
    if game.stage.ground_at(cell) is FLOOR and cell != game.hero.cell:
        game.stage.set_ground(cell, GRASS)


def scorch(game: Game, cell: Cell) -> None:
    if cell != game.hero.cell:  # Or a blow would do more than its rule says.
        kindle(game, cell)


def befoul(game: Game, cell: Cell) -> None:
    if cell != game.hero.cell:
        release_gas(game.stage, cell, 3)


LEAVINGS = {"water": flood, "rime": frost, "grass": sprout, "fire": scorch, "gas": befoul}
