"""The one prompt: a line to type."""

from collections.abc import Callable

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, PLAIN, REVERSE, Frame, Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Screen
from sixrooms.app.text import clipped, printable, width, wrapped

# Given the size, the hints and the question, it leaves the last row but one for the typing.
Backdrop = Callable[[int, int, list[Hint], str], Frame]


def _only_the_question(rows: int, cols: int, hints: list[Hint], question: str) -> Frame:
    frame, lines = Frame(rows, cols), wrapped(question, cols)
    for row, line in enumerate(lines, rows - 2 - len(lines)):
        frame.put(row, 0, line)
    frame.put_hints(hints)
    return frame


class Prompt(Screen):
    """Typing replaces a text that is `selected`, and adds to any other."""

    takes_text = True

    def __init__(
        self,
        question: str,
        text: str,
        then: Callable[[str], Answer],
        selected: bool = False,
        backdrop: Backdrop = _only_the_question,
    ) -> None:
        self._question, self._then, self._backdrop = question, then, backdrop
        self._text, self._caret, self._selected = text, len(text), selected and bool(text)

    def press(self, key: Key) -> Answer:
        if key == keys.ESCAPE:
            return DONE
        if key == keys.ENTER:
            return self._then(self._text.strip())
        text, caret, new = self._text, self._caret, keys.typed(key)
        if new or key == keys.BACKSPACE:
            before = "" if self._selected else text[: caret if new else max(caret - 1, 0)]
            self._text, self._caret = before + new + text[caret:], len(before + new)
        else:
            places = {
                keys.LEFT: caret - 1,
                keys.RIGHT: caret + 1,
                keys.HOME: 0,
                keys.END: len(text),
            }
            self._caret = min(max(places.get(key, caret), 0), len(text))
        self._selected = False
        return STAY

    def frame(self, rows: int, cols: int) -> Frame:
        hints = [("typing", "replaces it"), ("End", "keeps it")] * self._selected
        hints += [("Enter", "done"), ("Esc", "cancel")]
        frame = self._backdrop(rows, cols, hints, self._question)
        text = "".join(char if printable(char) == char else "\ufffd" for char in self._text)
        caret = width(text[: self._caret])
        first = max(caret - (cols - 6), 0)
        frame.lines[-2] = ((0, "<" if first else ">", BOLD),)
        frame.put(
            rows - 2, 2, clipped(text, first, first + cols), REVERSE if self._selected else PLAIN
        )
        frame.cursor = rows - 2, 2 + caret - first
        frame.put(*frame.cursor, text[self._caret : self._caret + 1] or " ", REVERSE)
        return frame
