"""A page for text of several lines. It goes into the file at each pause, so no key can lose it."""

from collections.abc import Callable

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, DIM, Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Screen
from sixrooms.app.text import printable, shortened, wrapped
from sixrooms.app.typed_text import TypedText
from sixrooms.errors import Refusal
from sixrooms.files import split_lines
from sixrooms.rogue.editor.level_view import TROUBLE
from sixrooms.rogue.editor.state import EditorState
from sixrooms.rogue.editor.text.draft import Draft

_PAUSE_SECONDS = 0.3
_BYTES_A_SECOND = 100_000  # A large file is slow to read, so it waits for a longer pause.


class Writing(Screen):
    """`written` gives the file as it was when the page opened, with that text in it."""

    takes_text = True

    def __init__(
        self, state: EditorState, title: str, note: str, text: str, written: Callable[[str], Draft]
    ) -> None:
        self._state, self._title, self._note, self._written = state, title, note, written
        self._before, self._first_text = state.layout, text
        self._typed, self._kept = TypedText(text), text
        self._wait: float | None = None
        self._refusal = ""
        self._was_told = False  # That Esc would drop what cannot be kept.

    @property
    def patience(self) -> float | None:
        return self._wait

    def press(self, key: Key) -> Answer:
        typed, was_told, self._was_told = self._typed, self._was_told, False
        if key == keys.ESCAPE:
            self._keep()
            self._was_told = bool(self._refusal) and not was_told
            return STAY if self._was_told else self._leave()
        if isinstance(key, keys.Paste):
            typed.insert("\n".join(keys.typed(keys.Paste(it)) for it in split_lines(key.text)))
        elif key == keys.ENTER:
            typed.insert("\n")
        else:
            typed.press(key)
        if typed.text != self._kept or self._refusal:
            self._wait = _PAUSE_SECONDS + len(self._before.draft.data) / _BYTES_A_SECOND
        return STAY

    def tick(self, seconds: float) -> Answer:
        self._wait = (self._wait or 0) - seconds
        if self._wait <= 0:
            self._keep()
        return STAY

    def frame(self, rows: int, cols: int) -> Frame:
        frame = Frame(rows, cols)
        frame.put(0, 0, shortened(printable(self._title), cols), BOLD)
        refusal = self._refusal + " Esc again leaves without it." * self._was_told
        notes = wrapped(printable(refusal or self._note), cols)[: rows // 3]
        for row, line in enumerate(notes, rows - 1 - len(notes)):
            frame.put(row, 0, line, TROUBLE if refusal else DIM)
        self._typed.cols = cols - 2
        for row in self._typed.put(frame, 2, 2, max(rows - 4 - len(notes), 1)):
            frame.put(row, 0, ">", DIM)
        frame.put_hints([("Ctrl-U", "clear the line"), ("Enter", "new line"), ("Esc", "done")])
        return frame

    def _keep(self) -> None:
        self._wait, self._refusal, text = None, "", self._typed.text
        if text != self._kept:
            try:
                draft = self._before.draft if text == self._first_text else self._written(text)
                self._state.change(draft, since=self._before)
                self._kept = text
            except Refusal as refusal:
                self._refusal = str(refusal)

    def _leave(self) -> Answer:
        if self._kept != self._first_text:
            self._state.say("It is written. u undoes it.")
        return DONE
