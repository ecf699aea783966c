"""A frame's lines as cells, and the patches that turn one such picture into another."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from sixrooms.app.frame import PLAIN, Line, Span, Style
from sixrooms.app.text import columns

Cell = tuple[str, Style]  # The right half of a wide character has no text.
Row = tuple[Cell, ...]
Grid = tuple[Row, ...]
Patch = tuple[int, int, str, Style]  # A row, and a span to put on it.

BLANK: Cell = " ", PLAIN


def blank_grid(rows: int, cols: int) -> Grid:
    return ((BLANK,) * cols,) * rows


@lru_cache(maxsize=256)
def row_of(line: Line, cols: int) -> Row:
    cells = [BLANK] * cols
    for col, text, style in line:
        _paint(cells, col, [(each, style) for each in columns(text)])
    return tuple(cells)


def line_of(row: Row) -> Line:
    if row and not row[0][0]:
        row = BLANK, *row[1:]
    return tuple(_differences((BLANK,) * len(row), row))


def patches(old: Grid, new: Grid) -> list[Patch]:
    return [
        (number, *span)
        for number, (was, row) in enumerate(zip(old, new, strict=True))
        if was is not row and was != row
        for span in _differences(was, row)
    ]


def overlaid(row: Row, start: int, painted: Sequence[Cell]) -> Row:
    cells = list(row)
    _paint(cells, start, painted)
    return tuple(cells)


def _differences(old: Row, new: Row) -> Iterator[Span]:
    """For each run of one style, from its first changed cell to its last."""
    for style, run in groupby(range(len(new)), lambda col: new[col][1]):
        if changed := [col for col in run if old[col] != new[col]]:
            yield changed[0], "".join(text for text, _ in new[changed[0] : changed[-1] + 1]), style


def _paint(cells: list[Cell], start: int, painted: Sequence[Cell]) -> None:
    """A wide character that is half covered, or half over the edge, goes altogether."""
    end = start + len(painted)
    if not painted or start >= len(cells):
        return
    if not cells[start][0]:
        cells[start - 1] = BLANK
    if end < len(cells) and not cells[end][0]:
        cells[end] = BLANK
    elif end > len(cells):
        room = len(cells) - start
        painted = painted[:room] if painted[room][0] else [*painted[: room - 1], BLANK]
    cells[start:end] = painted
