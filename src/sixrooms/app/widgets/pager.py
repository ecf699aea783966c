"""The one pager: lines to read, scrolled by the arrows."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, DIM, PLAIN, Frame, Hint, Line, Style
from sixrooms.app.keymap import Keymap
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Screen
from sixrooms.app.text import shortened, wrapped

BACK = ("Esc", "back")
TOP = 2  # Below the title and an empty row.
SCROLL = {**keys.ROW_STEPS, keys.HOME: -sys.maxsize, keys.END: sys.maxsize}
_NARROWEST = 10


class Pager(Screen):
    """`lines` is given the width. With a keymap, the keys that move also scroll."""

    def __init__(
        self,
        title: str,
        lines: Callable[[int], Sequence[Line]],
        keymap: Keymap[str] | None = None,
    ) -> None:
        self._title = title
        self._lines = lines
        self._keymap = keymap
        self._first = 0

    def press(self, key: Key) -> Answer:
        key = self._keymap.arrow(key) if self._keymap else key
        self._first = max(self._first + SCROLL.get(key, 0), 0)
        return STAY if key in SCROLL or key == keys.PASTE else self.answer(key)

    def answer(self, key: Key) -> Answer:
        """To a key that does not scroll."""
        return DONE

    def hints(self) -> list[Hint]:
        return [("arrows", "scroll"), BACK]

    def frame(self, rows: int, cols: int) -> Frame:
        frame, lines, height = Frame(rows, cols), self._lines(cols), rows - TOP - 2
        frame.put(0, 0, shortened(self._title, cols), BOLD)
        self._first = max(min(self._first, len(lines) - height), 0)
        for row, line in enumerate(lines[self._first : self._first + height], TOP):
            for span in line:
                frame.put(row, *span)
        frame.cursor = TOP, 0
        mark_overflow(frame, TOP, height, self._first, len(lines))
        frame.put_hints(self.hints())
        return frame


def paragraph(text: str, cols: int, style: Style = PLAIN) -> list[Line]:
    return [((0, line, style),) for line in wrapped(text, cols)]


def text_pager(title: str, texts: Sequence[str], keymap: Keymap[str] | None = None) -> Pager:
    """Each text is a paragraph."""
    lines = cache(lambda cols: [line for text in texts for line in paragraph(text, cols)])
    return Pager(title, lines, keymap)


def labelled(
    rows: Iterable[tuple[str, str]], indent: int, cols: int, style: Style = PLAIN, margin: int = 0
) -> list[Line]:
    """Each text is wrapped beside its label."""
    return [
        ((margin, "" if number else label, BOLD), (indent, line, style))
        for label, text in rows
        for number, line in enumerate(wrapped(text, max(cols - indent, _NARROWEST)))
    ]


def mark_overflow(frame: Frame, top: int, height: int, first: int, count: int) -> None:
    """Says, on the rows just outside a list, how much of it is out of sight."""
    if first > 0:
        frame.put(top - 1, 4, f"({first} more above)", DIM)
    if (below := count - first - height) > 0:
        frame.put(top + height, 4, f"({below} more below)", DIM)
