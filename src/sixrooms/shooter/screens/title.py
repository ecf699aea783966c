"""The first menu. Behind it stands the ship of the chosen campaign, under its next sky."""

from functools import partial

from sixrooms.app.frame import Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import Answer, push
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.grammar import counted
from sixrooms.shooter.arcade import Arcade
from sixrooms.shooter.content.chapters import CHAPTERS
from sixrooms.shooter.saves.logbook import Logbook
from sixrooms.shooter.screens.campaign import Briefing, campaign_flight
from sixrooms.shooter.screens.flying import Flying
from sixrooms.shooter.screens.scene import MenuScene
from sixrooms.shooter.views.canvas import Canvas
from sixrooms.shooter.views.hangar import draw_title

_NORMAL = 1


class Title(MenuScene):
    def __init__(self, arcade: Arcade) -> None:
        logbook = arcade.logbooks[_NORMAL]
        super().__init__(arcade, campaign_flight(logbook, logbook.progress))
        self._was_used = False
        self.menu = Menu("", self._entries(), self.controls, cursor=_NORMAL)

    def load(self) -> None:
        logbooks = self.arcade.logbooks
        for logbook in logbooks:
            logbook.load()
        self.arcade.mission_record.load()
        self.menu.entries = self._entries()
        if not self._was_used:
            begun = (index for index, logbook in enumerate(logbooks) if logbook.progress.won)
            self.menu.cursor = max(begun, default=_NORMAL)
        self._show_chosen()

    def press(self, key: Key) -> Answer:
        self._was_used = True
        self.load()  # Another window may have played on.
        answer = super().press(key)
        self._show_chosen()
        return answer

    def draw_over(self, canvas: Canvas) -> None:
        draw_title(canvas, self.menu)

    def hints(self, cols: int) -> list[Hint]:
        moving = self.controls.fill("Arrows/{move}")
        return [("Enter", "choose"), (moving, "move"), self.controls.hint("help")]

    def _entries(self) -> list[Entry]:
        entries = [
            Entry(
                str(n), f"Campaign, {it.difficulty.name}", partial(self._brief, it), _standing(it)
            )
            for n, it in enumerate(self.arcade.logbooks, 1)
        ]
        best = self.arcade.mission_record.best
        note = f"best {best}" if best else "one mission"
        return [*entries, Entry(str(len(entries) + 1), "Long way home", self._fly_single, note)]

    def _brief(self, logbook: Logbook) -> Answer:
        return push(Briefing(self.arcade, logbook, logbook.progress))

    def _fly_single(self) -> Answer:
        return push(Flying(self.arcade, self.arcade.single_flight()))

    def _show_chosen(self) -> None:
        if self.menu.cursor < len(self.arcade.logbooks):
            logbook = self.arcade.logbooks[self.menu.cursor]
            self.flight = campaign_flight(logbook, logbook.progress)
        else:
            self.flight = self.arcade.single_flight()
        self.flight.record.load()


def _standing(logbook: Logbook) -> str:
    if logbook.progress.won:
        return f"mission {logbook.progress.won + 1}/{len(CHAPTERS)}"
    if logbook.total.best:
        return f"best {logbook.total.best}"
    return counted(logbook.difficulty.lives, "life")
