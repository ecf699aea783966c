"""Plays through the App, as a host would, but without a terminal."""

from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.screen import BUSY
from sixrooms.app.settings import Settings
from sixrooms.platformer.opening import first_screen
from sixrooms.store.store import Store


class Player:
    """One who is not `patient` gives the solver and the maker no time."""

    def __init__(self, path=None, opening=first_screen, patient=True):
        self.context = Context(Store(), Settings())
        self.app = App(opening(self.context, path and str(path)))
        self._patient = patient
        self.wait()

    def press(self, pressed):
        for key in pressed:
            self.app.press(key)
            self.wait()
        return self

    def wait(self, seconds=0):
        self.app.keep()
        if self.app.is_open and self._patient:
            self.app.tick(seconds)
            self.text()
            while self.app.patience == BUSY:
                self.app.tick(0)
            self.app.keep()
        return self

    def text(self, rows=24, cols=80):
        return "\n".join(self.app.frame(rows, cols).text())

    def style_of(self, cell):
        lines = self.app.frame(24, 80).lines
        return next(style for line in lines for _, text, style in line if text == cell)
