"""The list of levels, with a picture of the chosen one where there is room."""

from typing import Any

from sixrooms.app.frame import BOLD, Frame
from sixrooms.app.menus import Menu
from sixrooms.app.text import shortened
from sixrooms.platformer import rules
from sixrooms.platformer.ui.controls import Controls
from sixrooms.platformer.ui.puzzles import Puzzle
from sixrooms.platformer.ui.views.board import Scene
from sixrooms.platformer.ui.views.looks import WIDEST_CELL, Looks

_LIST_COLS = 42
_WIDE = 80  # Columns in which any lesson fits on one row.


def list_frame(
    menu: Menu[Any],
    chosen: Puzzle | None,
    notice: str,
    controls: Controls,
    unicode: bool,
    rows: int,
    cols: int,
) -> Frame:
    """The last row is left for hints."""
    frame = menu.frame(rows, cols)
    if chosen:
        _put_picture(frame, chosen, controls, unicode)
    if notice:
        frame.lines[-2] = ((0, shortened(notice, cols), BOLD),)
    return frame


def _put_picture(frame: Frame, chosen: Puzzle, controls: Controls, unicode: bool) -> None:
    level = chosen.level
    picture_rows, picture_cols = range(2, frame.rows - 4), range(_LIST_COLS, frame.cols)
    width = min(len(picture_cols) // level.board.width, WIDEST_CELL)
    if width and picture_cols.stop >= _WIDE and level.board.height <= len(picture_rows):
        scene = Scene(level, rules.starting_state(level), (), Looks(width, unicode))
        scene.draw(frame, picture_rows[: level.board.height], picture_cols)
        frame.centre(frame.rows - 3, controls.fill(chosen.lesson))
