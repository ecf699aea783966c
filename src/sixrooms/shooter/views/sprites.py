"""Pictures turned into runs of characters, at the size that the window calls for."""

import re
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from sixrooms.shooter.views.art import Art, Picture

Run = tuple[int, int, str]  # A row, a column, and characters with no gap among them.

# By which halves of the cell are lit: neither, the top, the bottom, both.
HALF_BLOCKS = " ▀▄█"
ASCII_BLOCKS = ' "o#'

_SMALL_BELOW = 0.72
_ENLARGED_FROM = 1.3


class Zoom(NamedTuple):
    """The size of the playing field, against its size at 80x24."""

    across: float
    along: float


class Sprite(NamedTuple):
    width: int
    height: int  # In pixels, of which a cell has two.
    runs: tuple[tuple[Run, ...], ...]  # When it starts in the top half of a cell, and the bottom.


@lru_cache(maxsize=64)
def ship_sprite(art: Art, zoom: Zoom, unicode: bool) -> Sprite:
    if min(zoom) < _SMALL_BELOW:
        return from_pixels(art.small_pixels) if unicode else from_letters(art.small_letters)
    if max(zoom) < _ENLARGED_FROM or (not unicode and min(zoom) < 2):
        return from_pixels(art.pixels) if unicode else from_letters(art.letters)
    return from_pixels(_enlarged(art.pixels, zoom), HALF_BLOCKS if unicode else ASCII_BLOCKS)


def from_pixels(pixels: Picture, blocks: str = HALF_BLOCKS) -> Sprite:
    placings = (pixels, ("", *pixels))
    runs = tuple(_runs(_cells(rows, blocks)) for rows in placings)
    return Sprite(len(pixels[0]), len(pixels), runs)


def from_letters(letters: Picture) -> Sprite:
    # One pixel short, so that it changes row when its centre does.
    return Sprite(len(letters[0]), 2 * len(letters) - 1, (_runs(letters),) * 2)


def _cells(pixels: Picture, blocks: str) -> Picture:
    return tuple(
        "".join(blocks[(top == "#") + 2 * (bottom == "#")] for top, bottom in zip_longest(*pair))
        for pair in zip_longest(pixels[::2], pixels[1::2], fillvalue="")
    )


def _runs(rows: Picture) -> tuple[Run, ...]:
    return tuple(
        (number, run.start(), run[0])
        for number, row in enumerate(rows)
        for run in re.finditer(r"\S+", row)
    )


def _enlarged(pixels: Picture, zoom: Zoom) -> Picture:
    width, height = len(pixels[0]), len(pixels)
    new_width = int(width * zoom.across) | 1  # Odd, so that a ship keeps its nose in the middle.
    left = _samples(width, max(new_width, width))[: max(new_width, width) // 2]
    cols = [*left, width // 2, *(width - 1 - col for col in reversed(left))]
    rows = _samples(height, max(round(height * zoom.along), height))
    return tuple("".join(pixels[row][col] for col in cols) for row in rows)


def _samples(old: int, new: int) -> list[int]:
    """For each of `new` pixels, which of the `old` ones lies under its centre."""
    return [(2 * index + 1) * old // (2 * new) for index in range(new)]
