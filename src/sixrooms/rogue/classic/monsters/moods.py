"""What wakes a monster, and what makes it lose the trail."""

from sixrooms.rogue.classic.hero.pack import is_gold
from sixrooms.rogue.classic.monsters.traits import GREEDY, MEAN
from sixrooms.rogue.classic.state import Beast, Rogue
from sixrooms.rogue.engine.sight import can_see
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.terrain.seals import fighting_in, seal_behind
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.geometry import Cell


def provoke(game: Rogue, monster: Beast) -> None:
    monster.mood = Mood.HUNTING
    if monster.disguise:
        monster.disguise = None
        game.stage.repaint(monster.cell)
        game.tell("It unfolds into {a_monster}!", monster)


def step_in(game: Rogue) -> None:
    """A sealed room's monsters all wake as its doors shut."""
    if seal_behind(game) and (fight := game.stage.fight):
        for monster in fighting_in(game.stage, fight.room):
            monster.mood = Mood.HUNTING


def stir(game: Rogue, entered_room: int | None) -> None:
    """The hero has moved: sleepers beside the hero, or in a room just entered, may wake."""
    stage = game.stage
    if not stage.terms.live:
        return
    row, col = game.hero.cell
    room = None if entered_room is None else stage.chambers[entered_room].walls
    for cell, monster in stage.monsters.items():
        is_beside = -1 <= cell.col - col <= 1 and -1 <= cell.row - row <= 1
        if is_beside or (room and room.holds(cell)):
            _disturb(game, monster)


def aggravate(game: Rogue) -> bool:
    game.tell("A piercing whine wakes the whole level.")
    for monster in game.stage.monsters.values():
        if not monster.disguise:
            monster.mood = Mood.HUNTING
    return True


def lose_trail(stage: Stage[Beast], monster: Beast) -> None:
    monster.grip = 0
    if monster.mood is Mood.HUNTING:
        monster.mood = Mood.ROAMING if stage.terms.live else Mood.ASLEEP


def hoard(stage: Stage[Beast], cell: Cell) -> Cell | None:
    """Where gold lies in the room that holds this cell."""
    room = stage.room_at(cell)
    return next(
        (pile for pile in stage.cells_holding(is_gold) if stage.room_at(pile) == room), None
    )


def _disturb(game: Rogue, monster: Beast) -> None:
    stage, hero = game.stage, game.hero
    if monster.mood is not Mood.ASLEEP or stage.is_sealed_off(monster.cell):
        return
    if hero.ring("aggravate monster") and not monster.disguise:
        _wake(game, monster, Mood.HUNTING)
    elif monster.has(GREEDY) and hoard(stage, monster.cell):
        _wake(game, monster, Mood.GUARDING)
    elif monster.has(MEAN) and not hero.ring("stealth") and not game.chance.one_in(3):
        _wake(game, monster, Mood.HUNTING)


def _wake(game: Rogue, monster: Beast, mood: Mood) -> None:
    monster.mood = mood
    if can_see(game, monster):
        game.tell("{monster} wakes!", monster)
