"""From rooms to a level. Rooms from a file and generated rooms both come this way."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sixrooms.rogue.level.building.hallways import GAP, lay_out_with_hallways
from sixrooms.rogue.level.building.layout import Chamber, lay_out
from sixrooms.rogue.level.building.shape import ground_of
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.cues import Cue
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import (
    DOOR,
    GROUND,
    HALLWAY,
    LEVER,
    LOCKED_DOOR,
    PERSON,
    ROCK,
    SIGN,
    STAIRS,
    SWITCH,
)
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Room


class Level(NamedTuple):
    """Every cell here is a cell of the map."""

    ground: list[str]  # A secret door is wall here.
    chambers: list[Chamber]
    secret_doors: list[Cell]
    things: list[Thing]  # In reading order, so that their order in the file changes nothing.
    start: Cell
    labels: dict[Cell, str]  # The name of each lock, lever and person, and each sign's words.
    has_terrain: bool  # It has ground other than floor, or boulders, or may come to.
    beneath: dict[Cell, str]  # The ground that each person stands on.
    cues: tuple[tuple[int, Cue], ...]  # Each with its room.


FIXTURES = {
    Kind.STAIRS: STAIRS,
    Kind.SIGN: SIGN,
    Kind.LEVER: LEVER,
    Kind.SWITCH: SWITCH,
    Kind.PERSON: PERSON,
}


def build_level(rooms: Sequence[Room], hallways: bool, is_tight: bool = False) -> Level:
    layout, dug = (
        lay_out_with_hallways(rooms, 1 if is_tight else GAP)
        if hallways
        else (lay_out(rooms), set())
    )
    chambers = layout.chambers
    extent = [*dug, *(each.walls.bottom_right for each in chambers)]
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
    fixtures = [thing for thing in things if thing.kind in FIXTURES]
    marks |= {thing.cell: FIXTURES[thing.kind] for thing in fixtures}
    labels |= {it.cell: it.name or it.text for it in fixtures if it.kind is not Kind.STAIRS}
    people = sorted(thing.cell for thing in fixtures if thing.kind is Kind.PERSON)
    beneath = {cell: GROUND[grid[cell.row][cell.col]].name for cell in people}
    for (row, col), ground in marks.items():
        grid[row][col] = ground.code
    cues = (
        (number, cue.moved(partial(_on_map, walls=chambers[number].walls)))
        for number, room in enumerate(rooms)
        for cue in room.cues
    )
    return Level(
        ["".join(row) for row in grid],
        chambers,
        sorted(secret_doors),
        sorted(things, key=lambda thing: (thing.cell, thing.kind)),
        starts[0] if starts else _on_map(_any_start(rooms[0]), chambers[0].walls),
        dict(sorted(labels.items())),
        any(map(_has_terrain, rooms)),
        beneath,
        tuple(cues),
    )


def _any_start(room: Room) -> Cell:
    """For a room that was written for a generator."""
    ground, taken = ground_of(room), {thing.cell for thing in room.things}
    middle = Cell(room.rows // 2, room.cols // 2)

    def drawbacks(cell: Cell) -> tuple[bool, bool, int]:
        return (
            not GROUND[ground[cell.row][cell.col]].underfoot,
            cell in taken,
            cell.steps_to(middle),
        )

    return min(room.floor.cells(), key=drawbacks)


def _has_terrain(room: Room) -> bool:
    return (
        any(thing.kind is Kind.BOULDER for thing in room.all_things)
        or any(deed.patch for cue in room.cues for deed in cue.deeds)
        or (bool(room.patches) and ground_of(room) != ground_of(room._replace(patches=())))
    )


def _on_map(cell: Cell, walls: Rect) -> Cell:
    return Cell(walls.top + cell.row, walls.left + cell.col)
