"""The way into the shooter, for its command and for the home screen."""

from sixrooms.app.context import Context
from sixrooms.app.screen import Screen
from sixrooms.shooter.arcade import Arcade
from sixrooms.shooter.content.chapters import DIFFICULTIES
from sixrooms.shooter.mission import Mission, own_mission
from sixrooms.shooter.saves.logbook import Logbook
from sixrooms.shooter.screens.flying import Flying
from sixrooms.shooter.screens.shooter import Shooter
from sixrooms.shooter.screens.title import Title


def first_screen(context: Context, mission: Mission | None = None) -> Screen:
    """Flies the mission; or without one, offers the campaigns and a mission of our own."""
    logbooks = [] if mission else [Logbook(context.store, each) for each in DIFFICULTIES]
    arcade = Arcade(context, mission or own_mission(), logbooks)
    return Shooter(arcade, Flying(arcade, arcade.single_flight()) if mission else Title(arcade))
