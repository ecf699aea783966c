"""Full-screen lists: a menu to choose from, and pages to read."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, DIM, PLAIN, REVERSE, Frame, Line, Style
from sixrooms.app.keys import Key
from sixrooms.app.text import shortened, width, wrapped

T = TypeVar("T")

# Every letter but q, which quits.
LETTERS = "abcdefghijklmnoprstuvwxyzABCDEFGHIJKLMNOPRSTUVWXYZ"

_TOP = 2  # Below the title and an empty row.
_SCROLL = {keys.UP: -1, keys.DOWN: 1, keys.PAGE_UP: -8, keys.PAGE_DOWN: 8}


class Entry(NamedTuple, Generic[T]):
    key: Key
    text: str
    value: T
    note: str = ""  # Beside the text, where there is room.
    detail: str = ""  # Below the list, while the cursor is on this entry.
    style: Style = PLAIN


class Menu(Generic[T]):
    """An entry is chosen by its key, or by the arrows and Enter. The last row is left for hints."""

    def __init__(self, title: str, entries: Sequence[Entry[T]], cursor: int = 0) -> None:
        self.title = title
        self.entries = entries
        self.cursor = cursor

    def press(self, key: Key, arrow: Key = "") -> Entry[T] | None:
        """The entry that this key chooses. Else it browses, as the `arrow` that it stands for."""
        if self.entries and key == keys.ENTER:
            return self.entries[self.cursor]
        chosen = next((entry for entry in self.entries if entry.key == key), None)
        if self.entries and not chosen:
            self.cursor = min(
                max(self.cursor + _SCROLL.get(arrow or key, 0), 0), len(self.entries) - 1
            )
        return chosen

    def frame(self, rows: int, cols: int) -> Frame:
        frame = Frame(rows, cols)
        frame.put(0, 0, shortened(self.title, cols), BOLD)
        if not self.entries:
            return frame
        details = [wrapped(entry.detail, cols) if entry.detail else [] for entry in self.entries]
        detail_rows = min(max(map(len, details)), rows // 3)
        height = rows - _TOP - 2 - detail_rows
        first = self.cursor - self.cursor % height
        shown = self.entries[first : first + height]
        note_col = max(width(entry.text) for entry in shown) + 6
        for index, entry in enumerate(shown):
            row = _TOP + index
            style = REVERSE if first + index == self.cursor else entry.style
            frame.put(row, 1, entry.key, BOLD)
            frame.put(row, 4, shortened(entry.text, cols - 4), style)
            if cols - note_col > 20:
                frame.put(row, note_col, shortened(entry.note, cols - note_col), DIM)
        frame.cursor = (_TOP + self.cursor - first, 1)
        _mark_overflow(frame, first, len(self.entries) - first - height, _TOP + height)
        for index, text in enumerate(details[self.cursor][:detail_rows]):
            frame.put(_TOP + min(len(self.entries), height) + 1 + index, 0, text)
        return frame


class Pages:
    """Lines to read, scrolled by the arrows. The last row is left for hints."""

    def __init__(self, title: str) -> None:
        self.title = title
        self._first = 0

    def scroll(self, key: Key) -> bool:
        """Scrolls, if this is a key that does."""
        self._first += _SCROLL.get(key, 0)
        return key in _SCROLL

    def frame(self, lines: Sequence[Line], rows: int, cols: int) -> Frame:
        frame = Frame(rows, cols)
        frame.put(0, 0, shortened(self.title, cols), BOLD)
        height = rows - _TOP - 2
        self._first = max(min(self._first, len(lines) - height), 0)
        for row, line in enumerate(lines[self._first : self._first + height], _TOP):
            for span in line:
                frame.put(row, *span)
        frame.cursor = (_TOP, 0)
        _mark_overflow(frame, self._first, len(lines) - self._first - height, _TOP + height)
        return frame


def paragraph(text: str, cols: int, style: Style = PLAIN) -> list[Line]:
    return [((0, line, style),) for line in wrapped(text, cols)]


def _mark_overflow(frame: Frame, above: int, below: int, last_row: int) -> None:
    if above > 0:
        frame.put(_TOP - 1, 1, f"^  {above} more", DIM)
    if below > 0:
        frame.put(last_row, 1, f"v  {below} more", DIM)
