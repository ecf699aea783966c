"""The one menu: a list to choose from by a key, by the arrows, or by typing part of a name."""

from collections.abc import Sequence
from typing import NamedTuple

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, DIM, PLAIN, REVERSE, Frame, Hint, Style
from sixrooms.app.keymap import Keymap
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Deed, Screen
from sixrooms.app.text import shortened, width, wrapped
from sixrooms.app.widgets.pager import BACK, SCROLL, TOP, mark_overflow

# Every letter but q, which quits.
LETTERS = "abcdefghijklmnoprstuvwxyzABCDEFGHIJKLMNOPRSTUVWXYZ"

_TEXT_COL = 4
_LEAST_NOTE_COLS = 26


class Entry(NamedTuple):
    key: Key  # Or none. In a list that is searched, it is only a character to show.
    text: str
    deed: Deed
    note: str = ""  # Beside the text where there is room, and else it is the detail.
    detail: str = ""  # Below the list, while the cursor is on this entry.
    style: Style = PLAIN
    key_style: Style = BOLD


class Menu(Screen):
    """With a keymap, the keys that move also browse. Esc answers with `back`."""

    def __init__(
        self,
        title: str,
        entries: Sequence[Entry],
        keymap: Keymap[str] | None = None,
        back: Answer = DONE,
        cursor: int = 0,
    ) -> None:
        self.title = title
        self.entries = entries
        self.cursor = cursor
        self.keymap = keymap
        self._back = back

    def press(self, key: Key) -> Answer:
        if key == keys.ESCAPE:
            return self._back
        if key == keys.ENTER and self.entries:
            return self.entries[self.cursor].deed()
        if isinstance(key, keys.Pick):
            return self._pick(key.entry)
        if (index := self._chosen_by(key)) is not None:
            self.cursor = index
            return self.entries[index].deed()
        step = self.step_of(self.keymap.arrow(key) if self.keymap else key)
        self.cursor = max(min(self.cursor + step, len(self.entries) - 1), 0)
        return STAY

    def step_of(self, key: Key) -> int:
        """How far the key moves the cursor."""
        return SCROLL.get(key, key == keys.TAB)

    def frame(self, rows: int, cols: int) -> Frame:
        frame = Frame(rows, cols)
        frame.put(0, 0, shortened(self.title, cols), BOLD)
        self.put_list(frame, TOP, rows - 1)
        frame.put_hints(self.hints())
        return frame

    def hints(self) -> list[Hint]:
        return [("arrows", "browse"), ("Enter", "choose"), BACK]

    def put_list(self, frame: Frame, top: int, bottom: int) -> None:
        """The entries, a page at a time, and the detail of the cursor's, above row `bottom`."""
        if not self.entries:
            return
        cols = frame.cols
        note_col = _col_after(self.entries)
        longest_note = max(width(entry.note) for entry in self.entries)
        has_notes = cols - note_col >= min(longest_note, _LEAST_NOTE_COLS)
        note_cols = cols - note_col if has_notes else 0

        def detail_of(entry: Entry) -> str:
            return entry.detail or entry.note * (width(entry.note) > note_cols)

        longest = max(map(detail_of, self.entries), key=len)
        detail_rows = min(len(wrapped(longest, cols)), frame.rows // 3) if longest else 0
        height = bottom - top - 1 - detail_rows
        first = self.cursor - self.cursor % height
        shown = self.entries[first : first + height]
        note_col = _col_after(shown)  # A long name on another page cuts no note on this one.
        for row, entry in enumerate(shown, top):
            style = REVERSE if first + row - top == self.cursor else entry.style
            frame.put(row, 1, entry.key, entry.key_style)
            frame.put(row, _TEXT_COL, shortened(entry.text, cols - _TEXT_COL), style)
            frame.offer(keys.Pick(first + row - top), row, 0, 1, cols)
            if has_notes:
                frame.put(row, note_col, shortened(entry.note, cols - note_col), DIM)
        frame.cursor = top + self.cursor - first, 1
        mark_overflow(frame, top, height, first, len(self.entries))
        detail = wrapped(detail_of(self.entries[self.cursor]), cols)[:detail_rows]
        for row, text in enumerate(detail, top + min(len(self.entries), height) + 1):
            frame.put(row, 0, text)

    def _pick(self, index: int) -> Answer:
        """An entry that has a detail is read first, and chosen when it is picked again."""
        was_read, self.cursor = index == self.cursor or not self.entries[index].detail, index
        return self.entries[index].deed() if was_read else STAY

    def _chosen_by(self, key: Key) -> int | None:
        return next((index for index, it in enumerate(self.entries) if it.key == key), None)


class SearchedMenu(Menu):
    """Every character that is typed narrows the list."""

    takes_text = True

    def __init__(self, title: str, entries: Sequence[Entry], back: Answer = DONE) -> None:
        super().__init__(title, entries, back=back)
        self.query = ""
        self._all = entries

    def press(self, key: Key) -> Answer:
        if (text := keys.typed(key)) or key == keys.BACKSPACE:
            self.query = self.query + text if text else self.query[:-1]
            self.entries, self.cursor = _matching(self._all, self.query.strip()), 0
            return STAY
        return super().press(key)

    def frame(self, rows: int, cols: int) -> Frame:
        frame, query = super().frame(rows, cols), self.query or "type to search"
        title = shortened(self.title, cols - min(width(query), cols // 2) - 2)
        frame.lines[0] = ((0, f"{title}:", BOLD),)
        frame.put(0, width(title) + 2, query, PLAIN if self.query else DIM)
        if not self.entries:
            frame.put(TOP, _TEXT_COL, "Nothing matches.")
        return frame

    def hints(self) -> list[Hint]:
        return [("letters", "search"), *super().hints()]


def _col_after(entries: Sequence[Entry]) -> int:
    return _TEXT_COL + max(width(entry.text) for entry in entries) + 2


def _matching(entries: Sequence[Entry], query: str) -> Sequence[Entry]:
    """The best first: the very name or character, then a name's start, a name, and a note."""
    words = query.lower().replace("-", " ").split()

    def rank(entry: Entry) -> int:
        name = entry.text.lower().replace("-", " ").lstrip()
        tests = (
            name.split() == words or (entry.key == query and not query.islower()),
            name.startswith(" ".join(words)),
            all(word in name for word in words),
            all(word in f"{name} {entry.note.lower()}" for word in words),
        )
        return tests.index(True) if any(tests) else -1

    return sorted((it for it in entries if rank(it) >= 0), key=rank) if query else entries
