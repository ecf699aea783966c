"""Pictures made of blocks, large letters, and the dark backing that lets them have any colour."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from sixrooms.app.frame import Colour, Frame, Line, Style
from sixrooms.app.picture import Cell, line_of, row_of

PAGE_ROWS, PAGE_COLS = 24, 80  # A larger window has the same page in its middle.


class Shades(NamedTuple):
    """A picture's colour, and with 256 colours one for each of its rows."""

    colour: Colour
    inks: tuple[int, ...]

    def style(self, row: int = 1) -> Style:
        return Style(self.colour, ink=self.inks[row])


GOLD = Shades(Colour.YELLOW, (229, 221, 214, 208))
BLOOD = Shades(Colour.RED, (210, 203, 160, 124))
FLAME = Shades(Colour.RED, (227, 214, 202, 160))
LEAF = Shades(Colour.GREEN, (156, 113, 71, 28))
WATER = Shades(Colour.BLUE, (117, 75, 33, 26))
ICE = Shades(Colour.CYAN, (195, 159, 117, 74))
MAGIC = Shades(Colour.MAGENTA, (219, 177, 135, 92))
STEEL = Shades(Colour.DEFAULT, (255, 252, 248, 244))
ASH = Shades(Colour.DEFAULT, (244, 242, 240, 238))

INKS = dict(zip(Colour, (252, 203, 114, 221, 75, 177, 117), strict=True))
BRIGHT_INK, DIM_INK = 231, 246
_BRICKS = (233, 234, 233, 232, 234, 233, 235, 233, 234, 232, 233)
_BRICK_COLS = 6


def sheet(names: str, drawing: str) -> dict[str, list[str]]:
    """Pictures by name, from a drawing of them side by side, each ended by a `|`."""
    rows = (line.split("|")[1:-1] for line in drawing.strip().splitlines())
    return dict(zip(names.split(), map(list, zip(*rows, strict=True)), strict=True))


_LETTERS = sheet(
    "A C I L M N O",
    """
    |▄█████▄|▄█████▄|████|██    |██▄   ▄██|██▄  ██|▄█████▄|
    |██   ██|██   ▀▀| ██ |██    |████▄████|████▄██|██   ██|
    |███████|██   ▄▄| ██ |██    |██ ▀█▀ ██|██ ▀███|██   ██|
    |██   ██|▀█████▀|████|██████|██     ██|██   ██|▀█████▀|
    """,
) | sheet(
    "R S T V X Y _",
    """
    |██████▄|▄█████▄|██████|██   ██|██▄ ▄██|██  ██|  |
    |██  ▄██|██▄▄▄▄ |  ██  |██   ██| ▀███▀ |██▄▄██|  |
    |█████▀ | ▀▀▀▀██|  ██  |▀██ ██▀| ▄███▄ | ▀██▀ |  |
    |██ ▀██▄|▀█████▀|  ██  | ▀███▀ |██▀ ▀██|  ██  |  |
    """,
)


def lettering(word: str) -> list[str]:
    letters = (_LETTERS[letter] for letter in word.replace(" ", "_"))
    return [" ".join(row) for row in zip(*letters, strict=True)]


def doubled(picture: Sequence[str]) -> list[str]:
    """Twice as wide and as high: each half of a block becomes a row."""
    return [
        "".join("██" if glyph in halves else "  " for glyph in row)
        for row in picture
        for halves in ("█▀▐▌", "█▄▐▌")
    ]


def shaded(picture: Sequence[str], shades: Shades) -> list[Line]:
    """From the lightest shade at the top to the darkest at the bottom."""
    return [
        ((0, text, shades.style(row * len(shades.inks) // len(picture))),)
        for row, text in enumerate(picture)
    ]


def shifted(lines: Sequence[Line], cols: int) -> list[Line]:
    return [tuple((col + cols, text, style) for col, text, style in line) for line in lines]


def put_lines(frame: Frame, top: int, left: int, lines: Iterable[Line]) -> None:
    for row, line in enumerate(lines, top):
        for col, text, style in line:
            frame.put(row, left + col, text, style)


def backed(frame: Frame, paper_at: Callable[[int, int], int]) -> list[Line]:
    """The frame's lines, on these papers wherever they have none of their own."""
    return [
        line_of(tuple(_on_paper(cell, paper_at(row, col)) for col, cell in enumerate(cells)))
        for row, cells in enumerate(row_of(line, frame.cols) for line in frame.lines)
    ]


def brick_at(row: int, col: int) -> int:
    brick = (col + row % 2 * _BRICK_COLS // 2) // _BRICK_COLS
    return _BRICKS[(brick + row * row * 4 + row) % len(_BRICKS)]


def new_page(rows: int, cols: int) -> Frame:
    return Frame(min(rows, PAGE_ROWS), min(cols, PAGE_COLS))


def centred(page: Frame, rows: int, cols: int) -> Frame:
    frame = Frame(rows, cols)
    top, left = (rows - page.rows) // 2, (cols - page.cols) // 2
    frame.lines[top : top + page.rows] = shifted(page.lines, left) if left else page.lines
    frame.adopt_targets(page, top, left)
    if page.cursor:
        frame.cursor = top + page.cursor[0], left + page.cursor[1]
    return frame


@cache
def _on_paper(cell: Cell, paper: int) -> Cell:
    text, style = cell
    if style.paper:
        return cell
    if text == "█":  # As a space it is solid in any font, and in ASCII.
        text, style = " ", style._replace(reverse=True)
    is_bright = style.bold and not style.colour
    ink = style.ink or (DIM_INK if style.dim else BRIGHT_INK if is_bright else INKS[style.colour])
    ink, paper = (paper, ink) if style.reverse else (ink, paper)
    return text, style._replace(ink=ink, paper=paper)
