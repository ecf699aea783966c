"""Where things can stand in a room, and moving those that cannot."""

from collections.abc import Callable, Iterable
from functools import cache

from sixrooms.rogue.level.building.free_floor import FreeFloor
from sixrooms.rogue.level.building.shape import ground_of, set_in_the_wall
from sixrooms.rogue.level.contents import Patch, Thing
from sixrooms.rogue.level.geometry import Cell, Rect, between
from sixrooms.rogue.level.ground import FLOOR, GROUND, ROCK, SIDE_WALL, WALL
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Room
from sixrooms.rogue.roomfile.faults.warnings import Warnings
from sixrooms.rogue.roomfile.room_line import name_of_lock, written_area, written_cell
from sixrooms.rogue.roomfile.tokens import Placement, Token

HERO = "hero"


def can_share(one: str | None, other: str) -> bool:
    """Whether two kinds of thing can start on one cell."""
    return {one, other} in ({Kind.PLATE, Kind.BOULDER}, {Kind.PLATE, HERO})


def with_hero(room: Room, wanted: Cell, token: Token, warnings: Warnings) -> Room:
    """As near as can be. A room that has no floor at all is given a cell of it."""
    if cell := _free_floor(room).nearest(wanted):
        return room._replace(hero=cell)
    doors = {door.cell_in(room.walls) for door in room.doors}
    cell = min({*room.floor.cells()} - doors or doors, key=lambda it: (it.steps_to(wanted), it))
    warnings.add(token, f"has nowhere for the hero to stand; added floor{written_cell(cell)}")
    room = with_ground(room._replace(hero=cell), Patch(FLOOR.name, cell.around(0)))
    ground = ground_of(room)
    kept = (door for door in room.doors if door.cell_in(room.walls) != cell)
    return room._replace(doors=tuple(it for it in kept if set_in_the_wall(room, ground, it) == it))


def with_ground(room: Room, *patches: Patch) -> Room:
    """A gate that would cover it goes."""
    cells = [patch.area.top_left for patch in patches]
    grounds = [patch for patch in room.patches if not patch.lock]
    gates = [it for it in room.patches if it.lock and not any(map(it.area.holds, cells))]
    return room._replace(patches=(*grounds, *patches, *gates))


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
        if not room.walls.holds(cell):
            return "is outside the room"
        ground = GROUND[rows()[cell.row][cell.col]]
        if ground in (WALL, SIDE_WALL, ROCK):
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


def patch_in(token: Token, written: Placement, warnings: Warnings, bounds: Rect) -> Patch | None:
    """As much of it as lies within the bounds."""
    word, cell, name, text, corner = written
    whole = between(cell, corner or cell)
    if not whole.meets(bounds):
        warnings.add(token, "is not on the room's floor; skipped", urgent=True)
        return None
    if (area := whole.overlap(bounds)) != whole:
        warnings.add(token, f"goes past the room's floor; cut to {written_area(area)}")
    if word != "gate" and (name or text):
        warnings.add_loss(token, "is ground, which takes no name; the name is skipped")
    return Patch(word, area, name_of_lock(written) * (word == "gate"))
