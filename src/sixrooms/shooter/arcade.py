"""What all the screens share, from when the shooter is opened until it is left."""

from collections.abc import Callable
from dataclasses import dataclass

from sixrooms.app.context import Context
from sixrooms.shooter.content.chapters import SINGLE_MISSION_RULES
from sixrooms.shooter.controls import controls_from
from sixrooms.shooter.engine.route import plan_route
from sixrooms.shooter.engine.state import World
from sixrooms.shooter.engine.world import new_world
from sixrooms.shooter.helm import Helm
from sixrooms.shooter.mission import Mission
from sixrooms.shooter.saves.logbook import Logbook
from sixrooms.shooter.saves.record import Record
from sixrooms.shooter.views.skies import STARS, Scenery, Sky


@dataclass
class Flight:
    """One try at one mission."""

    name: str
    world: World
    sky: Sky
    record: Record
    is_best: bool = False

    def offer_score(self) -> None:
        self.is_best |= self.record.offer(self.world.points)


class Arcade:
    def __init__(self, context: Context, mission: Mission, logbooks: list[Logbook]) -> None:
        self.context = context
        self._mission, self.mission_record = mission, Record(context.store, mission)
        self.logbooks = logbooks
        self.controls = controls_from(context.settings)
        self.helm = Helm(self.controls, context)
        self.scenery = Scenery()
        self.latest_flight: Flight | None = None
        self.load_once_painted: Callable[[], None] | None = None
        self.unsaved_steps = 0
        self.was_interrupted = False

    def single_flight(self) -> Flight:
        world = new_world(plan_route(self._mission), SINGLE_MISSION_RULES)
        return Flight(self._mission.name, world, STARS, self.mission_record)
