"""Hallways that join any rooms.

They run in lanes, like streets, between the rows and columns of the grid and round it, so they
never cut a room. Each door goes straight out to its lane, and along lanes to another door.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sixrooms.grid.search import shortest_way
from sixrooms.rogue.level.building.layout import Layout, lay_out
from sixrooms.rogue.level.building.shape import ground_of, set_in_the_wall
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import GROUND, ROCK
from sixrooms.rogue.level.room import ROOMS_ACROSS, Door, Room, neighbour

GAP = 3


class _Exit(NamedTuple):
    room: int
    side: Direction
    mouth: Cell  # Where it meets its lane.


def lay_out_with_hallways(rooms: Sequence[Room], gap: int = GAP) -> tuple[Layout, set[Cell]]:
    to_lane = (gap + 1) // 2  # From the start of a row or column of the grid, back to its lane.
    rooms = [_with_a_door(room, number, len(rooms)) for number, room in enumerate(rooms)]
    margin = Cell(
        to_lane * _has_a_door(rooms[:ROOMS_ACROSS], Direction.NORTH),
        to_lane * _has_a_door(rooms[::ROOMS_ACROSS], Direction.WEST),
    )
    layout = lay_out(rooms, Cell(gap, gap), margin)
    digger = _Digger(layout, to_lane)
    for way_out in digger.exits:
        digger.lead_somewhere(way_out)
    digger.join_all_rooms()
    return layout, digger.dug


def _has_a_door(outer_rooms: Sequence[Room], side: Direction) -> bool:
    return any(door.side is side for room in outer_rooms for door in room.doors)


def _with_a_door(room: Room, number: int, count: int) -> Room:
    sides = [side for side in DIRECTIONS if neighbour(number, side, count) is not None]
    if room.doors or not sides:
        return room
    ground, length = ground_of(room), room.wall_length(sides[0])
    offsets = sorted(range(1, length - 1), key=lambda offset: abs(offset - length // 2))
    doors = [*filter(None, (set_in_the_wall(room, ground, Door(sides[0], it)) for it in offsets))]

    def is_walled_up(door: Door) -> bool:
        row, col = door.cell_in(room.walls).step(door.side.opposite)
        return ROCK.code in "".join(ground) and not GROUND[ground[row][col]].underfoot

    return room._replace(doors=tuple(sorted(doors, key=is_walled_up)[:1]))


class _Digger:
    def __init__(self, layout: Layout, to_lane: int) -> None:
        self._lane_rows = [top - to_lane for top in layout.tops]
        self._lane_cols = [left - to_lane for left in layout.lefts]
        self._groups = list(range(len(layout.chambers)))  # Joined rooms have the same number.
        self._routed: dict[tuple[int, Direction], set[Cell]] = {}
        self.dug: set[Cell] = set()
        self.exits = [
            _Exit(number, door.side, self._dig_to_lane(door.cell_in(chamber.walls), door.side))
            for number, chamber in enumerate(layout.chambers)
            for door in sorted(chamber.doors)  # A picture has no order of its own.
        ]

    def lead_somewhere(self, start: _Exit) -> None:
        """To the facing door; else to any other room's; else to another of its own."""
        wall = start.room, start.side
        if wall in self._routed:  # Another door in this wall leads somewhere already.
            self._routed[wall].update(self._dig(start.mouth, self._routed[wall]))
            return
        faced = neighbour(start.room, start.side, len(self._groups)), start.side.opposite
        goals = (
            [other for other in self.exits if (other.room, other.side) == faced]
            or [other for other in self.exits if other.room != start.room]
            or [other for other in self.exits if other.side != start.side]
            or [start]
        )
        self._routed[wall] = set(self._join(start, goals))

    def join_all_rooms(self) -> None:
        while len({self._groups[each.room] for each in self.exits}) > 1:
            first = self._groups[self.exits[0].room]
            ours = [each for each in self.exits if self._groups[each.room] == first]
            theirs = [each for each in self.exits if self._groups[each.room] != first]
            self._join(min(ours, key=lambda each: each.mouth.steps_to(theirs[0].mouth)), theirs)

    def _join(self, start: _Exit, goals: Sequence[_Exit]) -> list[Cell]:
        rooms = {goal.mouth: goal.room for goal in goals}
        path = self._dig(start.mouth, rooms)
        old, new = self._groups[rooms[path[-1]]], self._groups[start.room]
        self._groups = [new if group == old else group for group in self._groups]
        return path

    def _dig_to_lane(self, cell: Cell, side: Direction) -> Cell:
        while not self._is_lane(cell):
            cell = cell.step(side)
            self.dug.add(cell)
        return cell

    def _dig(self, start: Cell, goals: Collection[Cell]) -> list[Cell]:
        """Digs the shortest way along lanes, and returns it."""
        path = [start]
        if start not in goals:
            path = shortest_way(start, Cell.neighbours, goals.__contains__, self._is_lane)
        self.dug.update(path)
        return path

    def _is_lane(self, cell: Cell) -> bool:
        rows, cols = self._lane_rows, self._lane_cols
        on_map = 0 <= cell.row <= rows[-1] and 0 <= cell.col <= cols[-1]
        return on_map and (cell.row in rows or cell.col in cols)
