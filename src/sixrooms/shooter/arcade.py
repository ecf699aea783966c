"""What all the screens share, from when the shooter is opened until it is left."""

from collections.abc import Callable

from sixrooms.app.context import Context
from sixrooms.shooter.controls import controls_from
from sixrooms.shooter.flight import Flight
from sixrooms.shooter.helm import Helm
from sixrooms.shooter.saves.logbook import Logbook
from sixrooms.shooter.saves.record import Record
from sixrooms.shooter.views.skies import Scenery


class Arcade:
    def __init__(self, context: Context, mission_record: Record, logbooks: list[Logbook]) -> None:
        self.context = context
        self.mission_record = mission_record
        self.logbooks = logbooks
        self.controls = controls_from(context.settings)
        self.helm = Helm(self.controls, context)
        self.scenery = Scenery()
        self.latest_flight: Flight | None = None
        self.load_once_painted: Callable[[], None] | None = None
        self.unsaved_steps = 0
        self.was_interrupted = False
