"""The picture of a level beside the list, and its lesson below, where there is room."""

from sixrooms.app.frame import Frame
from sixrooms.platformer import rules
from sixrooms.platformer.controls import Controls
from sixrooms.platformer.playing.puzzles import Puzzle
from sixrooms.platformer.views.board import Scene
from sixrooms.platformer.views.looks import WIDEST_CELL, Looks

_LIST_COLS = 42
_WIDE = 80  # Columns in which any lesson fits on one row.


def put_preview(frame: Frame, puzzle: Puzzle, controls: Controls, unicode: bool) -> None:
    level = puzzle.level
    rows, cols = range(2, frame.rows - 4), range(_LIST_COLS, frame.cols)
    width = min(len(cols) // level.board.width, WIDEST_CELL)
    if width and frame.cols >= _WIDE and level.board.height <= len(rows):
        scene = Scene(level, rules.starting_state(level), (), Looks(width, unicode))
        scene.draw(frame, rows[: level.board.height], cols)
        frame.centre(frame.rows - 3, controls.fill(puzzle.lesson))
