"""Presses keys on the pages, without a terminal."""

from sixrooms.app.settings import Settings
from sixrooms.platformer.ui.controls import controls_from
from sixrooms.platformer.ui.pages.level_list import LevelList
from sixrooms.platformer.ui.pages.play import Play
from sixrooms.platformer.ui.puzzles import puzzle_from, shipped_puzzles
from sixrooms.platformer.ui.sitting import Sitting
from sixrooms.store.store import Store

CONTROLS = controls_from(Settings())


class Player:
    def __init__(self, page):
        self.page = page
        self.press([])

    def press(self, pressed):
        for key in [None, *pressed]:
            self.page = self.page.press(key) if key else self.page
            while self.page.think():
                pass
        return self

    def text(self, rows=24, cols=80, unicode=True):
        return "\n".join(self.page.frame(rows, cols, unicode).text())

    def style_of(self, cell):
        lines = self.page.frame(24, 80, True).lines
        return next(style for line in lines for _, text, style in line if text == cell)


def new_sitting():
    sitting = Sitting(CONTROLS, Store())
    sitting.load()
    return sitting


def at_the_list():
    return Player(LevelList(shipped_puzzles(), new_sitting()))


def page_of(path, sitting):
    return Play(sitting.attempt_at(puzzle_from(path)), sitting)
