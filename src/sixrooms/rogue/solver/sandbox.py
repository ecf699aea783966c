"""Copies of a game for a search to play with: nothing in them hurts, or is left to chance."""

from sixrooms.rogue.engine.carrying import win
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.locks import weigh_plates
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.engine.walking import beyond_door
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FLOOR
from sixrooms.rogue.level.kinds import Kind


def is_prize(item: Item) -> bool:
    return item.kind is Kind.AMULET


def harmless(game: Game) -> Game:
    copy = game.copy()
    copy.rules = game.rules._replace(spring_trap=_spend_trap, arrive=_take_things, harm=_no_harm)
    return copy


def with_one_puzzle(game: Game, room: int) -> Game | None:
    """As if every other room were solved, so that no way here means no way at all.

    None if that would move a door's landing, and so might close a way.
    """
    easier = game.copy()
    stage, walls = easier.stage, game.stage.chambers[room].walls
    for other in stage.chambers:
        for cell in other.walls.inside.cells() if other.walls != walls else ():
            if (ground := stage.ground_at(cell)).slides or ground.is_gap:
                stage.set_ground(cell, FLOOR)
    stage.boulders = frozenset(filter(walls.holds, stage.boulders))
    stage.plates = {cell: name for cell, name in stage.plates.items() if walls.holds(cell)}
    for name in sorted({*game.stage.plates.values()}):
        weigh_plates(easier, name)
    doors = (cell for chamber in stage.chambers for cell in chamber.door_cells())
    is_alike = all(beyond_door(stage, cell) == beyond_door(game.stage, cell) for cell in doors)
    return easier if is_alike or stage.terms.hallways else None


def _take_things(game: Game, _: Cell) -> None:
    for item in game.stage.take_items(game.hero.cell):
        if item.kind is Kind.KEY:
            game.hero.pack.append(item)
        elif is_prize(item):
            win(game)


def _spend_trap(game: Game) -> None:
    del game.stage.traps[game.hero.cell]


def _no_harm(*_: object) -> None:
    pass
