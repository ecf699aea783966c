"""The editor's ways of asking. One is open at a time, and gives way to what its step opens."""

from collections.abc import Callable, Mapping
from functools import partial

from sixrooms.app import keys
from sixrooms.app.frame import PLAIN, Frame, Style
from sixrooms.app.keys import Key
from sixrooms.app.screen import STAY, Answer, Screen, replace
from sixrooms.app.text import printable
from sixrooms.app.widgets.menu import Entry
from sixrooms.app.widgets.prompt import Prompt
from sixrooms.rogue.editor.level_view import LevelView
from sixrooms.rogue.editor.sketch import Sketch

Step = Callable[[], Screen | None]  # It may edit, and gives what to show next. None is the map.


def option(name: str, note: str, step: Step, glyph: str = "", style: Style = PLAIN) -> Entry:
    note = printable(note)
    return Entry(glyph, name, lambda: replace(step()), note, note, key_style=style)


def ask(
    view: LevelView,
    question: str,
    text: str,
    then: Callable[[str], Screen | None],
    usual: str = "",
    sketch: Sketch = (),
) -> Prompt:
    backdrop = partial(view.frame, sketch=sketch)
    return Prompt(question, text, lambda typed: replace(then(typed)), usual, backdrop)


class Question(Screen):
    """Under the map. Only its own keys answer it, so a stray Enter loses no work."""

    def __init__(self, view: LevelView, text: str, answers: Mapping[Key, tuple[str, Step]]) -> None:
        self._view, self._text, self._answers = view, text, answers

    def press(self, key: Key) -> Answer:
        answer = self._answers.get(key.lower())
        return replace(answer[1]()) if answer else STAY

    def frame(self, rows: int, cols: int) -> Frame:
        hints = [(keys.label(key), does) for key, (does, _) in self._answers.items()]
        return self._view.frame(rows, cols, hints, self._text)
