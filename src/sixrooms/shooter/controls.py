"""The shooter's commands, and the keys that give them."""

from sixrooms.app import keys
from sixrooms.app.keymap import Keymap
from sixrooms.app.settings import Settings

Controls = Keymap[str]

_USUAL = {"stop": (keys.SPACE,), "bomb": ("b",), "pause": ("p",), "help": ("?",), "quit": ("q",)}
_SPARE = {"quit": "x"}  # For when a movement key takes its own, as on AZERTY.


def controls_from(settings: Settings) -> Controls:
    return settings.smaller_keymap("shooter-keys", _USUAL, _SPARE, middle="stop")
