"""The hero's steps, through doors and down stairs."""

from sixrooms.rogue.engine.carrying import win
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage, nearest_clear
from sixrooms.rogue.engine.story.running import run_cues
from sixrooms.rogue.engine.terrain.locks import touch
from sixrooms.rogue.engine.terrain.moving import move_hero
from sixrooms.rogue.engine.terrain.pushing import glide, push_boulder
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.building.doors import destination
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import DOOR, STAIRS, TRAP
from sixrooms.rogue.level.room import Door, neighbour


def go(game: Game, direction: Direction) -> bool:
    """A step where no monster stands, or a touch of what is in the way. Whether it took a turn."""
    stage, cell = game.stage, game.hero.cell.step(direction)
    if not (ground := stage.ground_at(cell)).underfoot:
        return touch(game, cell)
    if cell in stage.monsters:  # It waits just inside a sealed room, and the hero goes by it.
        if not (beside := nearest_clear(stage, stage.room_at(cell) or 0, cell)):
            return False
        travel(game, [beside])
    elif cell not in stage.boulders:
        travel(game, glide(stage, cell, direction) if ground.slides else [cell])
    elif push_boulder(game, cell, direction):
        travel(game, [cell])
    else:
        return False
    return True


def travel(game: Game, path: list[Cell]) -> None:
    """Over cells that are clear, and on to wherever the last one leads."""
    stage = game.stage
    if len(path) > 1:
        game.show(EventKind.SLID, [game.hero.cell, *path])
    for cell in path:
        move_hero(game, cell)
        if game.outcome or cell in stage.traps:
            break
    if cell in stage.traps:
        stage.set_ground(cell, TRAP)
        game.rules.spring_trap(game)
    elif not stage.terms.hallways and stage.ground_at(cell) is DOOR:
        _pass_door(game)
    if stage is game.stage and is_on_stairs(game):
        if game.options.auto_stairs and not game.hero.has_amulet:
            go_down(game)
        else:
            game.report(EventKind.ON_STAIRS, routine=True)


def is_on_stairs(game: Game) -> bool:
    return game.stage.ground_at(game.hero.cell) is STAIRS


def can_take_stairs(game: Game) -> bool:
    """If not, the hero is told why."""
    if not is_on_stairs(game):
        game.report(EventKind.NO_STAIRS)
    elif game.stage.fight:
        game.report(EventKind.STAIRS_SEALED, routine=True)
    return is_on_stairs(game) and not game.stage.fight


def go_down(game: Game) -> None:
    if game.stage.fight:
        game.report(EventKind.STAIRS_SEALED, routine=True)
        return
    run_cues(game)  # Those of this level have no later chance.
    if game.outcome or game.questions:
        return
    if game.stage.terms.last:
        win(game)
    else:
        change_level(game, game.depth + 1)


def change_level(game: Game, depth: int) -> None:
    game.rules.enter_level(game, depth)
    game.report(EventKind.ARRIVED, amount=depth, name=game.level_name)
    name = game.stage.chambers[game.stage.room_at(game.hero.cell) or 0].name
    if name not in ("", game.level_name):
        game.report(EventKind.ENTERED, name=name, routine=True)
    game.rules.settle_in(game)


def beyond_door(stage: Stage[Monster], cell: Cell) -> Cell | None:
    """Where this door would put the hero, on a level without hallways."""
    if not (beyond := destination(stage.chambers, *_door_at(stage, cell))):
        return None
    return nearest_clear(stage, beyond.room, beyond.near)


def _door_at(stage: Stage[Monster], cell: Cell) -> tuple[int, Door]:
    chamber = stage.chambers[room := stage.room_at(cell) or 0]
    return room, chamber.doors[chamber.door_cells().index(cell)]


def _pass_door(game: Game) -> None:
    stage = game.stage
    if not (landing := beyond_door(stage, game.hero.cell)):
        alone = len(stage.chambers) == 1
        game.report(
            EventKind.DOOR_LEADS_NOWHERE if alone else EventKind.NO_ROOM_TO_LAND, routine=True
        )
        return
    room, door = _door_at(stage, game.hero.cell)
    if neighbour(room, door.side, len(stage.chambers)) is None:
        game.report(EventKind.LED_ROUND, amount=stage.room_at(landing) or 0, routine=True)
    move_hero(game, landing)
