"""The way through a campaign: a briefing, a mission, and the next briefing."""

from sixrooms.app.frame import Hint
from sixrooms.app.screen import DONE, Answer, replace
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.shooter.arcade import Arcade, Flight
from sixrooms.shooter.content.chapters import CHAPTERS
from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.saves.logbook import Logbook
from sixrooms.shooter.saves.progress import START, Progress
from sixrooms.shooter.screens.ending import Ending
from sixrooms.shooter.screens.flying import Flying
from sixrooms.shooter.screens.scene import MenuScene
from sixrooms.shooter.views.boxes import GOLD
from sixrooms.shooter.views.canvas import Canvas
from sixrooms.shooter.views.hangar import draw_briefing
from sixrooms.shooter.views.skies import SKIES


def campaign_flight(logbook: Logbook, progress: Progress) -> Flight:
    chapter, world = CHAPTERS[progress.won], progress.next_mission(logbook.difficulty)
    return Flight(chapter.title, world, SKIES[chapter.sky], logbook.records[progress.won])


class Briefing(MenuScene):
    def __init__(self, arcade: Arcade, logbook: Logbook, progress: Progress) -> None:
        super().__init__(arcade, campaign_flight(logbook, progress))
        self.logbook, self.progress = logbook, progress
        afresh = Entry("", "Start from mission 1", lambda: self.brief_on(START))
        entries = [Entry("", "Go on", self.take_off), *[afresh] * bool(progress.won)]
        self.menu = Menu("", [*entries, Entry("", "Back", lambda: DONE)], self.controls)

    def take_off(self) -> Answer:
        return replace(CampaignFlying(self))

    def brief_on(self, progress: Progress) -> Answer:
        return replace(Briefing(self.arcade, self.logbook, progress))

    def draw_over(self, canvas: Canvas) -> None:
        replaces = self.progress != self.logbook.progress
        draw_briefing(canvas, self.progress, self.menu, replaces)

    def hints(self, cols: int) -> list[Hint]:
        return [("Enter", "choose"), ("Esc", "back"), self.controls.hint("help")]


class CampaignFlying(Flying):
    def __init__(self, briefing: Briefing) -> None:
        super().__init__(briefing.arcade, campaign_flight(briefing.logbook, briefing.progress))
        self._briefing = briefing
        self._after: Progress | None = None  # Set by a win.
        self._is_best_campaign = False

    def keep_earnings(self) -> None:
        super().keep_earnings()
        if self.flight.world.phase is Phase.WON:
            logbook = self._briefing.logbook
            self._after = self._briefing.progress.after(self.flight.world)
            logbook.enter(self._after)
            if self._after.won == len(CHAPTERS):
                self._is_best_campaign = logbook.total.offer(self._after.points)

    def ending(self) -> Ending:
        briefing, after = self._briefing, self._after
        if not after:
            return Ending(self, {}, "try again", briefing.take_off)
        total = {"Campaign": after.points}
        if after.won < len(CHAPTERS) and not briefing.logbook.bookmark.is_overtaken:
            return Ending(self, total, "go on", lambda: briefing.brief_on(after))
        ending = Ending(self, total, "go home", lambda: DONE)
        if after.won == len(CHAPTERS):
            ending.verdict = "THE CITADEL HAS FALLEN", GOLD
        if self._is_best_campaign:
            ending.praise = "Your best campaign yet!"
        return ending
