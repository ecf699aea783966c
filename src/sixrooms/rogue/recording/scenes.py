"""What the player was shown after one action, and how a run of such scenes is spelt in bytes."""

import zlib
from functools import cache
from typing import NamedTuple

import msgspec

from sixrooms.app.frame import Colour, Style
from sixrooms.app.picture import BLANK, Grid, blank_grid, patched, patches
from sixrooms.app.text import printable

ROWS, COLS = 23, 80  # The usual window, less its line of key hints.

_STEP_SECONDS = 0.1
_NEWS_SECONDS = 0.7


class Scene(NamedTuple):
    turn: int
    depth: int
    hero: tuple[int, int]  # The row and column, which a small window keeps in view.
    grid: Grid

    def seconds_after(self, before: "Scene") -> float:
        """How long it stays on show: a new message is given time to be read."""
        message = self.grid[0]
        is_news = message != before.grid[0] and any(cell != BLANK for cell in message)
        return _NEWS_SECONDS if is_news or self.depth != before.depth else _STEP_SECONDS


class Change(NamedTuple):
    """A scene as it is stored: what differs from the one before."""

    turns: int
    hero: tuple[int, int]
    patches: list[tuple[int, int, str, int]]  # Row, column, text and style.


NOTHING = Scene(0, 0, (0, 0), blank_grid(ROWS, COLS))


class Packer:
    """Compresses each scene once, and yet gives whole bytes at any time."""

    def __init__(self) -> None:
        self._last = NOTHING
        self._stream = zlib.compressobj()
        self._packed = b""

    def add(self, scene: Scene) -> None:
        spans = patches(self._last.grid, scene.grid)
        change = Change(
            scene.turn - self._last.turn,
            scene.hero,
            [(row, col, text, _code(style)) for row, col, text, style in spans],
        )
        self._packed += self._stream.compress(msgspec.json.encode(change) + b"\n")
        self._last = scene

    def packed(self) -> bytes:
        return self._packed + self._stream.copy().flush()


def unpacked(data: bytes, depth: int) -> list[Scene]:
    """Raises ValueError if the bytes are damaged."""
    scenes = [NOTHING]
    try:
        for change in msgspec.json.Decoder(Change).decode_lines(zlib.decompress(data)):
            last = scenes[-1]
            spans = [
                (row, col, printable(text), _style(code)) for row, col, text, code in change.patches
            ]
            grid = patched(last.grid, spans)
            scenes.append(Scene(last.turn + change.turns, depth, change.hero, grid))
    except (zlib.error, msgspec.DecodeError, IndexError, TypeError) as error:
        raise ValueError(str(error)) from error
    return scenes[1:]


def _code(style: Style) -> int:
    return (
        style.bold | style.dim << 1 | style.reverse << 2 | style.underline << 3 | style.colour << 4
    )


@cache
def _style(code: int) -> Style:
    return Style(Colour(code >> 4), *(bool(code >> bit & 1) for bit in range(4)))
