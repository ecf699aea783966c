"""A picture of the whole screen, as plain data."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from sixrooms.app.text import clipped, padded, width


class Colour(IntEnum):
    """Only colours that read on both dark and light backgrounds."""

    DEFAULT = 0
    RED = 1
    GREEN = 2
    YELLOW = 3
    BLUE = 4
    MAGENTA = 5
    CYAN = 6


class Style(NamedTuple):
    """With 256 colours, an `ink` or a `paper` takes the place of `colour`, `dim` and `reverse`.

    So one frame serves every terminal, and a recording plays on any.
    """

    colour: Colour = Colour.DEFAULT
    bold: bool = False
    dim: bool = False
    reverse: bool = False
    underline: bool = False
    ink: int = 0  # One of xterm's fixed colours, from 16 to 255; 0 is the terminal's own.
    paper: int = 0


PLAIN = Style()
BOLD = Style(bold=True)
DIM = Style(dim=True)
REVERSE = Style(reverse=True)

Span = tuple[int, str, Style]  # The first column, the text and its style.
Line = tuple[Span, ...]  # Later spans cover earlier ones.
Hint = tuple[str, str]  # A key, and what it does.


class Target(NamedTuple):
    """Cells that stand for a key, where the host has a finger or a mouse."""

    rows: range
    cols: range
    key: str


class Frame:
    """Lines are immutable, so a view can cache them and the screen can skip unchanged ones."""

    __slots__ = ("cols", "cursor", "lines", "rows", "targets")

    def __init__(self, rows: int, cols: int) -> None:
        self.rows = rows
        self.cols = cols
        self.lines: list[Line] = [()] * rows
        self.cursor: tuple[int, int] | None = None  # The row and column that matter most.
        self.targets: list[Target] = []

    def put(self, row: int, col: int, text: str, style: Style = PLAIN) -> None:
        """Writes text; what falls outside the frame is left out."""
        if col < 0:
            text, col = clipped(text, -col, self.cols - col), 0
        if text and 0 <= row < self.rows and col < self.cols:
            if len(text) > 1 or not text.isascii():
                text = clipped(text, 0, self.cols - col)
            self.lines[row] += ((col, text, style),)

    def offer(self, key: str, top: int, left: int, rows: int, cols: int) -> None:
        self.targets.append(Target(range(top, top + rows), range(left, left + cols), key))

    def adopt_targets(self, part: "Frame", top: int, left: int) -> None:
        for rows, cols, key in part.targets:
            self.offer(key, top + rows.start, left + cols.start, len(rows), len(cols))

    def centre(self, row: int, text: str, style: Style = PLAIN) -> None:
        self.put(row, max((self.cols - width(text)) // 2, 0), text, style)

    def put_hints(self, hints: Iterable[Hint]) -> None:
        self.lines[-1] = hint_line(hints, self.cols)

    def text(self) -> list[str]:
        """Each row's characters, without styles or trailing spaces."""
        return [characters(line) for line in self.lines]


def rgb(index: int) -> tuple[int, int, int]:
    """Of xterm's fixed colours: a cube of six shades a side, and then 24 greys."""
    if index >= 232:
        grey = 8 + 10 * (index - 232)
        return grey, grey, grey
    shades, cube = (0, 95, 135, 175, 215, 255), index - 16
    return shades[cube // 36], shades[cube // 6 % 6], shades[cube % 6]


def hints_fit(hints: Iterable[Hint], cols: int) -> bool:
    return sum(width(key) + width(does) + 3 for key, does in hints) - 2 <= cols


def hint_line(hints: Iterable[Hint], cols: int) -> Line:
    """As many hints as fit. The last two, usually help and the way out, are the last to go."""
    shown = list(hints)
    while len(shown) > 1 and not hints_fit(shown, cols):
        del shown[-3 if len(shown) > 2 else 0]
    spans: list[Span] = []
    col = 0
    for key, does in shown:
        spans += [(col, key, BOLD), (col + width(key) + 1, does, DIM)]
        col += width(key) + width(does) + 3
    return tuple(spans)


def characters(line: Line) -> str:
    row = ""
    for col, text, _ in line:
        after = clipped(row, col + width(text), width(row))
        row = padded(clipped(row, 0, col), col) + text + after
    return row.rstrip()
