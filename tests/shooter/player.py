"""Presses keys on the App and looks at its screen, without a terminal or a clock."""

from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.settings import Settings
from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.mission import parse_mission
from sixrooms.shooter.opening import first_screen
from sixrooms.store.store import Store
from tests.shooter.missions import WIDE_V


class Player:
    """With no text, it starts at the shooter's menu."""

    def __init__(self, text=WIDE_V):
        self.context = Context(Store(), Settings())
        self.app = App(first_screen(self.context, text and parse_mission(text, "test.m")))
        self.app.keep()

    @property
    def world(self):
        return self.app.top.flight.world

    def press(self, *pressed, is_held=False):
        for key in pressed:
            self.app.press(key, is_held)
            self.app.keep()
        return self

    def wait(self, steps):
        for _ in range(steps):
            self.app.tick(1 / 60)
            self.app.keep()
        return self

    def reach_shop(self):
        while self.world.phase is not Phase.SHOPPING:
            assert self.wait(1).world.time < 3000
        return self

    def text(self, rows=24, cols=80, unicode=True):
        self.context.has_unicode = unicode
        return "\n".join(self.app.frame(rows, cols).text())

    def quit(self):
        """Gives what is then printed."""
        assert not self.press("q").app.is_open
        return "\n".join(words.text for words in self.context.report)
