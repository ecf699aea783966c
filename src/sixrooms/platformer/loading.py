"""From a level file to a `Level`. People compare the errors byte for byte with the course's."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from sixrooms.app.text import shortened
from sixrooms.errors import Refusal
from sixrooms.files import read_text, split_lines
from sixrooms.platformer.level import (
    GROUPS,
    HIGH,
    LOW,
    PLATFORMS,
    UPHILL,
    WALL,
    Board,
    Level,
    Point,
    beside,
    opposite,
)

MAX_WIDTH = 60
MAX_HEIGHT = 20

_TILES = {WALL, LOW, HIGH, *UPHILL, *PLATFORMS}
_NAMES = {"P": "player", "X": "exit", **{group: f"switch {group}" for group in GROUPS}}
_INTEGER = re.compile(r"[+-]?[0-9]{1,99}")  # Bounded, because int() refuses very long numbers.


class LevelError(Refusal):
    """A level that does not load, and the line at fault if there is one, counted from 1."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.cause = ""  # Where the course's words would mislead.

    def located_in(self, path: str) -> str:
        """The file and line, and any cause that the message does not give."""
        place = f"{path}:{self.line}" if self.line else path
        return f"{place}: {self.cause}" if self.cause else place


class _Object(NamedTuple):
    line: int
    point: Point
    key: Point | None = None  # Only a switch has a key and a start state.
    raised: bool = False


def load_level(path: str, warn: Callable[[str], object]) -> Level:
    try:
        source = read_text(path)
    except Refusal as refusal:
        raise unreadable(path, refusal) from refusal
    for warning in source.warnings(path):
        warn(warning)
    return parse_level(source.text)


def parse_level(text: str) -> Level:
    lines = split_lines(text.rstrip())
    gap = lines.index("") if "" in lines else len(lines)
    try:
        board = _parse_board(lines[:gap])
    except LevelError as error:
        error.cause = _unseen_cause(lines[error.line - 1]) if error.line else ""
        raise
    if gap + 1 >= len(lines):
        raise LevelError("The file ended before any special objects had been defined.", len(lines))
    if gap == 0:
        raise LevelError("Level file contained an empty line before the tiles.", 1)
    objects = _parse_objects(lines[gap + 1 :], first_line=gap + 2)
    _check_places(board, objects)
    _check_nothing_is_missing(board, objects)
    _check_ramps(board)
    return Level(
        board,
        start=objects["P"].point,
        exit=objects["X"].point,
        switches={found.point: letter for letter, found in objects.items() if found.key},
        keys={found.key: letter for letter, found in objects.items() if found.key},
        raised_at_start=frozenset(letter for letter, found in objects.items() if found.raised),
    )


def unreadable(path: str, refusal: Refusal) -> LevelError:
    """A refusal to read the file, in the course's style."""
    match refusal.__cause__:
        case FileNotFoundError() | NotADirectoryError():
            fault = "does not exist"
        case OSError(strerror=reason):
            fault = f"could not be read: {reason}"
        case UnicodeError():
            fault = "could not be read: it is damaged UTF-16"
        case _:
            fault = "is larger than maximum file size 1 MB"
    return LevelError(f"File {path} {fault}.")


def _parse_board(rows: list[str]) -> Board:
    for y, row in enumerate(rows):
        if len(row) > MAX_WIDTH:
            raise LevelError(f"Row {y} is longer than maximum row length {MAX_WIDTH}.", y + 1)
        for x, tile in enumerate(row):
            if tile not in _TILES:
                raise LevelError(f"Found invalid tile at position {x}, {y} in the level.", y + 1)
        if y == MAX_HEIGHT:
            raise LevelError(f"Level has more rows than maximum row number {MAX_HEIGHT}.", y + 1)
        if len(row) != len(rows[0]):
            raise LevelError(
                f"Row {y} of the level had incorrect length {len(row)}; "
                f"length should have been {len(rows[0])}.",
                y + 1,
            )
    return Board(tuple(rows))


