"""Boxes of words in the middle of the field."""

from collections.abc import Sequence

from sixrooms.app.frame import PLAIN, Colour, Style
from sixrooms.shooter.views.canvas import Canvas

Row = tuple[str, Style]

BOX_WIDTH = 38  # Fits the smallest window.

ACCENT = Style(Colour.CYAN, bold=True)
GOOD = Style(Colour.GREEN, bold=True)
BAD = Style(Colour.RED, bold=True)
GOLD = Style(Colour.YELLOW, bold=True)
BLANK: Row = ("", PLAIN)


def draw_box(
    canvas: Canvas,
    title: Row,
    rows: Sequence[Row],
    width: int = BOX_WIDTH,
    menu: Sequence[Row] = (),
) -> int:
    """Centres the rows, without the blank ones if it must. Returns the row after the last."""
    if len(rows) + 2 > canvas.rows:
        rows = [row for row in rows if row is not BLANK]
    padding = [BLANK] if len(rows) + 4 <= canvas.rows else []
    rows = [*padding, *rows, *padding]
    lid, wall, floor = ("┌─┐", "│ │", "└─┘") if canvas.unicode else ("+-+", "| |", "+-+")
    top = (canvas.rows - len(rows)) // 2 - 1
    canvas.centre(top, _stretched(lid, width), PLAIN)
    canvas.centre(top, f" {title[0]} ", title[1])
    for row, (text, style) in enumerate(rows, top + 1):
        canvas.centre(row, _stretched(wall, width), PLAIN)
        canvas.centre(row, text, style)
        if (text, style) in menu:
            canvas.entries[row] = menu.index((text, style))
        if text.startswith(">"):
            canvas.cursor = row, (canvas.cols - len(text)) // 2
    bottom = top + len(rows) + 1
    canvas.centre(bottom, _stretched(floor, width), PLAIN)
    return bottom - len(padding)


def choice(text: str, is_chosen: bool, is_open: bool = True) -> Row:
    """A row of a menu. The cursor is left on the chosen one."""
    style = Style(reverse=is_chosen, dim=not (is_open or is_chosen))
    return f"{'>' if is_chosen else ' '} {text} ", style


def spaced(text: str) -> str:
    return " ".join(text)


def _stretched(edge: str, width: int) -> str:
    return edge[0] + edge[1] * (width - 2) + edge[2]
