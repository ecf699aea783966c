"""Plays through the App, as a host would, but without a terminal."""

from sixrooms.app.screen import BUSY
from sixrooms.platformer.opening import first_screen
from tests.support.hosting import Hosted


class Player(Hosted):
    """One who is not `patient` gives the solver and the maker no time."""

    def __init__(self, path=None, opening=first_screen, patient=True):
        super().__init__(lambda context: opening(context, path and str(path)))
        self._patient = patient
        self.wait()

    def press(self, pressed):
        for key in pressed:
            self.app.press(key)
            self._work()
        return self.wait()

    def wait(self, seconds=0):
        """Only here is a frame drawn, which takes far longer than a key."""
        self.app.keep()
        if self.app.is_open and self._patient:
            self.app.tick(seconds)
            self.text()
        return self._work()

    def _work(self):
        while self._patient and self.app.patience == BUSY:
            self.app.tick(0)
        self.app.keep()
        return self

    def style_of(self, cell):
        lines = self.app.frame(24, 80).lines
        return next(style for line in lines for _, text, style in line if text == cell)
