"""From rooms to a level. Rooms from a file and generated rooms both come this way."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sixrooms.rogue.level.faces import paint
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import (
    DOOR,
    FLOOR,
    GATE,
    HALLWAY,
    LEVER,
    LOCKED_DOOR,
    PAINTS,
    ROCK,
    SIDE_WALL,
    SIGN,
    STAIRS,
    WALL,
)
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
    labels: dict[Cell, str]  # The name of each lock and lever, and the words of each sign.
    has_terrain: bool  # It has ground other than floor, or boulders.


_FIXTURES = {Kind.STAIRS: STAIRS, Kind.SIGN: SIGN, Kind.LEVER: LEVER}


def build_level(rooms: Sequence[Room], hallways: bool) -> Level:
    layout, dug = lay_out_with_hallways(rooms) if hallways else (lay_out(rooms), set())
    chambers = layout.chambers
    extent = [*dug, *(Cell(each.walls.bottom, each.walls.right) for each in chambers)]
    cols = max(cell.col for cell in extent) + 1
    grid = [[ROCK.code] * cols for _ in range(max(extent).row + 1)]
    marks = dict.fromkeys(dug, HALLWAY)
    things: list[Thing] = []
    labels: dict[Cell, str] = {}
    secret_doors, starts = [], []
    for room, (walls, doors, *_) in zip(rooms, chambers, strict=True):
        for row, codes in enumerate(ground_of(room), walls.top):
            grid[row][walls.left : walls.right + 1] = codes
        for door in doors:
            if door.secret:
                secret_doors.append(door.cell_in(walls))
            else:
                marks[door.cell_in(walls)] = LOCKED_DOOR if door.lock else DOOR
        labels |= {door.cell_in(walls): door.lock for door in doors if door.lock}
        for patch in room.patches:
            if patch.lock:
                labels |= {_on_map(cell, walls): patch.lock for cell in patch.area.cells()}
        things += [Thing(each.kind, _on_map(each.cell, walls), *each[2:]) for each in room.things]
        if room.hero:
            starts.append(_on_map(room.hero, walls))
    marks |= {thing.cell: _FIXTURES[thing.kind] for thing in things if thing.kind in _FIXTURES}
    labels |= {
        each.cell: each.name or each.text for each in things if each.kind in (Kind.SIGN, Kind.LEVER)
    }
    for (row, col), ground in marks.items():
        grid[row][col] = ground.code
    things.sort(key=lambda thing: thing.cell)
    has_terrain = any(room.patches for room in rooms) or any(
        each.kind is Kind.BOULDER for each in things
    )
    return Level(
        ["".join(row) for row in grid],
        chambers,
        secret_doors,
        things,
        starts[0],
        labels,
        has_terrain,
    )


def ground_of(room: Room) -> list[str]:
    """With its walls and patches, but without its doors and things."""
    edge, inner = WALL.code * room.cols, FLOOR.code * (room.cols - 2)
    rows = [edge, *[SIDE_WALL.code + inner + SIDE_WALL.code] * (room.rows - 2), edge]
    for name, (top, left, bottom, right), lock in room.patches:
        codes = (GATE if lock else PAINTS[name]).code * (right - left + 1)
        for row in range(top, bottom + 1):
            rows[row] = rows[row][:left] + codes + rows[row][right + 1 :]
    return _with_walls_turned(rows) if room.patches else rows


def _with_walls_turned(rows: list[str]) -> list[str]:
    """An inner wall that is one cell wide, and runs up or down, is a side wall."""
    turned, wall = rows[:], WALL.code
    for row in range(1, len(rows) - 1):
        for lone in re.finditer(
            f"(?<!{re.escape(wall)}){re.escape(wall)}(?!{re.escape(wall)})", rows[row]
        ):
            if wall in (rows[row - 1][lone.start()], rows[row + 1][lone.start()]):
                paint(turned, Cell(row, lone.start()), SIDE_WALL)
    return turned


def _on_map(cell: Cell, walls: Rect) -> Cell:
    return Cell(walls.top + cell.row, walls.left + cell.col)
