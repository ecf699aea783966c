"""Draws the board, and scrolls it to follow the player or the pointer where it does not fit."""

from collections.abc import Collection
from typing import NamedTuple

from sixrooms.app.frame import PLAIN, Frame
from sixrooms.platformer import rules
from sixrooms.platformer.level import (
    HIGH,
    LOW,
    PLATFORMS,
    UPHILL,
    WALL,
    Board,
    Direction,
    Level,
    Point,
    beside,
)
from sixrooms.platformer.rules import State
from sixrooms.platformer.views.looks import Cell, Looks, on_high_ground

_AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


class Scene(NamedTuple):
    level: Level
    state: State
    trail: Collection[Point]
    looks: Looks
    pointer: Point | None = None

    def draw(self, frame: Frame, rows: range, cols: range) -> tuple[int, int]:
        """Draws the board in the middle of this part of the frame. Gives the place of its focus."""
        board, width = self.level.board, self.looks.width
        focus_x, focus_y = focus = self.pointer or self.state.position
        xs = _in_view(board.width, len(cols) // width, focus_x)
        ys = _in_view(board.height, len(rows), focus_y)
        left = cols.start + (len(cols) - len(xs) * width) // 2
        top = rows.start + (len(rows) - len(ys)) // 2
        for row, y in enumerate(ys, top):
            for index, x in enumerate(xs):
                frame.put(row, left + index * width, *self._cell((x, y)))
        row, col = top + ys.index(focus_y), left + xs.index(focus_x) * width
        if focus != self.state.position:
            frame.put(row, col, *self.looks.pointed_at(self._cell(focus)))
        return row, col + (width - 1) // 2

    def _cell(self, point: Point) -> Cell:
        tile = self.level.board.tile(point)
        if thing := self._thing(point):
            is_high = rules.ground(self.level.board, self.state.raised, point) == HIGH
            return on_high_ground(thing) if is_high else thing
        if point not in self.trail:
            return self._tile(point)
        if tile in (LOW, HIGH):
            return self.looks.trail(high=tile == HIGH)
        return self.looks.with_trail(self._tile(point))

    def _thing(self, point: Point) -> Cell | None:
        level, looks = self.level, self.looks
        if point == self.state.position:
            return looks.player(level.switches.get(point))
        if point == level.exit:
            return looks.exit()
        if point in level.switches:
            return looks.switch(level.switches[point])
        if point in level.keys and level.keys[point] not in self.state.keys:
            return looks.key(level.keys[point])
        return None

    def _tile(self, point: Point) -> Cell:
        board, looks = self.level.board, self.looks
        tile = board.tile(point)
        if tile in PLATFORMS:
            return looks.platform(PLATFORMS[tile], PLATFORMS[tile] in self.state.raised)
        if tile in UPHILL:
            return looks.ramp(UPHILL[tile])
        if tile != WALL:
            return looks.high_ground() if tile == HIGH else looks.low_ground()
        if all(board.tile(beside(point, offset)) == WALL for offset in _AROUND):
            return "", PLAIN
        return looks.wall([way for way in rules.STEPS.values() if _wall_runs(board, point, way)])


def _in_view(length: int, room: int, focus: int) -> range:
    if length + 2 <= room:  # The board's edge is drawn too, as the wall that it is.
        return range(-1, length + 1)
    first = max(min(focus - room // 2, length - room), 0)
    return range(first, min(first + room, length))


def _wall_runs(board: Board, point: Point, direction: Direction) -> bool:
    """Walls are joined only along a floor, so that a thick one is an outline and not a grid."""
    onward = beside(point, direction)
    if board.tile(onward) != WALL:
        return False
    dx, dy = direction
    flanks = [beside(end, side) for end in (point, onward) for side in ((dy, dx), (-dy, -dx))]
    return any(board.tile(flank) != WALL for flank in flanks)
