"""Keys: a printable character stands for itself, and any other key has a name."""

from sixrooms.app.text import printable

Key = str

UP = "up"
DOWN = "down"
LEFT = "left"
RIGHT = "right"
PAGE_UP = "page-up"
PAGE_DOWN = "page-down"
HOME = "home"
END = "end"
ENTER = "enter"
ESCAPE = "esc"
SPACE = "space"
TAB = "tab"
SHIFT_TAB = "shift-tab"
BACKSPACE = "backspace"
DELETE = "delete"
CLEAR = "ctrl-u"
REDRAW = "redraw"
PASTE = "paste"  # A whole paste.
PICK = "pick"  # An entry of a menu, pointed at.
UNKNOWN = "unknown"
ALT = "alt-"  # Before a key. On a slow line, Esc and then that key look the same.
RELEASED = "released-"  # Before a key that was let go. Only a game that asks is told.

LONGEST_PASTE = 100_000  # The rest is dropped. A picture of the largest room is 40,200.
QUIT_KEYS = ("q", "Q")
ARROWS = (UP, LEFT, DOWN, RIGHT)  # Every four directions are listed in this order, that of wasd.
SHIFTED = {f"shift-{arrow}": arrow for arrow in ARROWS}
NUMBER_PAD = dict(zip("8426", ARROWS, strict=True))
PAD_MIDDLE = "5"

_BY_CHARACTER = {
    "\r": ENTER,
    "\n": ENTER,
    "\x1b": ESCAPE,
    " ": SPACE,
    "\t": TAB,
    "\b": BACKSPACE,
    "\x7f": BACKSPACE,
    "\x0c": REDRAW,
    "\x15": CLEAR,
}

# In VS Code's terminal and in Wine, windows-curses names these keys as if they were the pad's.
_BY_WINDOWS_NAME = {
    **dict(zip(("KEY_UP", "KEY_LEFT", "KEY_DOWN", "KEY_RIGHT"), ARROWS, strict=True)),
    **dict(zip(("KEY_A2", "KEY_B1", "KEY_C2", "KEY_B3"), ARROWS, strict=True)),
    **dict(zip(("KEY_SUP", "KEY_SLEFT", "KEY_SDOWN", "KEY_SRIGHT"), SHIFTED, strict=True)),
    "KEY_A1": HOME,
    "KEY_C1": END,
    "KEY_A3": PAGE_UP,
    "KEY_C3": PAGE_DOWN,
    "KEY_B2": PAD_MIDDLE,
    "KEY_PPAGE": PAGE_UP,
    "KEY_NPAGE": PAGE_DOWN,
    "KEY_HOME": HOME,
    "KEY_END": END,
    "KEY_ENTER": ENTER,
    "PADENTER": ENTER,
    "KEY_BACKSPACE": BACKSPACE,
    "KEY_DC": DELETE,
    "KEY_BTAB": SHIFT_TAB,
    "KEY_RESIZE": REDRAW,
}

# Those that settings may give to a command.
FREE_NAMED_KEYS = (BACKSPACE, END, ENTER, HOME, PAGE_DOWN, PAGE_UP, SPACE, TAB)


class Paste(Key):
    """Equal to `PASTE`. Its text is as it came, control characters and all."""

    text: str

    def __new__(cls, text: str) -> "Paste":
        paste = super().__new__(cls, PASTE)
        paste.text = text
        return paste


class Pick(Key):
    """Equal to `PICK`."""

    entry: int

    def __new__(cls, entry: int) -> "Pick":
        pick = super().__new__(cls, PICK)
        pick.entry = entry
        return pick


def from_character(character: str) -> Key:
    return _BY_CHARACTER.get(character) or (character if character.isprintable() else UNKNOWN)


def from_curses_name(name: str) -> Key:
    return _BY_WINDOWS_NAME.get(name, UNKNOWN)


def typed(key: Key) -> str:
    """The text that the key adds to a line, if any."""
    if isinstance(key, Paste):
        return "".join(char for char in " ".join(key.text.split()) if printable(char) == char)
    return " " if key == SPACE else key if len(key) == 1 else ""


def label(key: Key) -> str:
    """The key as it is written on a screen."""
    return key.capitalize() if len(key) > 1 else key
