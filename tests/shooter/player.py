"""Presses keys on the arcade and looks at its screen, without a terminal or a clock."""

from sixrooms.app.settings import Settings
from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.mission import parse_mission
from sixrooms.shooter.ui.arcade import Arcade
from sixrooms.shooter.ui.controls import controls_from
from sixrooms.shooter.ui.view import view
from sixrooms.store.store import Store
from tests.shooter.missions import WIDE_V


class Player:
    def __init__(self, text=WIDE_V, campaigns=False):
        self.arcade = Arcade(
            parse_mission(text, "test.m"), "test.m", controls_from(Settings()), Store(), campaigns
        )
        self.arcade.page.load()

    @property
    def world(self):
        return self.arcade.page.world

    def press(self, *pressed):
        for key in pressed:
            self.arcade.press(key)
        return self

    def wait(self, steps):
        for _ in range(steps):
            self.arcade.step()
        return self

    def reach_shop(self):
        while self.world.phase is not Phase.SHOPPING:
            assert self.wait(1).world.time < 3000
        return self

    def text(self, rows=24, cols=80, unicode=True):
        return "\n".join(view(self.arcade, unicode, rows, cols).text())
