"""Text with a caret in it. Every place for typing uses this, so the keys are the same in all."""

from bisect import bisect_right
from collections.abc import Iterator

from sixrooms.app import keys
from sixrooms.app.frame import REVERSE, Frame
from sixrooms.app.keys import Key
from sixrooms.app.text import printable, width

CLEARING = ("Ctrl-U", "clear")


class TypedText:
    """It is folded to fit `cols`. A row is what the screen shows, and a line ends in a line end."""

    def __init__(self, text: str) -> None:
        self.text, self.caret = text, len(text)
        self.cols = 78  # As it was last shown.
        self._first_row = 0

    @property
    def line_so_far(self) -> str:
        return self.text[: self.caret].rpartition("\n")[2]

    @property
    def line_span(self) -> tuple[int, int]:
        return self.caret - len(self.line_so_far), (self.text + "\n").index("\n", self.caret)

    def press(self, key: Key) -> None:
        start, end = self.line_span
        if new := keys.typed(key):
            self.insert(new)
        elif key == keys.BACKSPACE:
            self.cut(max(self.caret - 1, 0), self.caret)
        elif key == keys.DELETE:
            self.cut(self.caret, self.caret + 1)
        elif key == keys.CLEAR:
            self.cut(start, end)
        elif key in keys.ROW_STEPS:
            self._climb(keys.ROW_STEPS[key])
        else:
            steps = {keys.LEFT: self.caret - 1, keys.RIGHT: self.caret + 1}
            place = {**steps, keys.HOME: start, keys.END: end}.get(key, self.caret)
            self.caret = min(max(place, 0), len(self.text))

    def insert(self, new: str) -> None:
        self.text = self.text[: self.caret] + new + self.text[self.caret :]
        self.caret += len(new)

    def cut(self, start: int, end: int) -> None:
        self.text, self.caret = self.text[:start] + self.text[end:], start

    def move_line(self, step: int) -> None:
        """The caret's line changes places with the one above or below it."""
        lines, col = self.text.split("\n"), len(self.line_so_far)
        old = self.text.count("\n", 0, self.caret)
        lines.insert(new := min(max(old + step, 0), len(lines) - 1), lines.pop(old))
        self.text, self.caret = "\n".join(lines), sum(len(it) + 1 for it in lines[:new]) + col

    def row_count(self) -> int:
        return len([*self._starts()])

    def put(self, frame: Frame, top: int, left: int, height: int) -> dict[int, int]:
        """The rows around the caret. Gives the number of each line that starts in a row, by row."""
        starts = [*self._starts()]
        at = bisect_right(starts, self.caret) - 1
        first = max(min(self._first_row, at, len(starts) - height), at - height + 1, 0)
        self._first_row, lines = first, {}
        spans = [*zip(starts, [*starts[1:], len(self.text)], strict=True)]
        for row, (start, end) in enumerate(spans[first : first + height], top):
            frame.put(row, left, _shown(self.text[start:end]))
            if not start or self.text[start - 1] == "\n":
                lines[row] = self.text.count("\n", 0, start)
        frame.cursor = top + at - first, left + width(_shown(self.text[starts[at] : self.caret]))
        frame.put(*frame.cursor, _shown(self.text[self.caret : self.caret + 1]) or " ", REVERSE)
        return lines

    def _climb(self, rows: int) -> None:
        starts = [*self._starts(), len(self.text) + 1]
        old = bisect_right(starts, self.caret) - 1
        new = min(max(old + rows, 0), len(starts) - 2)
        self.caret = min(starts[new] + self.caret - starts[old], starts[new + 1] - 1)

    def _starts(self) -> Iterator[int]:
        """Where each row starts. It ends after a space if it can, and leaves room for the caret."""
        start = after_space = used = 0
        yield 0
        for index, char in enumerate(self.text):
            used += 1 if char.isascii() else width(_shown(char))
            if char == "\n":
                start, used = index + 1, 0
                yield start
            elif used >= self.cols and index > start:
                start = after_space if after_space > start else index
                used = width(_shown(self.text[start : index + 1]))
                yield start
            if char == " ":
                after_space = index + 1


def _shown(text: str) -> str:
    text = text.removesuffix("\n").replace("\t", " ")
    return "".join(char if printable(char) == char else "\ufffd" for char in text)
