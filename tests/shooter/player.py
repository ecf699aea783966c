"""Presses keys on the App and looks at its screen, without a terminal or a clock."""

from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.mission import parse_mission
from sixrooms.shooter.opening import first_screen
from tests.shooter.missions import WIDE_V
from tests.support.hosting import Hosted


class Player(Hosted):
    """With no text, it starts at the shooter's menu."""

    def __init__(self, text=WIDE_V):
        mission = text and parse_mission(text, "test.m")
        super().__init__(lambda context: first_screen(context, mission))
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
        return super().text(rows, cols)

    def quit(self):
        return self.press("q").printed()
