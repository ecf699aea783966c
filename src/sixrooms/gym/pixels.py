"""A frame as an image, in the colours of a dark terminal."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from sixrooms.app.frame import Colour, Frame, Style, rgb
from sixrooms.app.glyphs import STAND_INS
from sixrooms.app.picture import BLANK, row_of

Pixels = NDArray[np.uint8]

_WIDTH, _HEIGHT = 12, 22  # Twice a character of Pillow's own font.
_PAPER = 233
_INKS = dict(zip(Colour, (252, 203, 77, 220, 75, 177, 87), strict=True))
_SHADES = {"█": 255, "▓": 190, "▒": 128, "░": 64}
# What the font lacks, as polygons on a cell of 12 by 22: x, y, x, y and so on.
_UPPER, _LOWER = (0, 0, 11, 0, 11, 10, 0, 10), (0, 11, 11, 11, 11, 21, 0, 21)
_LEFT, _RIGHT = (0, 0, 5, 0, 5, 21, 0, 21), (6, 0, 11, 0, 11, 21, 6, 21)
_UPRIGHT, _ACROSS = (4, 0, 7, 0, 7, 21, 4, 21), (0, 10, 11, 10, 11, 11, 0, 11)
_STEM, _CROSSBAR = (5, 4, 6, 4, 6, 17, 5, 17), (2, 7, 9, 7, 9, 8, 2, 8)
_DOUBLE = (0, 7, 11, 7, 11, 8, 0, 8), (0, 13, 11, 13, 11, 14, 0, 14)
_UP, _DOWN = (5, 0, 6, 0, 6, 11, 5, 11), (5, 10, 6, 10, 6, 21, 5, 21)
_WEST, _EAST = (0, 10, 6, 10, 6, 11, 0, 11), (5, 10, 11, 10, 11, 11, 5, 11)
_SHAPES: dict[str, tuple[tuple[int, ...], ...]] = {
    "▀": (_UPPER,),
    "▄": (_LOWER,),
    "▌": (_LEFT,),
    "▐": (_RIGHT,),
    "▟": (_LOWER, _RIGHT),
    "▙": (_LOWER, _LEFT),
    "▜": (_UPPER, _RIGHT),
    "▛": (_UPPER, _LEFT),
    "▔": ((0, 0, 11, 0, 11, 2, 0, 2),),
    "┃": (_UPRIGHT,),
    "─": (_ACROSS,),
    "│": (_UP, _DOWN),
    "┌": (_DOWN, _EAST),
    "┐": (_DOWN, _WEST),
    "└": (_UP, _EAST),
    "┘": (_UP, _WEST),
    "═": _DOUBLE,
    "╬": (*_DOUBLE, _UPRIGHT),
    "▲": ((5, 5, 6, 5, 11, 16, 0, 16),),
    "▼": ((5, 16, 6, 16, 11, 5, 0, 5),),
    "◄": ((0, 10, 0, 11, 11, 16, 11, 5),),
    "►": ((11, 10, 11, 11, 0, 16, 0, 5),),
    "●": ((4, 6, 7, 6, 10, 9, 10, 12, 7, 15, 4, 15, 1, 12, 1, 9),),
    "♥": ((5, 9, 3, 7, 2, 7, 0, 9, 0, 11, 5, 16, 10, 11, 10, 9, 8, 7, 7, 7),),
    "◊": ((5, 5, 10, 11, 5, 17, 0, 11),),
    "·": ((5, 10, 6, 10, 6, 11, 5, 11),),
    "%": ((0, 5, 3, 5, 3, 8, 0, 8), (9, 5, 11, 5, 2, 17, 0, 17), (8, 14, 11, 14, 11, 17, 8, 17)),
    "†": (_STEM, _CROSSBAR),
}


def pixels_of(frame: Frame) -> Pixels:
    """With a margin in place of the last line, which is for a player's keys."""
    rows = [(BLANK, *row_of(line, frame.cols), BLANK) for line in [(), *frame.lines[:-1], ()]]
    cells = np.array([[_drawn(*cell) for cell in row] for row in rows])
    return cells.swapaxes(1, 2).reshape(len(rows) * _HEIGHT, -1, 3)[_HEIGHT // 2 : -_HEIGHT // 2]


@lru_cache(maxsize=2048)
def _drawn(character: str, style: Style) -> Pixels:
    ink, paper = style.ink or _INKS[style.colour], style.paper or _PAPER
    is_plain = not (style.ink or style.paper)
    if is_plain and style.reverse:
        ink, paper = paper, ink
    cover = _cover(character)[..., None] / (400 if is_plain and style.dim else 255)
    return (cover * rgb(ink) + (1 - cover) * rgb(paper)).round().astype(np.uint8)


@lru_cache(maxsize=512)
def _cover(character: str) -> Pixels:
    """How much of each pixel is ink."""
    if character in _SHADES or character in _SHAPES:
        image = Image.new("L", (_WIDTH, _HEIGHT), _SHADES.get(character, 0))
        for polygon in _SHAPES.get(character, ()):
            ImageDraw.Draw(image).polygon(polygon, 255)
        return np.asarray(image)
    if not all(ord(each) < 256 for each in character):
        character = STAND_INS.get(character, "?")
    image = Image.new("L", (_WIDTH // 2, _HEIGHT // 2))
    ImageDraw.Draw(image).text((0, 0), character, 255, ImageFont.load_default_imagefont())
    return np.asarray(image).repeat(2, 0).repeat(2, 1)
