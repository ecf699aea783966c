"""The way into the shooter, for its command and for the home screen."""

from sixrooms.app.context import Context
from sixrooms.app.screen import Screen
from sixrooms.shooter.arcade import Arcade
from sixrooms.shooter.content.chapters import DIFFICULTIES
from sixrooms.shooter.mission import Mission, own_mission
from sixrooms.shooter.saves.logbook import Logbook
from sixrooms.shooter.saves.record import Record
from sixrooms.shooter.screens.shooter import Shooter
from sixrooms.shooter.screens.single import SingleFlying
from sixrooms.shooter.screens.title import Title


def first_screen(context: Context, mission: Mission | None = None) -> Screen:
    """Flies the mission; or without one, offers the campaigns and a mission of our own."""
    store = context.store
    if mission:
        arcade = Arcade(context, Record(store, mission), [])
        return Shooter(arcade, SingleFlying(arcade, mission))
    mission = own_mission()
    arcade = Arcade(context, Record(store, mission), [Logbook(store, it) for it in DIFFICULTIES])
    return Shooter(arcade, Title(arcade, mission))
