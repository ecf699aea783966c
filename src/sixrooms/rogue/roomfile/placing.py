"""Where things can stand in a room, and moving those that cannot."""

from collections.abc import Callable, Iterable
from functools import cache

from sixrooms.rogue.level.build import ground_of
from sixrooms.rogue.level.free_floor import FreeFloor
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import FLOOR, GROUND, SIDE_WALL, WALL
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Patch, Room, Thing
from sixrooms.rogue.roomfile.room_line import written_cell
from sixrooms.rogue.roomfile.tokens import Token
from sixrooms.rogue.roomfile.warnings import Warnings

HERO = "hero"


def can_share(one: str | None, other: str) -> bool:
    """Whether two kinds of thing can start on one cell."""
    return {one, other} in ({Kind.PLATE, Kind.BOULDER}, {Kind.PLATE, HERO})


def with_hero(room: Room, wanted: Cell, token: Token, warnings: Warnings) -> Room:
    """As near as can be. A room that has no floor at all is given a cell of it."""
    if cell := _free_floor(room).nearest(wanted):
        return room._replace(hero=cell)
    cell = room.floor.nearest_to(wanted)
    warnings.add(token, f"has nowhere for the hero to stand; added floor{written_cell(cell)}")
    grounds = [patch for patch in room.patches if not patch.lock]
    gates = [patch for patch in room.patches if patch.lock and not patch.area.holds(cell)]
    return room._replace(hero=cell, patches=(*grounds, Patch(FLOOR.name, cell.around(0)), *gates))


def placed_things(
    room: Room, things: Iterable[tuple[Token, Thing]], warnings: Warnings
) -> tuple[Thing, ...]:
    free = _free_floor(room)
    lone: dict[Cell, str] = {}
    if room.hero:
        free.take(room.hero)
        lone[room.hero] = HERO
    placed, displaced = [], []
    for token, thing in things:
        if free.is_free(thing.cell) or can_share(lone.get(thing.cell), thing.kind):
            if not lone.pop(thing.cell, None):
                lone[thing.cell] = thing.kind
            free.take(thing.cell)
            placed.append(thing)
        else:
            displaced.append((token, thing))
    fault = faults_in(room)
    for token, thing in displaced:
        if cell := free.nearest(thing.cell):
            free.take(cell)
            placed.append(thing._replace(cell=cell))
            warnings.add(token, f"{fault(thing.cell)}; moved to {written_cell(cell)}")
        else:
            warnings.add(token, f"{fault(thing.cell)}, and no floor is free; left out", urgent=True)
    return tuple(placed)


def faults_in(room: Room) -> Callable[[Cell], str]:
    """Why a thing cannot stand on a cell."""
    rows = cache(lambda: ground_of(room))

    def fault(cell: Cell) -> str:
        if not Rect(0, 0, room.rows - 1, room.cols - 1).holds(cell):
            return "is outside the room"
        ground = GROUND[rows()[cell.row][cell.col]]
        if ground in (WALL, SIDE_WALL):
            return "is in a wall"
        return "is on a taken cell" if ground.underfoot else f"has no footing on the {ground.name}"

    return fault


def _free_floor(room: Room) -> FreeFloor:
    free = FreeFloor(room.floor)
    if room.patches:
        rows = ground_of(room)
        for cell in room.floor.cells():
            if not GROUND[rows[cell.row][cell.col]].underfoot:
                free.take(cell)
    return free
