"""The platformer's commands, and the keys that give them."""

from sixrooms.app import keys
from sixrooms.app.keymap import Keymap
from sixrooms.app.settings import Settings
from sixrooms.platformer import rules

Controls = Keymap[str]

MOVES = {"north": "w", "west": "a", "south": "s", "east": "d", "switch": rules.TOGGLE}

_USUAL = {
    "switch": ("x", keys.SPACE),
    "go": ("g",),
    "undo": ("u",),
    "restart": ("r",),
    "hint": ("h",),
    "help": ("?",),
    "quit": ("q",),
}
_SPARE = {"hint": "i", "quit": "p"}  # For when a movement key takes theirs, as in the presets.


def controls_from(settings: Settings) -> Controls:
    return settings.smaller_keymap("platformer-keys", _USUAL, _SPARE, middle="switch")
