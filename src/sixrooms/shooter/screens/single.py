"""A mission that is flown by itself: a file, or our own."""

from sixrooms.app.screen import replace
from sixrooms.shooter.arcade import Arcade
from sixrooms.shooter.content.chapters import single_mission
from sixrooms.shooter.engine.motion import steps
from sixrooms.shooter.flight import Flight
from sixrooms.shooter.mission import Mission
from sixrooms.shooter.screens.ending import Ending
from sixrooms.shooter.screens.flying import Flying
from sixrooms.shooter.views.skies import STARS


def single_flight(arcade: Arcade, mission: Mission) -> Flight:
    return Flight(mission.name, single_mission(mission), STARS, arcade.mission_record)


class SingleFlying(Flying):
    def __init__(self, arcade: Arcade, mission: Mission) -> None:
        super().__init__(arcade, single_flight(arcade, mission))
        self._again = lambda: replace(SingleFlying(arcade, mission))

    def ending(self) -> Ending:
        world = self.flight.world
        kills = {"Kills": f"{world.kills} of {world.arrived}"}
        return Ending(self, kills, "fly again", self._again, steps_left=steps(10))
