"""From the user's settings to the roguelike's bindings."""

from sixrooms.rogue.ui.bindings import NEW_COMMANDS, PRESETS, Bindings
from sixrooms.settings import Settings


def bindings_from(settings: Settings) -> Bindings:
    return Bindings(settings.rebound("keys", PRESETS[settings.preset], NEW_COMMANDS))
