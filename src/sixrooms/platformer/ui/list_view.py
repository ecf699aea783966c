"""The list of levels, with a picture of the chosen one where there is room."""

from sixrooms.platformer import rules
from sixrooms.platformer.ui.board_view import Scene
from sixrooms.platformer.ui.controls import Controls
from sixrooms.platformer.ui.looks import WIDEST_CELL, Looks
from sixrooms.platformer.ui.puzzles import Puzzle
from sixrooms.terminal.frame import BOLD, Frame
from sixrooms.terminal.menus import Menu
from sixrooms.terminal.text import shortened

_LIST_COLS = 42


def list_frame(
    menu: Menu[int],
    chosen: Puzzle,
    notice: str,
    controls: Controls,
    unicode: bool,
    rows: int,
    cols: int,
) -> Frame:
    """The last row is left for hints."""
    frame = menu.frame(rows, cols)
    level = chosen.level
    picture_rows, picture_cols = range(2, rows - 4), range(_LIST_COLS, cols)
    width = min(len(picture_cols) // level.board.width, WIDEST_CELL)
    if width > 1 and level.board.height <= len(picture_rows):
        scene = Scene(level, rules.starting_state(level), (), Looks(width, unicode))
        scene.draw(frame, picture_rows[: level.board.height], picture_cols)
        frame.centre(rows - 3, controls.fill(chosen.lesson))
    if notice:
        frame.lines[-2] = ((0, shortened(notice, cols), BOLD),)
    return frame
