"""What is in sight, and where it is, in words."""

import re

from sixrooms.grammar import one
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import a_monster, item_name, the_monster
from sixrooms.rogue.engine.sight import can_see, seen_monsters
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.faces import BOULDER, FACES, ITEM_FACES, PLATE, cells_showing
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import (
    CRACKED_WALL,
    DOOR,
    GATE,
    LEVER,
    LOCKED_DOOR,
    PERSON,
    PULLED_LEVER,
    SIGN,
    STAIRS,
    SWITCH,
    TRAP,
)
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.rulebooks.by_name import is_delve

_FIXTURES = (
    STAIRS,
    TRAP,
    PLATE,
    SIGN,
    LEVER,
    PULLED_LEVER,
    LOCKED_DOOR,
    GATE,
    CRACKED_WALL,
    SWITCH,
    PERSON,
)
_OF_NOTE = "".join(face.code for face in (*ITEM_FACES.values(), BOULDER, *_FIXTURES))
# Of these only the nearest is listed, since they come by the dozen.
_SPREADING = [face for face in FACES.values() if face.note and face.code not in _OF_NOTE]


def sights(game: Game, doors: bool = False) -> list[Cell]:
    """Those in the hero's room first; of those the monsters first, and the nearest first."""
    stage, here = game.stage, game.hero.cell
    monsters = {monster.cell for monster in seen_monsters(game)}
    pattern = re.compile(f"[{re.escape(_OF_NOTE + DOOR.code * doors)}]")
    room = stage.room_at(here)
    knows_room = room is not None and stage.is_charted(room)

    def is_shown(cell: Cell) -> bool:
        return cell in stage.sight or (knows_room and stage.room_at(cell) == room)

    marks = {
        cell
        for row, text in enumerate(stage.surface)
        for mark in pattern.finditer(text)
        if is_shown(cell := Cell(row, mark.start()))
    }
    if is_delve(game):
        marks |= {*(game.help.cells if game.help else ()), *([game.wisp.cell] if game.wisp else ())}
    marks -= _rest_of_each_gate(game, marks)
    for face in _SPREADING if stage.terms.has_terrain else ():
        if cells := [cell for cell in cells_showing(stage.surface, face) if is_shown(cell)]:
            marks.add(min(cells, key=lambda cell: (cell == here, cell.steps_to(here))))
    return sorted(
        monsters | marks,
        key=lambda c: (
            stage.room_at(c) != room,
            c not in monsters,
            stage.memory_of(c) in _SPREADING,
            c.steps_to(here),
            c,
        ),
    )


def _rest_of_each_gate(game: Game, cells: set[Cell]) -> set[Cell]:
    """A gate that is several cells long is listed once, by its nearest."""
    stage, rest = game.stage, set[Cell]()
    gates = {cell: stage.labels.get(cell, "") for cell in cells if stage.memory_of(cell) is GATE}
    for cell in sorted(gates, key=lambda it: (it.steps_to(game.hero.cell), it)):
        if cell not in rest:
            rest |= _whole_gate(gates, cell) - {cell}
    return rest


def _whole_gate(names: dict[Cell, str], cell: Cell) -> set[Cell]:
    return joined_cells(cell, lambda it: names.get(it) == names[cell])


def what_stands_on(game: Game, cell: Cell) -> str:
    """Such as `the rat` or `a boulder`, which hides a wisp there. Empty for nothing."""
    if monster := game.stage.monsters.get(cell):
        return the_monster(monster)
    return "a boulder" * (cell in game.stage.boulders)


def name_of(game: Game, cell: Cell) -> str:
    stage = game.stage
    monster, item = stage.monsters.get(cell), stage.top_item(cell)
    if monster and can_see(game, monster):
        return a_monster(monster)
    if is_delve(game) and game.wisp and cell == game.wisp.cell:
        return "a wisp" + " under a boulder" * (cell in stage.boulders)
    if is_delve(game) and game.help and cell in game.help.cells:
        return f"{one(game.help.kind)} on its way"
    if stage.ground_at(cell) is TRAP:
        return one(stage.traps[cell])
    if stage.ground_at(cell) is STAIRS or (item and item.kind is Kind.STAIRS):
        return "the stairs"
    face = stage.memory_of(cell)
    if item and face in ITEM_FACES.values():
        return item_name(game, item)
    if face is PERSON:
        return stage.labels.get(cell, one(face.name))
    if face in (GATE, LOCKED_DOOR, SWITCH, LEVER, PULLED_LEVER, PLATE):
        label = (stage.plates if face is PLATE else stage.labels).get(cell, "")
        return one(
            f"{label} {'door' if face is LOCKED_DOOR else face.name}".replace(
                f"{CLEARED} ", "guarded "
            )
        )
    return face.name if face in _SPREADING else one(face.name)


def way_to(game: Game, cell: Cell) -> str:
    """Such as `3 north, 1 east`."""
    down, right = cell.row - game.hero.cell.row, cell.col - game.hero.cell.col
    legs = (-down, "north"), (down, "south"), (-right, "west"), (right, "east")
    return ", ".join(f"{steps} {way}" for steps, way in legs if steps > 0) or "here"
