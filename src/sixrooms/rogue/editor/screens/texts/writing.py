"""A page for text of several lines. It goes into the file at each pause, so no key can lose it."""

from collections.abc import Callable, Iterator

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, DIM, Frame, Hint, Line
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer
from sixrooms.app.text import printable, shortened
from sixrooms.app.widgets.pager import paragraph
from sixrooms.app.widgets.typed_text import CLEARING, TypedText
from sixrooms.errors import Refusal
from sixrooms.files import split_lines
from sixrooms.rogue.editor.level_view import TROUBLE
from sixrooms.rogue.editor.screens.pausing import KeptAtPauses
from sixrooms.rogue.editor.state import EditorState
from sixrooms.rogue.editor.text.draft import Draft

_OWN_ROWS = 9  # Of the title, the keys and the least text, which no note takes.
_LINE_MOVES = {keys.UP: -1, keys.DOWN: 1}


class Writing(KeptAtPauses):
    """`written` gives the file as it was when the page opened, with that text in it."""

    def __init__(
        self, state: EditorState, title: str, note: str, text: str, written: Callable[[str], Draft]
    ) -> None:
        super().__init__(state)
        self._title, self._note, self._written, self._first_text = title, note, written, text
        self.typed, self.kept = TypedText(text), text
        self._refusal = ""
        self._was_told = False  # That Esc would drop what cannot be kept.

    def press(self, key: Key) -> Answer:
        typed, was_told, self._was_told = self.typed, self._was_told, False
        if key == keys.ESCAPE:
            self.keep()
            self._was_told = bool(self._refusal) and not was_told
            return STAY if self._was_told else self._leave()
        if isinstance(key, keys.Paste):
            typed.insert("\n".join(keys.typed(keys.Paste(it)) for it in split_lines(key.text)))
        elif key == keys.ENTER:
            typed.insert("\n")
        elif step := _LINE_MOVES.get(keys.SHIFTED.get(key, "")):
            typed.move_line(step)
        else:
            typed.press(key)
        self.wait_for_a_pause()
        return STAY

    def frame(self, rows: int, cols: int) -> Frame:
        frame = Frame(rows, cols)
        frame.put(0, 0, shortened(printable(self._title), cols), BOLD)
        faults = [*self.faults()]
        refusal = self._refusal + " Esc again leaves without it." * self._was_told
        troubles = [refusal] if refusal else [*dict.fromkeys(text for _, text in faults)]
        notes = [line for text in troubles for line in paragraph(printable(text), cols, TROUBLE)]
        notes = [*notes[: rows // 4], *[()] * bool(notes), *self.notes(cols), ()]
        del notes[max(rows - _OWN_ROWS, 0) :]
        frame.lines[rows - 1 - len(notes) : rows - 1] = notes
        self.typed.cols, faulty = cols - 2, dict(faults)
        for row, line in self.typed.put(frame, 2, 2, max(rows - 3 - len(notes), 1)).items():
            frame.put(row, 0, *(("!", TROUBLE) if line in faulty else (">", DIM)))
        frame.put_hints(self.hints())
        return frame

    def hints(self) -> list[Hint]:
        return [("Shift-arrows", "reorder"), CLEARING, ("Enter", "new line"), ("Esc", "done")]

    def faults(self) -> Iterator[tuple[int, str]]:
        """Of the text that was last kept: which line, counting from 0, and what is wrong."""
        return iter(())

    def notes(self, cols: int) -> list[Line]:
        return paragraph(self._note, cols, DIM)

    def keep(self) -> None:
        self._refusal, text = "", self.typed.text
        if text != self.kept:
            try:
                draft = self._before.draft if text == self._first_text else self._written(text)
                self._state.change(draft, since=self._before, keeps_rooms=True)
                self.kept = text
            except Refusal as refusal:
                self._refusal = str(refusal)

    def _leave(self) -> Answer:
        if self.kept != self._first_text:
            self._state.say("It is written. u undoes it.")
        return DONE
