"""The one prompt: a line to type, which grows upwards as it gets long."""

from collections.abc import Callable

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, DIM, Frame, Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Screen
from sixrooms.app.text import printable, shortened, wrapped
from sixrooms.app.widgets.typed_text import CLEARING, TypedText

# Given the size, the hints and the question, it leaves the last row but one for the typing.
Backdrop = Callable[[int, int, list[Hint], str], Frame]


def _only_the_question(rows: int, cols: int, hints: list[Hint], question: str) -> Frame:
    frame, lines = Frame(rows, cols), wrapped(question, cols)
    for row, line in enumerate(lines, rows - 2 - len(lines)):
        frame.put(row, 0, line)
    frame.put_hints(hints)
    return frame


class Prompt(Screen):
    """Typing always adds to the text. An empty answer stands for the `usual` one."""

    takes_text = True

    def __init__(
        self,
        question: str,
        text: str,
        then: Callable[[str], Answer],
        usual: str = "",
        backdrop: Backdrop = _only_the_question,
    ) -> None:
        self._question, self._then, self._backdrop = question, then, backdrop
        self._typed, self._usual = TypedText(text), usual

    def press(self, key: Key) -> Answer:
        if key == keys.ESCAPE:
            return DONE
        if key == keys.ENTER:
            return self._then(self._typed.text.strip() or self._usual)
        self._typed.press(key)
        return STAY

    def frame(self, rows: int, cols: int) -> Frame:
        typed, frame = self._typed, Frame(rows, cols)
        typed.cols = cols - 2
        height = min(typed.row_count(), max(rows // 4, 1))
        top = rows - 1 - height
        hints = [*[CLEARING] * bool(typed.text), ("Enter", "done"), ("Esc", "cancel")]
        behind = self._backdrop(top + 2, cols, hints, self._question).lines
        frame.lines[:top], frame.lines[-1] = behind[:top], behind[-1]
        frame.put(top, 0, ">", BOLD)
        typed.put(frame, top, 2, height)
        if self._usual and not typed.text:
            frame.put(top, 4, shortened(f"(Enter for {printable(self._usual)})", cols - 4), DIM)
        return frame
