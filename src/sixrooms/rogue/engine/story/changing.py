"""Putting ground and things on a level: as it is made, and while it is played."""

from collections.abc import Container

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage, free_floor
from sixrooms.rogue.engine.terrain.locks import clear_away, is_occupied, shut, weigh_plates
from sixrooms.rogue.engine.terrain.moving import move_hero
from sixrooms.rogue.engine.things import PRIZE, Item, Monster
from sixrooms.rogue.level.building.build import FIXTURES
from sixrooms.rogue.level.contents import Patch, Thing
from sixrooms.rogue.level.cues import folded
from sixrooms.rogue.level.faces import paint
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import (
    DOOR,
    FLOOR,
    HALLWAY,
    LOCKED_DOOR,
    PAINTS,
    PULLED_LEVER,
    SEAL,
    SIDE_WALL,
    TRAP,
    WALL,
)
from sixrooms.rogue.level.kinds import Kind

_LASTING = frozenset({*FIXTURES.values(), PULLED_LEVER, DOOR, LOCKED_DOOR, SEAL, HALLWAY})
_BLOCKING = frozenset({Kind.MONSTER, Kind.BOULDER, Kind.SIGN, Kind.LEVER, Kind.SWITCH, Kind.PERSON})


def is_the_files_own(thing: Thing) -> bool:
    """Keys and prizes are the same under any rules."""
    return thing.kind is Kind.KEY or (thing.kind is Kind.AMULET and not thing.name)


def item_for(game: Game, thing: Thing) -> Item:
    if is_the_files_own(thing):
        return Item(thing.kind, thing.name or PRIZE, title=thing.text)
    return game.rules.make_item(game, thing)


def paint_patch(game: Game, patch: Patch) -> None:
    """Round whatever is built there, and round whoever it would block."""
    stage, area, ground = game.stage, patch.area, PAINTS.get(patch.ground)
    is_blocking = not (ground and ground.underfoot)
    if not is_blocking:
        stage.beneath = stage.beneath | dict.fromkeys(
            filter(area.holds, stage.beneath), patch.ground
        )
    cells = {
        cell
        for cell in area.cells()
        if stage.ground_at(cell) not in _LASTING and cell not in stage.secret_doors
        if not (is_blocking and (is_occupied(game, cell) or cell in stage.plates))
    }
    stage.labels = _without(stage.labels, cells)
    if is_blocking:
        stage.traps, stage.open_locks = (
            _without(it, cells) for it in (stage.traps, stage.open_locks)
        )
    if not ground:
        shut(game, sorted(cells), patch.lock)
        return
    if ground is WALL and area.left == area.right and area.top < area.bottom:
        ground = SIDE_WALL
    for cell in cells:
        if is_blocking or stage.ground_at(cell) is not TRAP:
            paint(stage.ground, cell, ground)
    clear_away(stage, cells)
    stage.repaint_all()


def put_thing(game: Game, thing: Thing) -> None:
    """One that finds no footing goes to the nearest cell that has."""
    stage, kind, name = game.stage, thing.kind, thing.name or ""
    if kind in _BLOCKING and is_occupied(game, thing.cell):
        return
    if not (cell := _footing(game, thing.cell, is_shared=kind is Kind.PLATE)):
        return
    if kind is Kind.PERSON:
        under = stage.ground_at(cell)
        stage.beneath = stage.beneath | {cell: (under if under.word else FLOOR).name}
    if kind in FIXTURES:
        stage.traps.pop(cell, None)
        stage.set_ground(cell, FIXTURES[kind])
        stage.labels = stage.labels | ({cell: name or thing.text} if kind in _BLOCKING else {})
        stage.open_locks = _without(stage.open_locks, {cell})
        clear_away(stage, [cell])
    elif kind is Kind.BOULDER:
        stage.boulders |= {cell}
        clear_away(stage, [cell])
    elif kind is Kind.PLATE:
        stage.plates = stage.plates | {cell: name}
    elif is_the_files_own(thing):
        stage.put_item(cell, item_for(game, thing))
    else:
        game.rules.add_thing(game, thing._replace(cell=cell))
    stage.repaint(cell)
    if kind in (Kind.BOULDER, Kind.PLATE) and cell in stage.plates and cell in stage.boulders:
        weigh_plates(game, stage.plates[cell])


def put_hero(game: Game, cell: Cell) -> None:
    if cell != game.hero.cell and (landing := _footing(game, cell, may_be_built_on=True)):
        move_hero(game, landing)


def people_called(stage: Stage[Monster], name: str) -> list[Cell]:
    return [it for it in stage.beneath if folded(stage.labels[it]) == folded(name)]


def remove_person(stage: Stage[Monster], name: str, room: int) -> None:
    """Those of that name in that room, or else wherever they are."""
    cells = people_called(stage, name)
    cells = [cell for cell in cells if stage.room_at(cell) == room] or cells
    for cell in cells:
        stage.set_ground(cell, PAINTS[stage.beneath[cell]])
    stage.labels, stage.beneath = (_without(it, {*cells}) for it in (stage.labels, stage.beneath))


def _footing(
    game: Game, wanted: Cell, is_shared: bool = False, may_be_built_on: bool = False
) -> Cell | None:
    stage = game.stage

    def will_do(cell: Cell) -> bool:
        ground = stage.ground_at(cell)
        if not ground.underfoot or (ground in _LASTING and (ground is DOOR or not may_be_built_on)):
            return False
        return is_shared or (stage.is_clear(cell) and (cell == wanted or cell != game.hero.cell))

    if will_do(wanted):
        return wanted
    return free_floor(stage, stage.room_at(wanted) or 0, will_do).nearest(wanted)


def _without(table: dict[Cell, str], cells: Container[Cell]) -> dict[Cell, str]:
    return {cell: value for cell, value in table.items() if cell not in cells}
