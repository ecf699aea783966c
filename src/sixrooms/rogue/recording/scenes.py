"""What the player was shown after one action, and how a run of such scenes is spelt in bytes."""

import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import compress, islice, pairwise, repeat
from operator import ne
from typing import NamedTuple

import msgspec

from sixrooms.app.frame import Colour, Style
from sixrooms.app.picture import Grid, Row, blank_grid, overlaid
from sixrooms.app.text import columns, printable

ROWS, COLS = 23, 80  # The usual window, less its line of key hints.

_STEP_SECONDS = 0.1
_NEWS_SECONDS = 0.7
_MESSAGE_START = 8  # A message begins within these columns. A title may stand further right.
_LONGEST_GAP = 12


class Scene(NamedTuple):
    turn: int
    depth: int
    hero: tuple[int, int]  # The row and column, which a small window keeps in view.
    grid: Grid

    def seconds_after(self, before: "Scene") -> float:
        """How long it stays on show: a new message is given time to be read."""
        message = self.grid[0]
        has_words = any(text.strip() for text, _ in message[:_MESSAGE_START])
        is_news = has_words and message != before.grid[0]
        return _NEWS_SECONDS if is_news or self.depth != before.depth else _STEP_SECONDS


class Change(NamedTuple):
    """A scene as it is stored: what differs from the one before.

    Text and styles are spelt apart, a letter for each column, so that zlib finds the same tiles
    again wherever they are on the screen.
    """

    turns: int
    hero: tuple[int, int]
    # Row, column, text and letters. Format 2 has one style's code in place of the letters.
    patches: list[tuple[int, int, str, str | int]]
    styles: tuple[int, ...] = ()  # The codes of those new to the reel, which take the next letters.


NOTHING = Scene(0, 0, (0, 0), blank_grid(ROWS, COLS))


class Packer:
    """Compresses each scene once, and yet gives whole bytes at any time."""

    def __init__(self) -> None:
        self._last = NOTHING
        self._letters: dict[Style, str] = defaultdict(lambda: _letter(len(self._letters)))
        self._stream = zlib.compressobj()
        self._packed = b""

    def add(self, scene: Scene) -> None:
        letters, known = self._letters, len(self._letters)
        patches: list[tuple[int, int, str, str | int]] = []
        for row, col, cells in _stretches(self._last.grid, scene.grid):
            texts, styles = zip(*cells, strict=True)
            patches.append((row, col, "".join(texts), "".join([letters[each] for each in styles])))
        codes = tuple(map(_code, islice(letters, known, None)))
        change = Change(scene.turn - self._last.turn, scene.hero, patches, codes)
        self._packed += self._stream.compress(msgspec.json.encode(change) + b"\n")
        self._last = scene

    def packed(self) -> bytes:
        return self._packed + self._stream.copy().flush()


def unpacked(data: bytes, depth: int) -> list[Scene]:
    """Raises ValueError if the bytes are damaged."""
    scenes = [NOTHING]
    styles: dict[str, Style] = {}
    try:
        for change in msgspec.json.Decoder(Change).decode_lines(zlib.decompress(data)):
            for code in change.styles:
                styles[_letter(len(styles))] = _style(code)
            last = scenes[-1]
            rows = list(last.grid)
            for row, col, text, letters in change.patches:
                looks = (
                    repeat(_style(letters))
                    if isinstance(letters, int)
                    else map(styles.__getitem__, letters)
                )
                cells = tuple(zip(columns(printable(text)), looks, strict=False))
                rows[row] = overlaid(rows[row], col, cells)
            scenes.append(Scene(last.turn + change.turns, depth, change.hero, tuple(rows)))
    except (zlib.error, msgspec.DecodeError, LookupError, TypeError) as error:
        raise ValueError(str(error)) from error
    return scenes[1:]


def _stretches(old: Grid, new: Grid) -> Iterator[tuple[int, int, Row]]:
    """The cells that changed, with their row and column. Those that lie close go together."""
    for number, (was, row) in enumerate(zip(old, new, strict=True)):
        if was is row or was == row:
            continue
        changed = list(compress(range(COLS), map(ne, was, row)))
        start = changed[0]
        for col, following in pairwise([*changed, COLS + _LONGEST_GAP + 1]):
            if following - col > _LONGEST_GAP:
                is_wide = col + 1 < COLS and not row[col + 1][0]
                yield number, start, row[start : col + 1 + is_wide]
                start = following


def _letter(number: int) -> str:
    return chr(ord("0") + number)


def _code(style: Style) -> int:
    flags = style.bold | style.dim << 1 | style.reverse << 2 | style.underline << 3
    return flags | style.colour << 4 | style.ink << 8 | style.paper << 16


@cache
def _style(code: int) -> Style:
    bold, dim, reverse, underline = (bool(code >> bit & 1) for bit in range(4))
    ink, paper = code >> 8 & 255, code >> 16 & 255
    if 0 < ink < 16 or 0 < paper < 16:
        raise ValueError("not one of the fixed colours")
    return Style(Colour(code >> 4 & 15), bold, dim, reverse, underline, ink, paper)
