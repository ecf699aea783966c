"""The keys that a finger or a mouse stands for."""

from collections.abc import Iterator
from itertools import pairwise

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, Frame, Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import Screen
from sixrooms.app.widgets.menu import Menu
from sixrooms.app.widgets.pager import Pager

_HINT_ROWS = 2
_COLS_A_ROW = 2  # A cell is twice as tall as it is wide.
_BY_LABEL = {
    **{keys.label(key): key for key in (*keys.FREE_NAMED_KEYS, keys.ESCAPE)},
    "Ctrl-U": keys.CLEAR,
    "Any key": keys.ESCAPE,
}


def key_at(screen: Screen, frame: Frame, row: int, col: int, by_finger: bool) -> Key:
    """Empty for none. A click on the map may be meant only for the window, so it never moves."""
    for target in reversed(frame.targets):
        if row in target.rows and col in target.cols:
            return target.key
    hints = [(cols, label) for its_row, cols, (label, _) in _hints_in(frame) if its_row == row]
    if hints:
        return next((_key_of(label) for cols, label in hints if col in cols), "")
    if not (by_finger and frame.cursor) or frame.targets or screen.takes_text:
        return ""
    if isinstance(screen, Pager):
        return keys.PAGE_UP if row < frame.rows // 2 else keys.PAGE_DOWN
    down, across = row - frame.cursor[0], col - frame.cursor[1]
    if abs(across) > abs(down) * _COLS_A_ROW:
        return keys.RIGHT if across > 0 else keys.LEFT
    return "" if not down else keys.DOWN if down > 0 else keys.UP


def scrolls(screen: Screen) -> bool:
    return isinstance(screen, Menu | Pager)


def buttons_for(screen: Screen, frame: Frame) -> list[tuple[Key, str]]:
    """Each has its key and its words."""
    hints = screen.buttons() or [hint for _, _, hint in _hints_in(frame)]
    pairs = ((_key_of(label), does) for label, does in hints)
    return [(key, does) for key, does in pairs if key]


def _hints_in(frame: Frame) -> Iterator[tuple[int, range, Hint]]:
    """Read back from the last rows, since views move their lines of hints about."""
    rows = [row for row, line in enumerate(frame.lines) if len(line) > 1]
    for row in rows[-_HINT_ROWS:]:
        for (col, label, style), (after, does, _) in pairwise(frame.lines[row]):
            if style == BOLD and _key_of(label) and after == col + len(label) + 1:
                yield row, range(col, after + len(does)), (label, does)


def _key_of(label: str) -> Key:
    return label if len(label) == 1 else _BY_LABEL.get(label, "")
