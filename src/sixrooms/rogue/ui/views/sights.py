"""What is in sight, and where it is, in words."""

import re

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import can_see, seen_monsters
from sixrooms.rogue.grammar import one
from sixrooms.rogue.level.faces import ITEM_FACES
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import DOOR, STAIRS, TRAP
from sixrooms.rogue.level.kinds import Kind

_OF_NOTE = "".join(face.code for face in (*ITEM_FACES.values(), STAIRS, TRAP))


def sights(game: Game, doors: bool = False) -> list[Cell]:
    """Those in the hero's room first; of those the monsters first, and the nearest first."""
    stage, here = game.stage, game.hero.cell
    monsters = {monster.cell for monster in seen_monsters(game)}
    pattern = re.compile(f"[{re.escape(_OF_NOTE + DOOR.code * doors)}]")
    marks = {
        cell
        for row, text in enumerate(stage.surface)
        for mark in pattern.finditer(text)
        if (cell := Cell(row, mark.start())) in stage.sight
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
        return one(monster.kind)
    if stage.ground_at(cell) is TRAP:
        return one(stage.traps[cell])
    if stage.ground_at(cell) is STAIRS or (item and item.kind is Kind.STAIRS):
        return "the stairs"
    return game.rules.lore.item_name(game, item) if item else "a door"


def way_to(game: Game, cell: Cell) -> str:
    """Such as `3 north, 1 east`."""
    down, right = cell.row - game.hero.cell.row, cell.col - game.hero.cell.col
    legs = (-down, "north"), (down, "south"), (-right, "west"), (right, "east")
    return ", ".join(f"{steps} {way}" for steps, way in legs if steps > 0) or "here"
