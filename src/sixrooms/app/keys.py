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
WITH_SHIFT = {TAB: SHIFT_TAB, **{arrow: key for key, arrow in SHIFTED.items()}}
ROW_STEPS = {UP: -1, DOWN: 1, PAGE_UP: -8, PAGE_DOWN: 8}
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


def typed(key: Key) -> str:
    """The text that the key adds to a line, if any."""
    if isinstance(key, Paste):
        return "".join(char for char in " ".join(key.text.split()) if printable(char) == char)
    return " " if key == SPACE else key if len(key) == 1 else ""


def label(key: Key) -> str:
    """The key as it is written on a screen."""
    return key.capitalize() if len(key) > 1 else key
