"""What is in sight, and where it is, in words."""

import re

from sixrooms.rogue.content.kinds import DOOR, STAIRS, TRAP, Kind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import can_see, seen_monsters
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.ui import names
from sixrooms.rogue.ui.routes import ITEM_GLYPHS

_OF_NOTE = "".join([*ITEM_GLYPHS, STAIRS, TRAP])


def sights(game: Game, doors: bool = False) -> list[Cell]:
    """Those in the hero's room first; of those the monsters first, and the nearest first."""
    stage, here = game.stage, game.hero.cell
    monsters = {monster.cell for monster in seen_monsters(game)}
    pattern = re.compile(f"[{re.escape(_OF_NOTE + DOOR * doors)}]")
    marks = {
        cell
        for row, text in enumerate(stage.surface)
        for mark in pattern.finditer(text)
        if stage.in_sight(cell := Cell(row, mark.start()))
    }
    room = stage.room_at(here)
    return sorted(
        monsters | marks,
        key=lambda c: (stage.room_at(c) != room, c not in monsters, c.steps_to(here), c),
    )


def name_of(game: Game, cell: Cell) -> str:
    stage = game.stage
    monster, item = stage.monsters.get(cell), stage.top_item(cell)
    if monster and can_see(game, monster):
        return names.one(monster.kind)
    if stage.tile(cell) == TRAP:
        return names.one(stage.traps[cell])
    if stage.tile(cell) == STAIRS or (item and item.kind is Kind.STAIRS):
        return "the stairs"
    return names.item_name(game, item) if item else "a door"


def way_to(game: Game, cell: Cell) -> str:
    """Such as `3 north, 1 east`."""
    down, right = cell.row - game.hero.cell.row, cell.col - game.hero.cell.col
    legs = (-down, "north"), (down, "south"), (-right, "west"), (right, "east")
    return ", ".join(f"{steps} {way}" for steps, way in legs if steps > 0) or "here"
