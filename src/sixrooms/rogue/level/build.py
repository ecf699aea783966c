"""From rooms to a level. Rooms from a file and generated rooms both come this way."""

from collections.abc import Sequence
from typing import NamedTuple

from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import DOOR, FLOOR, HALLWAY, ROCK, SIDE_WALL, STAIRS, WALL
from sixrooms.rogue.level.hallways import lay_out_with_hallways
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.layout import Chamber, lay_out
from sixrooms.rogue.level.room import Room, Thing


class Level(NamedTuple):
    """Every cell here is a cell of the map."""

    ground: list[str]  # A secret door is wall here.
    chambers: list[Chamber]
    secret_doors: list[Cell]
    things: list[Thing]  # In reading order, so that their order in the file changes nothing.
    start: Cell


def build_level(rooms: Sequence[Room], hallways: bool) -> Level:
    layout, dug = lay_out_with_hallways(rooms) if hallways else (lay_out(rooms), set())
    chambers = layout.chambers
    extent = [*dug, *(Cell(each.walls.bottom, each.walls.right) for each in chambers)]
    cols = max(cell.col for cell in extent) + 1
    grid = [[ROCK.code] * cols for _ in range(max(extent).row + 1)]
    marks = dict.fromkeys(dug, HALLWAY)
    things: list[Thing] = []
    secret_doors, starts = [], []
    for room, (walls, doors, _) in zip(rooms, chambers, strict=True):
        _draw_room(grid, walls)
        marks |= {door.cell_in(walls): DOOR for door in doors if not door.secret}
        secret_doors += [door.cell_in(walls) for door in doors if door.secret]
        things += [Thing(kind, _on_map(cell, walls), name) for kind, cell, name in room.things]
        if room.hero:
            starts.append(_on_map(room.hero, walls))
    marks |= {thing.cell: STAIRS for thing in things if thing.kind is Kind.STAIRS}
    for (row, col), ground in marks.items():
        grid[row][col] = ground.code
    things.sort(key=lambda thing: thing.cell)
    return Level(["".join(row) for row in grid], chambers, secret_doors, things, starts[0])


def _on_map(cell: Cell, walls: Rect) -> Cell:
    return Cell(walls.top + cell.row, walls.left + cell.col)


def _draw_room(grid: list[list[str]], walls: Rect) -> None:
    top, left, bottom, right = walls
    width = right - left + 1
    for row in range(top, bottom + 1):
        inner = SIDE_WALL.code + FLOOR.code * (width - 2) + SIDE_WALL.code
        grid[row][left : right + 1] = WALL.code * width if row in (top, bottom) else inner
