"""An author's level as it was last saved: ready to try, or with what stops it from loading."""

import os

from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.text import printable
from sixrooms.files import split_lines
from sixrooms.platformer import rules
from sixrooms.platformer.loading import LevelError, level_file_text, parse_level
from sixrooms.platformer.ui import words
from sixrooms.platformer.ui.attempt import Attempt
from sixrooms.platformer.ui.pages.page import Page
from sixrooms.platformer.ui.pages.play import Play
from sixrooms.platformer.ui.puzzles import Puzzle
from sixrooms.platformer.ui.sitting import Sitting
from sixrooms.platformer.ui.views.fault import fault_frame


class Watch(Page):
    """Reads the file by its name each time, since many editors save by replacing it."""

    patience = 0.2

    def __init__(self, path: str, sitting: Sitting) -> None:
        self._path = path
        self._title = f"Watching {printable(os.path.basename(path))}"
        self._sitting = sitting
        self._text: str | None = None
        self._puzzle: Puzzle | None = None
        self._shown: Page | LevelError
        self._look()

    def frame(self, rows: int, cols: int, unicode: bool) -> Frame:
        if isinstance(self._shown, Page):
            return self._shown.frame(rows, cols, unicode)
        frame = fault_frame(self._title, self._shown, split_lines(self._text or ""), rows, cols)
        frame.put_hints([("Save", "to see it again"), self._sitting.controls.hint("quit")])
        return frame

    def press(self, key: Key) -> Page:
        if isinstance(self._shown, Page):
            self._shown = self._shown.press(key)
        return self

    def think(self) -> bool:
        self._look()
        is_busy = isinstance(self._shown, Page) and self._shown.think()
        if self._puzzle and (win := self._puzzle.search.moves):
            self._puzzle.lesson = words.about_par(len(win), win.count(rules.TOGGLE))
        return is_busy

    def _look(self) -> None:
        earlier, self._text = self._text, None
        try:
            self._text = level_file_text(self._path).text
            if self._text != earlier:
                self._puzzle = Puzzle(self._title, words.SEEKING_PAR, parse_level(self._text))
                self._shown = Play(Attempt(self._puzzle), self._sitting)
        except LevelError as error:
            self._shown = error
