"""The hero's steps, through doors and down stairs."""

from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.doors import destination
from sixrooms.rogue.level.free_floor import FreeFloor
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import DOOR, STAIRS, TRAP
from sixrooms.rogue.level.room import Door, neighbour


def step_to(game: Game, cell: Cell) -> None:
    """Onto a cell that is open and empty, and on to wherever that leads."""
    stage = game.stage
    move_hero(game, cell)
    if cell in stage.traps:
        stage.set_ground(cell, TRAP)
        game.rules.spring_trap(game)
    elif stage.ground_at(cell) is DOOR and not stage.terms.hallways:
        _pass_door(game)
    if stage is game.stage and stage.ground_at(game.hero.cell) is STAIRS:
        if game.options.auto_stairs and not game.hero.has_amulet:
            change_level(game, game.depth + 1)
        else:
            game.tell(What.ON_STAIRS, routine=True)


def move_hero(game: Game, cell: Cell) -> None:
    left, game.hero.cell = game.hero.cell, cell
    game.rules.arrive(game, left)


def is_on_stairs(game: Game) -> bool:
    return game.stage.ground_at(game.hero.cell) is STAIRS


def change_level(game: Game, depth: int) -> None:
    game.rules.enter_level(game, depth)
    game.tell(What.ARRIVED, amount=depth)
    game.rules.settle_in(game)


def beyond_door(stage: Stage[Monster], cell: Cell) -> Cell | None:
    """Where this door would put the hero, on a level without hallways."""
    if not (beyond := destination(stage.chambers, *_door_at(stage, cell))):
        return None
    floor = stage.chambers[beyond.room].walls.inside
    free = FreeFloor(floor)
    for monster in stage.monsters_in(floor):
        free.take(monster.cell)
    return free.nearest(beyond.near)


def _door_at(stage: Stage[Monster], cell: Cell) -> tuple[int, Door]:
    chamber = stage.chambers[room := stage.room_at(cell) or 0]
    return room, chamber.doors[chamber.door_cells().index(cell)]


def _pass_door(game: Game) -> None:
    stage = game.stage
    if not (landing := beyond_door(stage, game.hero.cell)):
        alone = len(stage.chambers) == 1
        game.tell(What.DOOR_LEADS_NOWHERE if alone else What.NO_ROOM_TO_LAND, routine=True)
        return
    room, door = _door_at(stage, game.hero.cell)
    if neighbour(room, door.side, len(stage.chambers)) is None:
        game.tell(What.LED_ROUND, amount=stage.room_at(landing) or 0, routine=True)
    move_hero(game, landing)
