"""The screen of a level in play: a heading, the board, the keys and platforms, and a message."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sixrooms.app.frame import BOLD, DIM, PLAIN, Frame
from sixrooms.app.text import shortened, wrapped
from sixrooms.platformer.level import Point
from sixrooms.platformer.playing.attempt import Attempt
from sixrooms.platformer.playing.records import Win
from sixrooms.platformer.views.board import Scene
from sixrooms.platformer.views.looks import WIDEST_CELL, Cell, Looks

_WIDE = 80  # Columns in which any message fits on one row.


class Marks(NamedTuple):
    trail: Collection[Point]
    pointer: Point | None = None


def play_frame(
    attempt: Attempt,
    marks: Marks,
    best: Win | None,
    message: Cell,
    unicode: bool,
    rows: int,
    cols: int,
) -> Frame:
    """The last row is left for hints."""
    frame = Frame(rows, cols)
    message_rows = range(rows - (2 if cols >= _WIDE else 3), rows - 1)
    status_row = message_rows.start - 1
    if status_row - attempt.level.board.height > 4:  # There is room for some air.
        message_rows = range(message_rows.start - 1, message_rows.stop - 1)
        status_row -= 2

    _put_heading(frame, attempt, best)
    looks = Looks(min(max(cols // attempt.level.board.width, 1), WIDEST_CELL), unicode)
    scene = Scene(attempt.level, attempt.state, marks.trail, looks, marks.pointer)
    frame.cursor = scene.draw(frame, range(1, status_row), range(cols))
    _put_groups(frame, status_row, attempt, looks)
    text, style = message
    for row, line in zip(message_rows, wrapped(text, cols), strict=False):
        frame.centre(row, line, style)
    return frame


def _put_heading(frame: Frame, attempt: Attempt, best: Win | None) -> None:
    puzzle = attempt.puzzle
    fewest = puzzle.fewest_moves or ("none" if puzzle.is_hopeless else "...")
    if frame.cols < _WIDE:
        score = [("Moves ", DIM), (str(attempt.moves), BOLD), (f" / {fewest}", DIM)]
    else:
        score = [("Moves ", DIM), (str(attempt.moves), BOLD)]
        score += [("   Best possible ", DIM), (str(fewest), PLAIN)]
        if best:
            score += [("   Your best ", DIM), (f"{best.moves}{', hinted' * best.is_hinted}", PLAIN)]
    left = frame.cols - _length(score)
    frame.put(0, 0, shortened(puzzle.title, left - 2), BOLD)
    _put_cells(frame, 0, left, score)


def _put_groups(frame: Frame, row: int, attempt: Attempt, looks: Looks) -> None:
    """The keys that are held and the platforms that are raised, drawn as wide as there is room."""
    if not attempt.level.groups:
        return
    for width in range(WIDEST_CELL, 0, -1):
        cells = _group_cells(attempt, looks._replace(width=width))
        if _length(cells) <= frame.cols:
            _put_cells(frame, row, (frame.cols - _length(cells)) // 2, cells)
            return


def _group_cells(attempt: Attempt, looks: Looks) -> list[Cell]:
    state, groups = attempt.state, attempt.level.groups
    empty_hook = ("-".center(looks.width), DIM)
    return [
        ("Keys ", DIM),
        *(looks.held_key(group) if group in state.keys else empty_hook for group in groups),
        ("    Platforms ", DIM),
        *(looks.platform(group, group in state.raised) for group in groups),
    ]


def _put_cells(frame: Frame, row: int, col: int, cells: Sequence[Cell]) -> None:
    for text, style in cells:
        frame.put(row, col, text, style)
        col += len(text)


def _length(cells: Sequence[Cell]) -> int:
    return sum(len(text) for text, _ in cells)
