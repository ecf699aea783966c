"""One room's ground, and where its doors can be."""

import re

from sixrooms.rogue.level.faces import paint
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FLOOR, GATE, PAINTS, ROCK, SIDE_WALL, WALL
from sixrooms.rogue.level.room import Door, Room

_LONE_WALL = re.compile("(?<!{0}){0}(?!{0})".format(re.escape(WALL.code)))


def ground_of(room: Room) -> list[str]:
    """With its walls and patches, but without its doors and things."""
    edge, inner = WALL.code * room.cols, FLOOR.code * (room.cols - 2)
    rows = [edge, *[SIDE_WALL.code + inner + SIDE_WALL.code] * (room.rows - 2), edge]
    for name, (top, left, bottom, right), lock in room.patches:
        codes = (GATE if lock else PAINTS[name]).code * (right - left + 1)
        for row in range(top, bottom + 1):
            rows[row] = rows[row][:left] + codes + rows[row][right + 1 :]
    return _with_walls_turned(rows) if room.patches else rows


def set_in_the_wall(room: Room, ground: list[str], door: Door) -> Door | None:
    """The door, behind whatever rock lies on its side. None if there is no floor behind that."""
    for depth in range(room.wall_length(door.side.turned) - 2):
        row, col = (door := door._replace(depth=depth)).cell_in(room.walls)
        if ground[row][col] != ROCK.code:
            return door
    return None


def _with_walls_turned(rows: list[str]) -> list[str]:
    """A wall that is one cell wide, and runs up or down, is a side wall. A corner is not."""
    turned = rows[:]
    for row in range(1, len(rows) - 1):
        above, below = rows[row - 1], rows[row + 1]
        for col in (0, len(above) - 1):
            if rows[row][col] == SIDE_WALL.code and ROCK.code in (above[col], below[col]):
                paint(turned, Cell(row, col), WALL)
        for lone in _LONE_WALL.finditer(turned[row], 1, len(above)):
            col = lone.start()
            if col < len(above) - 1 and WALL.code in (above[col], below[col]):
                paint(turned, Cell(row, col), SIDE_WALL)
    return turned
