"""Where a door leads on a level without hallways."""

from collections.abc import Sequence
from typing import NamedTuple

from sixrooms.grid.search import search
from sixrooms.rogue.level.building.layout import Chamber
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.room import Door, neighbour


class Destination(NamedTuple):
    room: int
    near: Cell  # The hero lands on the free floor that is nearest to this cell.


def destination(chambers: Sequence[Chamber], number: int, door: Door) -> Destination | None:
    here = door.cell_in(chambers[number].walls)
    room = _room_beyond(chambers, number, door)
    if room is None:
        return None
    faced = room == neighbour(number, door.side, len(chambers))
    facing = chambers[room].door_cells(door.side.opposite) if faced else []
    return Destination(room, min(sorted(facing), key=here.steps_to, default=here))


def reachable_rooms(chambers: Sequence[Chamber], start: int) -> list[int]:
    def onward(number: int) -> list[int]:
        rooms = (_room_beyond(chambers, number, door) for door in chambers[number].doors)
        return [room for room in rooms if room is not None]

    return [*search([start], onward)]


def _room_beyond(chambers: Sequence[Chamber], number: int, door: Door) -> int | None:
    faced = neighbour(number, door.side, len(chambers))
    if faced is not None:
        return faced
    here = door.cell_in(chambers[number].walls)

    def squared_distance(other: int) -> int:
        there = chambers[other].walls.nearest_to(here)
        return (there.row - here.row) ** 2 + (there.col - here.col) ** 2

    others = (other for other in range(len(chambers)) if other != number)
    return min(others, key=squared_distance, default=None)
