"""Steps, doors and stairs. Each action returns whether it took a turn."""

from sixrooms.rogue.content.kinds import DOOR, STAIRS
from sixrooms.rogue.engine import arrival, body, combat, places, traps
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.sight import seen_kind
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Condition, Monster, Mood
from sixrooms.rogue.level.doors import destination
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.room import neighbour


def walk(game: Game, direction: Direction) -> bool:
    stage, hero = game.stage, game.hero
    staggers = body.staggers(game)
    cell = hero.cell.step(game.chance.pick(DIRECTIONS) if staggers else direction)
    if monster := stage.monsters.get(cell):
        return _bump(game, monster) or staggers
    if not stage.is_open(cell):
        return staggers
    if Condition.TRAPPED in hero.conditions:
        game.tell(What.STUCK)
        return True
    if holder := _holder(game):
        game.tell(What.GRIPPED, seen_kind(game, holder))
        return staggers
    arrival.move_hero(game, cell)
    if cell in stage.traps:
        traps.spring(game)
    elif stage.tile(cell) == DOOR and not stage.hallways:
        _pass_door(game)
    if stage.tile(hero.cell) == STAIRS and stage is game.stage:
        _reach_stairs(game)
    return True


def take_stairs(game: Game, up: bool) -> bool:
    if game.stage.tile(game.hero.cell) != STAIRS:
        game.tell(What.NO_STAIRS)
        return False
    if up and not game.hero.has_amulet:
        game.tell(What.NO_WAY_UP)
        return False
    if up and game.depth == 1:
        game.outcome = Outcome.WON
        game.tell(What.WON)
    else:
        arrival.change_level(game, game.depth + (-1 if up else 1))
    return True


def beyond_door(stage: Stage, cell: Cell) -> Cell | None:
    """Where this door would put the hero, on a level without hallways."""
    room = stage.room_at(cell) or 0
    chamber = stage.chambers[room]
    beyond = destination(stage.chambers, room, chamber.doors[chamber.door_cells().index(cell)])
    return places.landing(stage, *beyond) if beyond else None


def _bump(game: Game, monster: Monster) -> bool:
    if game.stage.live or monster.mood is Mood.HUNTING:
        combat.strike(game, monster)
        return True
    game.tell(What.BLOCKED, seen_kind(game, monster))
    return False


def _holder(game: Game) -> Monster | None:
    for monster in game.stage.monsters.values():
        if monster.grip and monster.cell.steps_to(game.hero.cell) == 1:
            return monster
    return None


def _pass_door(game: Game) -> None:
    stage, door = game.stage, game.hero.cell
    if landing := beyond_door(stage, door):
        room, chamber = stage.room_at(door) or 0, stage.chambers[stage.room_at(door) or 0]
        side = chamber.doors[chamber.door_cells().index(door)].side
        if neighbour(room, side, len(stage.chambers)) is None:
            game.tell(What.LED_ROUND, amount=stage.room_at(landing) or 0)
        arrival.move_hero(game, landing)
    else:
        alone = len(game.stage.chambers) == 1
        game.tell(What.DOOR_LEADS_NOWHERE if alone else What.NO_ROOM_TO_LAND)


def _reach_stairs(game: Game) -> None:
    if game.options.auto_stairs and not game.hero.has_amulet:
        take_stairs(game, up=False)
    else:
        game.tell(What.ON_STAIRS)
