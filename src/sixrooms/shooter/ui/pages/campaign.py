"""The way through a campaign: the title, a briefing, a mission, and the next briefing."""

from collections.abc import Callable, Sequence
from functools import partial

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, Hint
from sixrooms.app.keys import Key
from sixrooms.app.menus import Entry, Menu
from sixrooms.shooter.campaign.chapters import CHAPTERS
from sixrooms.shooter.campaign.progress import START, Progress
from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.ui.controls import Controls
from sixrooms.shooter.ui.counter import Counter
from sixrooms.shooter.ui.helm import Helm
from sixrooms.shooter.ui.logbook import Logbook
from sixrooms.shooter.ui.pages.flight import Flight
from sixrooms.shooter.ui.pages.page import POINTER_TO_HELP, Page
from sixrooms.shooter.ui.views import panels
from sixrooms.shooter.ui.views.boxes import BAD, GOLD
from sixrooms.shooter.ui.views.canvas import Canvas
from sixrooms.shooter.ui.views.hangar import draw_briefing, draw_title
from sixrooms.shooter.ui.views.skies import SKIES

_Choice = Entry[Callable[[], Page]]


class Title(Page):
    """Behind its menu stands the ship of the chosen campaign, under its next sky."""

    def __init__(self, logbooks: Sequence[Logbook], single: Flight, helm: Helm) -> None:
        self.helm = helm
        self._logbooks = logbooks
        self._single = single
        self._moved_to: int | None = None
        self._show_chosen()

    def load(self) -> None:
        for logbook in self._logbooks:
            logbook.load()
        self._show_chosen()
        self.record.load()
        self._single.record.load()

    def press(self, key: Key) -> Page:
        self._moved_to = self._cursor
        self.load()
        menu = self._menu()
        chosen = _choose(self, menu, key, self.helm.controls)
        self._moved_to = menu.entries.index(chosen) if chosen else menu.cursor
        self._show_chosen()
        self.record.load()
        return chosen.value() if chosen else self

    def draw_over(self, canvas: Canvas) -> None:
        draw_title(canvas, self._menu())

    def hints(self, cols: int) -> list[Hint]:
        controls = self.helm.controls
        moving = controls.fill("Arrows/{move}")
        return [("Enter", "choose"), (moving, "move"), controls.hint("help")]

    @property
    def _cursor(self) -> int:
        begun = [index for index, logbook in enumerate(self._logbooks) if logbook.progress.won]
        return max(begun, default=1) if self._moved_to is None else self._moved_to

    def _menu(self) -> Menu[Callable[[], Page]]:
        entries: list[_Choice] = [
            Entry(
                str(number),
                f"Campaign, {logbook.difficulty.name}",
                partial(Briefing, logbook, logbook.progress, self),
                _standing(logbook),
            )
            for number, logbook in enumerate(self._logbooks, 1)
        ]
        best = self._single.record.best
        note = f"best {best}" if best else "one mission"
        entries.append(Entry(str(len(entries) + 1), "Long way home", lambda: self._single, note))
        return Menu("", entries, self._cursor)

    def _show_chosen(self) -> None:
        shown: Page = self._single
        if self._cursor < len(self._logbooks):
            logbook = self._logbooks[self._cursor]
            shown = Briefing(logbook, logbook.progress, self)
        self.world, self.sky, self.record = shown.world, shown.sky, shown.record


class Briefing(Page):
    def __init__(self, logbook: Logbook, progress: Progress, title: Title) -> None:
        self.logbook, self.progress, self.title = logbook, progress, title
        self.chapter = CHAPTERS[progress.won]
        self.world = progress.next_mission(logbook.difficulty)
        self.sky, self.record = SKIES[self.chapter.sky], logbook.records[progress.won]
        entries: list[_Choice] = [Entry("", "Go on", partial(CampaignFlight, self))]
        if progress.won:
            entries.append(
                Entry("", "Start from mission 1", partial(Briefing, logbook, START, title))
            )
        self._menu = Menu("", [*entries, Entry(keys.ESCAPE, "Back", lambda: title)])

    def press(self, key: Key) -> Page:
        chosen = _choose(self, self._menu, key, self.title.helm.controls)
        return chosen.value() if chosen else self

    def draw_over(self, canvas: Canvas) -> None:
        replaces = self.progress != self.logbook.progress
        draw_briefing(canvas, self.progress, self._menu, replaces)

    def hints(self, cols: int) -> list[Hint]:
        return [("Enter", "choose"), ("Esc", "back"), self.title.helm.controls.hint("help")]


class CampaignFlight(Flight):
    def __init__(self, briefing: Briefing) -> None:
        world = briefing.progress.next_mission(briefing.logbook.difficulty)
        name, helm = briefing.chapter.title, briefing.title.helm
        super().__init__(name, world, briefing.sky, briefing.record, helm)
        self.counter = Counter(world, "Take off") if world.money else None
        self._briefing = briefing
        self._after: Progress | None = None  # Set by a win.
        self._is_best_campaign = False

    def land(self) -> None:
        super().land()
        if self.world.phase is Phase.WON and not self._after:
            logbook = self._briefing.logbook
            self._after = self._briefing.progress.after(self.world)
            logbook.enter(self._after)
            if self._ends_campaign:
                self._is_best_campaign = logbook.total.offer(self._after.points)

    def press(self, key: Key) -> Page:
        briefing = self._briefing
        if not self.shows_ending or key not in (keys.ENTER, keys.ESCAPE):
            return super().press(key)
        if key == keys.ESCAPE or self._goes_home:
            return briefing.title
        if self._after:
            return Briefing(briefing.logbook, self._after, briefing.title)
        return CampaignFlight(briefing)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if not self.shows_ending:
            return
        world, verdict, praise = self.world, self.verdict, self.praise
        figures = {"Points": world.points, "Money": f"${world.money}", "Kills": world.kills}
        if self._after:
            figures["Campaign"] = self._after.points
        else:
            verdict = "SHOT DOWN", BAD
        if self._ends_campaign:
            verdict = "THE CITADEL HAS FALLEN", GOLD
            praise = [("Your best campaign yet!", GOLD)] if self._is_best_campaign else praise
        panels.draw_ending(canvas, verdict, figures, *praise, (f"Enter to {self._onward}", BOLD))

    def hints(self, cols: int) -> list[Hint]:
        return (
            [("Enter", self._onward), ("Esc", "menu")] if self.shows_ending else super().hints(cols)
        )

    @property
    def _ends_campaign(self) -> bool:
        return self._after is not None and self._after.won == len(CHAPTERS)

    @property
    def _goes_home(self) -> bool:
        return self._ends_campaign or self._briefing.logbook.bookmark.is_overtaken

    @property
    def _onward(self) -> str:
        return "go home" if self._goes_home else "go on" if self._after else "try again"


def _choose(
    page: Page, menu: Menu[Callable[[], Page]], key: Key, controls: Controls
) -> _Choice | None:
    chosen = menu.press(keys.ENTER if key == keys.SPACE else key, controls.arrow(key))
    if not chosen and key not in controls.commands:
        page.say(controls.fill(POINTER_TO_HELP))
    return chosen


def _standing(logbook: Logbook) -> str:
    if logbook.progress.won:
        return f"mission {logbook.progress.won + 1}/{len(CHAPTERS)}"
    if logbook.total.best:
        return f"best {logbook.total.best}"
    lives = logbook.difficulty.lives
    return "1 life" if lives == 1 else f"{lives} lives"
