"""From a browser's names for keys to ours."""

from sixrooms.app import keys
from sixrooms.app.keys import Key

_BY_NAME = {
    **{f"Arrow{arrow.capitalize()}": arrow for arrow in keys.ARROWS},
    "PageUp": keys.PAGE_UP,
    "PageDown": keys.PAGE_DOWN,
    "Home": keys.HOME,
    "End": keys.END,
    "Enter": keys.ENTER,
    "Escape": keys.ESCAPE,
    "Tab": keys.TAB,
    "Backspace": keys.BACKSPACE,
    "Delete": keys.DELETE,
    "Clear": keys.PAD_MIDDLE,
}


def key_of(name: str, shift: bool, ctrl: bool, other: bool, takes_text: bool) -> Key:
    """Empty for what is the browser's: a function key, or one with Ctrl, Alt or Cmd."""
    if ctrl or other:
        return keys.CLEAR if takes_text and name == "u" and not other else ""
    key = keys.from_character(name) if len(name) == 1 else _BY_NAME.get(name, "")
    return keys.WITH_SHIFT.get(key, key) if shift else key
