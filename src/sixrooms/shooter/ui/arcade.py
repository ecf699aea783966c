"""The cabinet around the pages: pausing, the help, quitting, and keeping what was earned."""

from collections.abc import Sequence
from enum import Enum, auto

from sixrooms.app import keys
from sixrooms.app.keys import Key
from sixrooms.shooter.campaign.chapters import DIFFICULTIES
from sixrooms.shooter.engine.motion import STEPS_PER_SECOND
from sixrooms.shooter.mission import Mission
from sixrooms.shooter.ui.controls import Controls
from sixrooms.shooter.ui.helm import Helm
from sixrooms.shooter.ui.logbook import Logbook
from sixrooms.shooter.ui.pages.campaign import Title
from sixrooms.shooter.ui.pages.flight import Flight, SingleFlight
from sixrooms.shooter.ui.pages.page import Page
from sixrooms.shooter.ui.record import Record
from sixrooms.shooter.ui.views.skies import Scenery
from sixrooms.store.store import Store


class Pause(Enum):
    PLAIN = auto()
    HELP = auto()


class Arcade:
    """Flies the mission; or with `campaigns`, offers it beside them."""

    def __init__(
        self, mission: Mission, name: str, controls: Controls, store: Store, campaigns: bool = False
    ) -> None:
        self.controls = controls
        self.helm = Helm(controls)
        self.scenery = Scenery()
        self.pause: Pause | None = None
        self.closed = False
        self._store = store
        self._steps = 0
        self.logbooks = [Logbook(store, difficulty) for difficulty in DIFFICULTIES if campaigns]
        single = SingleFlight(mission, name, Record(store, mission), self.helm)
        self.page: Page = Title(self.logbooks, single, self.helm) if campaigns else single
        self.flight: Flight | None = None if campaigns else single  # The latest.
        self.records: Sequence[Record] = [
            single.record,
            *(record for book in self.logbooks for record in (*book.records, book.total)),
        ]

    def step(self) -> None:
        self.page.step()
        self.scenery.step(self.page.world)
        self.closed |= self.page.is_finished
        self._steps += 1
        if self._steps % STEPS_PER_SECOND == 0:
            self._store.save()

    def press(self, key: Key) -> None:
        command = self.controls.commands.get(key)
        if key.startswith(keys.RELEASED):
            self.helm.release(key.removeprefix(keys.RELEASED))
        elif command == "quit":
            self.closed = True
        elif key == keys.PASTE:
            self.page.say(self.controls.about_useless(key))
        elif self.pause:
            self.pause = Pause.HELP if command == "help" and self.pause is Pause.PLAIN else None
            if command not in (None, "pause", "help", "bomb"):
                self.helm.press(key)
        elif command in ("pause", "help"):
            self.pause = Pause.HELP if command == "help" else Pause.PLAIN
        elif (page := self.page.press(key)) is not self.page:
            self.page = page
            self.flight = page if isinstance(page, Flight) else self.flight
            page.load()

    def interrupt(self) -> None:
        """Pauses, because the player cannot see the game; nor can the game see keys let go."""
        self.pause = self.pause or Pause.PLAIN
        if self.helm.feels_releases:
            self.helm.let_go()

    def close(self) -> None:
        if self.flight:
            self.flight.land()
        self._store.close()
