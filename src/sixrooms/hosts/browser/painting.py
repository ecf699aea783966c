"""From a frame to what the script puts in the document. Only the rows that changed are sent."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby

from sixrooms.app.art import BRIGHT_INK, DIM_INK, INKS
from sixrooms.app.frame import Frame, Line, Style, rgb
from sixrooms.app.glyphs import STAND_INS
from sixrooms.app.picture import BLANK, Cell, row_of

# Its text, its columns, its classes in web/style.css, its ink and its paper.
Run = tuple[str, int, str, str, str]

_PAPER = "#101216"
# A font's blocks leave gaps, so the style sheet draws them, behind text that is see-through.
_BLOCKS = {
    "█": "full",
    "▓": "dark",
    "▒": "medium",
    "░": "light",
    "▀": "upper",
    "▄": "lower",
    "▌": "left",
    "▐": "right",
    "▔": "brink",
    "▟": "lower-right",
    "▛": "upper-left",
    "▙": "lower-left",
    "▜": "upper-right",
}


class Painter:
    def __init__(self) -> None:
        self._drawn: dict[int, Line] = {}
        self._size = 0, 0

    def changes(self, frame: Frame, shows_cursor: bool) -> dict[int, list[Run]]:
        if self._size != (frame.rows, frame.cols):
            self._size, self._drawn = (frame.rows, frame.cols), {}
        lines = dict(enumerate(frame.lines))
        if shows_cursor and frame.cursor:
            row, col = frame.cursor
            lines[row] += _cursor_on(lines[row], col, frame.cols)
        changed = {row: line for row, line in lines.items() if line != self._drawn.get(row)}
        self._drawn = lines
        return {row: _runs(line, frame.cols) for row, line in changed.items()}


def _cursor_on(line: Line, col: int, cols: int) -> Line:
    cells = row_of(line, cols)[col : col + 1]
    return tuple((col, text, style._replace(underline=True)) for text, style in cells)


@lru_cache(maxsize=256)
def _runs(line: Line, cols: int) -> list[Run]:
    """A row ends at its last span, so that what is copied has no trailing spaces."""
    cells = list(row_of(line, cols))
    while cells and cells[-1] == BLANK:
        cells.pop()
    return [
        (text, width, f"{block} {classes}".strip(), ink, paper)
        for text, width, block, style in _alike(cells)
        for classes, ink, paper in [_look(style)]
    ]


def _alike(cells: list[Cell]) -> Iterator[tuple[str, int, str, Style]]:
    """A character that our font may lack stands alone, so that its width shifts no other."""
    for (block, style), group in groupby(cells, _kind):
        texts = [text for text, _ in group]
        if block != "foreign":
            yield "".join(texts), len(texts), block, style
            continue
        for text, following in zip(texts, [*texts[1:], " "], strict=True):
            if text:
                yield text, 1 if following else 2, block, style


@lru_cache(maxsize=4096)
def _kind(cell: Cell) -> tuple[str, Style]:
    text, style = cell
    if text in _BLOCKS:
        return f"block {_BLOCKS[text]}", style
    return "" if (text and text.isascii()) or text in STAND_INS else "foreign", style


@cache
def _look(style: Style) -> tuple[str, str, str]:
    """As on a dark terminal with 256 colours."""
    classes = " ".join(["bold"] * style.bold + ["underline"] * style.underline)
    if style.ink or style.paper:
        return classes, _css(style.ink or INKS[Style().colour]), _css(style.paper)
    ink = _css(INKS[style.colour])
    if not style.colour and (style.dim or style.bold):
        ink = _css(DIM_INK if style.dim else BRIGHT_INK)
    elif style.dim:
        ink += "99"
    return (classes, _PAPER, ink) if style.reverse else (classes, ink, "")


def _css(colour: int) -> str:
    return "#{:02x}{:02x}{:02x}".format(*rgb(colour)) if colour else ""