def _unseen_cause(row: str) -> str:
    """The course reads every line up to an empty one as tiles, whatever it looks like."""
    if row.isspace():
        return "this line holds white space; the line after the tiles must be empty"
    if set(row.rstrip()) <= _TILES and row != row.rstrip():
        return "this row ends in white space"
    letter, *numbers = row.split()
    if letter in _NAMES and numbers and all(map(_INTEGER.fullmatch, numbers)):
        return "an empty line must come between the tiles and the objects"
    return ""


def _parse_objects(lines: list[str], first_line: int) -> dict[str, _Object]:
    objects: dict[str, _Object] = {}
    for line, text in enumerate(lines, first_line):
        if not text.strip():
            raise LevelError("Level file contained an empty line among the special objects.", line)
        letter, *words = text.split()
        if letter not in _NAMES:
            raise LevelError(f"Level file contained invalid object {shortened(letter, 20)}.", line)
        if letter in objects:
            raise LevelError(f"More than one {_NAMES[letter]} is defined in the level file.", line)
        objects[letter] = _parse_object(letter, words, line)
    return objects


def _parse_object(letter: str, words: list[str], line: int) -> _Object:
    count = 5 if letter in GROUPS else 2
    if len(words) != count or not all(map(_INTEGER.fullmatch, words)):
        raise LevelError(f"Could not find {count} integers for {_NAMES[letter]}.", line)
    x, y, *rest = map(int, words)
    if not rest:
        return _Object(line, (x, y))
    key_x, key_y, start = rest
    if start not in (0, 1):
        raise LevelError(f"Switch {letter} had start state {start}; it should be 0 or 1.", line)
    return _Object(line, (x, y), (key_x, key_y), raised=start == 1)


def _check_places(board: Board, objects: dict[str, _Object]) -> None:
    taken: set[Point] = set()
    for name, point, line in _placed(objects):
        where = _coordinates(point)
        if not board.holds(point):
            raise LevelError(f"A special object was placed off the board at {where}.", line)
        if board.tile(point) in PLATFORMS:
            raise LevelError(f"{name} was placed on a platform.", line)
        if board.tile(point) == WALL:
            raise LevelError(f"A special object was placed on a wall at {where}.", line)
        if point in taken:
            raise LevelError(
                f"Two special objects are placed at the same coordinates {where}.", line
            )
        taken.add(point)


def _placed(objects: dict[str, _Object]) -> Iterator[tuple[str, Point, int]]:
    """The name, point and line of all that stands on the board."""
    for letter, found in objects.items():
        if found.key:
            yield f"Switch {letter}", found.point, found.line
            yield f"Key {letter}", found.key, found.line
        else:
            yield f"{_NAMES[letter].capitalize()} {letter}", found.point, found.line


def _check_nothing_is_missing(board: Board, objects: dict[str, _Object]) -> None:
    for letter in "PX":
        if letter not in objects:
            raise LevelError(f"No {_NAMES[letter]} is defined in the level file.")
    for platform, group in PLATFORMS.items():
        lines = [line for line, row in enumerate(board.rows, 1) if platform in row]
        if group in objects and not lines:
            raise LevelError(f"No platform exists for switch {group}.", objects[group].line)
        if lines and group not in objects:
            raise LevelError(f"No switch exists for platform {platform}.", lines[0])


def _check_ramps(board: Board) -> None:
    for point, tile in board.tiles():
        if tile not in UPHILL:
            continue
        front, back = beside(point, opposite(UPHILL[tile])), beside(point, UPHILL[tile])
        ramp, line = f"Ramp at {_coordinates(point)}", point[1] + 1
        if not (board.holds(front) and board.holds(back)):
            raise LevelError(f"{ramp} leads off the board.", line)
        if board.tile(front) not in (LOW, *PLATFORMS) or board.tile(back) not in (HIGH, *PLATFORMS):
            raise LevelError(f"{ramp} does not start and end on the correct levels.", line)


def _coordinates(point: Point) -> str:
    return f"{point[0]}, {point[1]}"
