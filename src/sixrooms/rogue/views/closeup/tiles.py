"""A cell as a tile: its ground, a figure on it and a number under that, at any of three sizes."""

from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from sixrooms.app.frame import Line, Style

HEART = "♥"
EDGES = "▐▌▟▙"  # They widen a letter's square, and give way to anything else.

_BRIEFLY = {"ok": "", "DIE": "†"}


class Size(NamedTuple):
    rows: int
    cols: int


LARGE = Size(2, 3)
SIZES = (LARGE, Size(1, 3), Size(1, 2))


class Glyph(NamedTuple):
    """Without a paper of its own, it is drawn on the tile's."""

    text: str
    style: Style


class Tile(NamedTuple):
    texture: str  # The two rows of a large tile.
    style: Style
    sign: str = ""  # The character that tells this ground, and so stays when it is covered.
    foot: Style | None = None  # Of the lower row, if that differs.
    left: Glyph | None = None
    centre: Glyph | None = None
    right: Glyph | None = None
    label: Glyph | None = None  # At most three characters.
    base: Glyph | None = None  # The lower row of a large figure, unless there is a label.
    shade: int = 0  # The paper for a label, where the ground's own is too bright.


Slot = tuple[str, Style]


@lru_cache(maxsize=2048)
def rows_of(tile: Tile, size: Size) -> tuple[Line, ...]:
    """With columns counted from the tile's own left."""
    return tuple(map(_joined, _large(tile) if size == LARGE else [_small(tile, size.cols)]))


def placed(line: Line, col: int) -> Line:
    return tuple([(col + start, text, style) for start, text, style in line])


def _large(tile: Tile) -> list[list[Slot]]:
    top = [(char, tile.style) for char in tile.texture[:3]]
    for place, glyph in enumerate((tile.left, tile.centre, tile.right)):
        if glyph:
            top[place : place + 1] = _slots(glyph, tile)
    if not tile.label:
        ground = [(char, tile.foot or tile.style) for char in tile.texture[3:]]
        return [top, _slots(tile.base, tile) if tile.base else ground]
    label, sign = _label(tile, tile.label, f"{tile.label.text:^3}"), (tile.sign, tile.style)
    if tile.sign and tile.left and tile.right:  # The ground shows where least is lost.
        if label[2][0] == " ":
            label[2] = sign
        elif edges := [place for place in (2, 0) if top[place][0] in EDGES]:
            top[edges[0]] = sign
    return [top, label]


def _small(tile: Tile, cols: int) -> list[Slot]:
    """A number that does not fit becomes a `+`."""
    first = _slots(tile.centre, tile) if tile.centre else []
    if not tile.label:
        is_filled = len({*tile.texture}) == 1
        ground = tile.texture if is_filled else (tile.sign or tile.texture[1] * (not first))
        return [*first, *((char, tile.style) for char in ground.ljust(cols))][:cols]
    first = first or [(tile.sign, tile.style)] * bool(tile.sign)
    text, room = tile.label.text.removeprefix(HEART), cols - len(first)
    forms = text, _BRIEFLY.get(text, "".join(filter(str.isdigit, text))), "+"
    text = next(form for form in forms if len(form) <= room)
    return first + _label(tile, tile.label, text.ljust(room))


def _label(tile: Tile, label: Glyph, text: str) -> list[Slot]:
    return _slots(Glyph(text, label.style._replace(paper=label.style.paper or tile.shade)), tile)


def _slots(glyph: Glyph, tile: Tile) -> list[Slot]:
    style = glyph.style
    if not style.paper:
        style = style._replace(paper=tile.style.paper)
        if tile.style.reverse:
            style = style._replace(colour=tile.style.colour, reverse=True)
    return [(char, style) for char in glyph.text]


def _joined(slots: list[Slot]) -> Line:
    spans, col = [], 0
    for style, run in groupby(slots, itemgetter(1)):
        spans.append((col, text := "".join(char for char, _ in run), style))
        col += len(text)
    return tuple(spans)
