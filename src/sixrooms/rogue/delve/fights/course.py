"""A fight from its door to its end."""

from sixrooms.rogue.delve.catalogue import boons_of
from sixrooms.rogue.delve.fights import wisps
from sixrooms.rogue.delve.fights.help import count_down, next_help
from sixrooms.rogue.delve.fights.spoils import gather_spoils, tell_of_the_dare
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.delve.wounds import dismiss
from sixrooms.rogue.engine.terrain.locks import open_cleared_rooms
from sixrooms.rogue.engine.terrain.seals import seal_behind, tend_seal
from sixrooms.rogue.level.ground import FLOOR, Hazard


def step_in(game: Delve) -> None:
    """For when the hero has moved."""
    if not seal_behind(game):
        if not game.stage.fight:
            game.wisp = wisps.seen_from_the_door(game)
        if game.stage.room_at(game.hero.cell) in game.dares & game.stage.pending:
            tell_of_the_dare(game)
        return
    game.help = next_help(game, 0)
    for foe in game.foes_posted_in(game.stage.room_at(game.hero.cell)):
        if foe.is_boss and (hint := foe.breed.word("note")):
            game.tell("{name}", name=hint)
    game.hero.spent = tuple(it for it in game.hero.spent if not it.startswith("fight"))
    for boon in boons_of(game):
        if boon.on_fight:
            boon.on_fight(game)


def tend_fight(game: Delve) -> None:
    """For the end of a turn."""
    stage = game.stage
    if not (fight := stage.fight):
        return
    let_stragglers_yield(game)
    is_won = tend_seal(game)
    if not stage.fight:
        if is_won:
            _win(game, fight.room)
        game.help = game.wisp = None
    else:
        count_down(game)
        wisps.fade(game)


def let_stragglers_yield(game: Delve) -> None:
    """Hunting down the last of them would be dull."""
    if not (fight := game.stage.fight):
        return
    left = [foe for foe in game.foes_posted_in(fight.room) if not foe.is_extra]
    will_yield = all(it.breed.number("yields") >= len(left) for it in left)
    if left and len(left) < fight.foes and will_yield:
        for foe in left:
            game.tell("{monster} gives up.", foe)
            dismiss(game, foe)


def _win(game: Delve, room: int) -> None:
    extras = [foe for foe in game.foes_posted_in(room) if foe.is_extra]
    for foe in extras:
        dismiss(game, foe)
    if extras:
        game.tell("The rest flee.", routine=True)
    wisps.catch(game)
    open_cleared_rooms(game)
    _clear_the_air(game, room)
    gather_spoils(game, room)
    for boon in boons_of(game):
        if boon.on_won:
            boon.on_won(game)


def _clear_the_air(game: Delve, room: int) -> None:
    """Waiting for gas and flames to die down would be dull."""
    stage = game.stage
    stage.gas = {cell: turns for cell, turns in stage.gas.items() if stage.room_at(cell) != room}
    for cell in stage.chambers[room].walls.cells():
        if stage.ground_at(cell).hazard is Hazard.FIRE:
            stage.set_ground(cell, FLOOR)
    stage.repaint_all()
