"""A level: its tiles, and where everything starts."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

Point = tuple[int, int]  # x and y, from the top left.
Direction = tuple[int, int]
Group = str  # The letter of a switch, which also names its key and its platforms.

NORTH, SOUTH, WEST, EAST = (0, -1), (0, 1), (-1, 0), (1, 0)

GROUPS = "abcdefgh"

WALL = "*"
LOW = "-"
HIGH = "+"
UPHILL = {"#": NORTH, "=": SOUTH, "\\": WEST, "/": EAST}  # Each ramp, and the way it climbs.
PLATFORMS = {group.upper(): group for group in GROUPS}


class Board(NamedTuple):
    rows: tuple[str, ...]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def holds(self, point: Point) -> bool:
        x, y = point
        return 0 <= x < self.width and 0 <= y < self.height

    def tile(self, point: Point) -> str:
        """Beyond the edge, all is wall."""
        x, y = point
        return self.rows[y][x] if self.holds(point) else WALL

    def tiles(self) -> Iterator[tuple[Point, str]]:
        for y, row in enumerate(self.rows):
            for x, tile in enumerate(row):
                yield (x, y), tile


class Level(NamedTuple):
    board: Board
    start: Point
    exit: Point
    switches: Mapping[Point, Group]
    keys: Mapping[Point, Group]
    raised_at_start: frozenset[Group]

    @property
    def groups(self) -> list[Group]:
        return sorted(self.switches.values())


def beside(point: Point, direction: Direction) -> Point:
    return point[0] + direction[0], point[1] + direction[1]


def opposite(direction: Direction) -> Direction:
    return -direction[0], -direction[1]
