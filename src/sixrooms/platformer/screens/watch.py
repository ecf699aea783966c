"""An author's level as it was last saved: ready to try, or with what stops it from loading."""

import os

from sixrooms.app.context import Context
from sixrooms.app.frame import Colour, Frame, Style
from sixrooms.app.keys import Key
from sixrooms.app.screen import BUSY, STAY, Answer, Screen
from sixrooms.app.text import printable, shortened
from sixrooms.app.widgets.pager import paragraph
from sixrooms.errors import Refusal
from sixrooms.files import WATCH_SECONDS, Decoded, WatchedFile, split_lines
from sixrooms.platformer import rules
from sixrooms.platformer.controls import controls_from
from sixrooms.platformer.loading import LevelError, parse_level, unreadable
from sixrooms.platformer.playing.attempt import Attempt
from sixrooms.platformer.playing.progress import Progress
from sixrooms.platformer.playing.puzzles import Puzzle
from sixrooms.platformer.screens.play import Play
from sixrooms.platformer.views import words
from sixrooms.platformer.views.fault import fault_frame

_WARNING = Style(Colour.YELLOW, bold=True)
_NAME_COLS = 20  # In a warning, which takes its rows from the board.


class Watch(Screen):
    def __init__(self, context: Context, progress: Progress, path: str) -> None:
        self._context, self._progress = context, progress
        self._quit = controls_from(context.settings).hint("quit")
        self._file = WatchedFile(path)
        self._name = printable(os.path.basename(path))
        self._title = f"Watching {self._name}"
        self._shown: Play | LevelError
        self._look()

    def frame(self, rows: int, cols: int) -> Frame:
        warnings = self._source.warnings(shortened(self._name, _NAME_COLS))
        notes = [line for text in warnings for line in paragraph(text, cols, _WARNING)]
        if isinstance(self._shown, Play):
            frame = self._shown.frame(rows - len(notes), cols)
        else:
            lines = split_lines(self._source.text)
            frame = fault_frame(self._title, self._shown, lines, rows - len(notes), cols)
            frame.put_hints([("Save", "to see it again"), self._quit])
        frame.rows, frame.lines[-1:-1] = rows, notes
        return frame

    def press(self, key: Key) -> Answer:
        return self._shown.press(key) if isinstance(self._shown, Play) else STAY

    @property
    def patience(self) -> float:
        is_solving = isinstance(self._shown, Play) and self._shown.patience == BUSY
        return BUSY if is_solving else WATCH_SECONDS

    def tick(self, seconds: float) -> Answer:
        self._since_look += seconds
        if self._since_look >= WATCH_SECONDS:
            self._look()
        if isinstance(self._shown, Play):
            self._shown.tick(seconds)
            puzzle = self._shown.attempt.puzzle
            if win := puzzle.search.moves:
                puzzle.lesson = words.about_par(len(win), win.count(rules.TOGGLE))
        return STAY

    def _look(self) -> None:
        self._since_look = 0.0
        try:
            if source := self._file.news():
                self._source = source
                puzzle = Puzzle(self._title, words.SEEKING_PAR, parse_level(source.text))
                self._shown = Play(self._context, self._progress, Attempt(puzzle))
        except LevelError as error:
            self._shown = error
        except Refusal as refusal:
            self._source, self._shown = Decoded(""), unreadable(self._file.path, refusal)
