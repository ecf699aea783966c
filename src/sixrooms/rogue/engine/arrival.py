"""The hero comes to a new place, on foot, by magic or by the stairs."""

from sixrooms.rogue.engine import moods, pack, places
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.start import enter_level
from sixrooms.rogue.engine.things import Condition
from sixrooms.rogue.level.geometry import Cell


def move_hero(game: Game, cell: Cell) -> None:
    stage, hero = game.stage, game.hero
    left, hero.cell = hero.cell, cell
    pack.pick_up(game)
    look(game)
    if stage.live:
        room = stage.room_at(cell)
        moods.stir(game, None if room == stage.room_at(left) else room)


def teleport_hero(game: Game) -> bool:
    """False if there is nowhere else to stand."""
    if cell := places.random_floor(game):
        game.tell(What.TELEPORTED)
        game.hero.conditions.pop(Condition.TRAPPED, None)
        for monster in game.stage.monsters.values():
            moods.lose_trail(game.stage, monster)
        move_hero(game, cell)
    return cell is not None


def change_level(game: Game, depth: int) -> None:
    game.hero.conditions.pop(Condition.TRAPPED, None)
    enter_level(game, depth)
    game.tell(What.ARRIVED, amount=depth)
    moods.stir(game, game.stage.room_at(game.hero.cell))
