"""What wakes a monster, and what makes it lose the trail."""

from sixrooms.rogue.content.monsters import Trait
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.pack import is_gold
from sixrooms.rogue.engine.sight import can_see, seen_kind
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster, Mood
from sixrooms.rogue.level.geometry import Cell


def provoke(game: Game, monster: Monster) -> None:
    monster.mood = Mood.HUNTING
    if monster.disguise:
        monster.disguise = None
        game.stage.repaint(monster.cell)
        game.tell(What.UNMASKED, seen_kind(game, monster))


def stir(game: Game, entered_room: int | None) -> None:
    """The hero has moved: sleepers beside the hero, or in a room just entered, may wake."""
    stage, hero = game.stage, game.hero
    if not stage.live:
        return
    beside = hero.cell.around()
    room = beside if entered_room is None else stage.chambers[entered_room].walls
    for cell, monster in stage.monsters.items():
        if not (room.holds(cell) or beside.holds(cell)) or monster.mood is not Mood.ASLEEP:
            continue
        if hero.ring("aggravate monster") and not monster.disguise:
            _wake(game, monster, Mood.HUNTING)
        elif monster.has(Trait.GREEDY) and hoard(stage, cell):
            _wake(game, monster, Mood.GUARDING)
        elif monster.has(Trait.MEAN) and not hero.ring("stealth") and not game.chance.one_in(3):
            _wake(game, monster, Mood.HUNTING)


def aggravate(game: Game) -> None:
    game.tell(What.AGGRAVATED)
    for monster in game.stage.monsters.values():
        if not monster.disguise:
            monster.mood = Mood.HUNTING


def lose_trail(stage: Stage, monster: Monster) -> None:
    monster.grip = 0
    if monster.mood is Mood.HUNTING:
        monster.mood = Mood.ROAMING if stage.live else Mood.ASLEEP


def hoard(stage: Stage, cell: Cell) -> Cell | None:
    """Where gold lies in the room that holds this cell."""
    room = stage.room_at(cell)
    return next(
        (pile for pile in stage.cells_holding(is_gold) if stage.room_at(pile) == room), None
    )


def _wake(game: Game, monster: Monster, mood: Mood) -> None:
    monster.mood = mood
    if can_see(game, monster):
        game.tell(What.WOKE, monster.kind)
