"""Copies of a game for a search to play with: nothing in them hurts, or is left to chance."""

from sixrooms.rogue.engine.carrying import win
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.locks import weigh_plates
from sixrooms.rogue.engine.stage import Stage, nearest_clear
from sixrooms.rogue.engine.things import Item, Monster
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.doors import Destination, destination
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FLOOR, GATE
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.solver.effort import Work
from sixrooms.rogue.solver.hope import landings
from sixrooms.rogue.solver.means import trapdoors


def is_prize(item: Item) -> bool:
    return item.kind is Kind.AMULET


def harmless(game: Game) -> Game:
    copy = game.copy()
    copy.rules = game.rules._replace(spring_trap=_spend_trap, arrive=_take_things, harm=_no_harm)
    return copy


def with_one_puzzle(game: Game, room: int) -> Work[Game | None]:
    """As if every other room were solved, so that no way here means no way at all.

    None if that might close a way, by moving a door's landing or what stops a slide.
    """
    easier = game.copy()
    stage, walls = easier.stage, game.stage.chambers[room].walls
    for cell in (it for other in stage.chambers for it in other.walls.inside.cells()):
        if not walls.holds(cell) and ((ground := stage.ground_at(cell)).slides or ground.is_gap):
            stage.set_ground(cell, FLOOR)
            yield
    stage.boulders = frozenset(filter(walls.holds, stage.boulders))
    stage.plates = {cell: name for cell, name in stage.plates.items() if walls.holds(cell)}
    for name in sorted({*game.stage.plates.values()}):
        weigh_plates(easier, name)
        yield
    if any(map(walls.holds, game.stage.labels.keys() - stage.labels.keys())):
        return None
    for number, chamber in enumerate(() if stage.terms.hallways else stage.chambers):
        for door in chamber.doors:
            beyond = destination(stage.chambers, number, door)
            if beyond and beyond.room != room and not _are_alike(game.stage, stage, beyond):
                return None
            yield
    return easier


def _are_alike(real: Stage[Monster], easier: Stage[Monster], beyond: Destination) -> bool:
    """Whether the hero could walk from the easier landing to wherever the real one might be."""

    def is_plain(cell: Cell) -> bool:
        return easier.ground_at(cell).takes_boulders and cell not in easier.traps

    if not (landing := nearest_clear(easier, beyond.room, beyond.near)):
        return False
    joined = joined_cells(landing, is_plain)
    return all(
        cell in joined or not (easier.is_open(cell) or easier.ground_at(cell) is GATE)
        for cell in landings(real, beyond)
    )


def _take_things(game: Game, _: Cell) -> None:
    for item in game.stage.take_items(game.hero.cell):
        if item.kind is Kind.KEY:
            game.hero.pack.append(item)
        elif is_prize(item):
            win(game)


def _spend_trap(game: Game) -> None:
    game.depth += game.hero.cell in trapdoors(game.stage)
    del game.stage.traps[game.hero.cell]


def _no_harm(*_: object) -> None:
    pass
