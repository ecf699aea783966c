"""A sealed room stands still until the hero steps in, and is then shut until its fight is won."""

from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.stage import Fight, Stage
from sixrooms.rogue.engine.terrain.locks import clear_away, is_occupied
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import DOOR, SEAL

STALEMATE = 30  # Turns with no monster hurt, after which the doors give.

_TURNS_BETWEEN_LOOKS = 4


def seal_behind(game: Game) -> bool:
    """For when the hero has moved. Whether a fight has begun."""
    stage, here = game.stage, game.hero.cell
    if (room := stage.room_at(here)) is None or room not in stage.pending:
        return False
    if not stage.is_sealed_off(here):
        if stage.ground_at(here) is DOOR:
            game.report(EventKind.AT_A_SEAL, routine=True)
        return False
    stage.pending -= {room}
    if stage.fight:
        _unseal(game, stage.fight, EventKind.SEAL_FADED)
    if not _can_be_fought(game, foes := fighting_in(stage, room)):
        return False
    doors = [it for it in stage.chambers[room].door_cells() if stage.ground_at(it) is DOOR]
    for cell in (doors := [cell for cell in doors if not is_occupied(game, cell)]):
        stage.set_ground(cell, SEAL)
    clear_away(stage, doors)
    stage.fight = Fight(room, len(foes), _health(stage))
    game.report(EventKind.SEALED, cells=doors)
    return True


def tend_seal(game: Game) -> bool:
    """For the end of a turn. Whether the fight has been won."""
    stage = game.stage
    if not (fight := stage.fight) or game.outcome:
        return False
    foes, health = fighting_in(stage, fight.room), _health(stage)
    if not foes:
        _unseal(game, fight, EventKind.FIGHT_WON)
        return True
    idle = 0 if health < fight.health else fight.idle + 1
    stage.fight = Fight(fight.room, len(foes), health, idle)
    is_in_doubt = len(foes) < fight.foes or (idle + 1) % _TURNS_BETWEEN_LOOKS == 0
    has_left = stage.room_at(game.hero.cell) != fight.room
    if has_left or idle >= STALEMATE or (is_in_doubt and not _can_be_fought(game, foes)):
        _unseal(game, fight, EventKind.SEAL_FADED)
    return False


def fighting_in(stage: Stage[Monster], room: int) -> list[Monster]:
    """Those that must fall. What only came to help them need not."""
    return [
        it for cell, it in stage.monsters.items() if not it.is_extra and stage.room_at(cell) == room
    ]


def way_in(stage: Stage[Monster], door: Cell) -> Cell | None:
    """The cell behind it, if it is the door of a room that is still sealed."""
    room = stage.room_at(door)
    is_one = room is not None and room in stage.pending and stage.ground_at(door) is DOOR
    if room is None or not is_one:
        return None
    chamber = stage.chambers[room]
    return door.step(chamber.doors[chamber.door_cells().index(door)].side.opposite)


def _health(stage: Stage[Monster]) -> int:
    return sum(monster.hit_points for monster in stage.monsters.values())


def _can_be_fought(game: Game, foes: list[Monster]) -> bool:
    stage, here = game.stage, game.hero.cell
    if any(it.cell.steps_to(here) == 1 or (it.flies and not it.stays_put) for it in foes):
        return True
    room = stage.room_at(here)
    floor = joined_cells(
        here, lambda it: stage.ground_at(it).underfoot and stage.room_at(it) == room
    )
    return any(not floor.isdisjoint(foe.cell.neighbours()) for foe in foes)


def _unseal(game: Game, fight: Fight, how: EventKind) -> None:
    stage, game.stage.fight = game.stage, None
    for cell in stage.chambers[fight.room].door_cells():
        if stage.ground_at(cell) is SEAL:
            stage.set_ground(cell, DOOR)
            stage.sense(cell, DOOR)
    game.report(how)
    look(game)
