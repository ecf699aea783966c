"""Keys: a printable character stands for itself, and any other key has a name."""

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
BACKSPACE = "backspace"
UNKNOWN = "unknown"

QUIT_KEYS = ("q", "Q")

_BY_CHARACTER = {
    "\r": ENTER,
    "\n": ENTER,
    "\x1b": ESCAPE,
    " ": SPACE,
    "\t": TAB,
    "\b": BACKSPACE,
    "\x7f": BACKSPACE,
}

# The keypad names are what windows-curses calls the arrows in VS Code's terminal and in Wine.
# Those in small letters are terminfo's names for the same keys.
_BY_CURSES_NAME = {
    "KEY_UP": UP,
    "KEY_A2": UP,
    "ka2": UP,
    "KEY_DOWN": DOWN,
    "KEY_C2": DOWN,
    "kc2": DOWN,
    "KEY_LEFT": LEFT,
    "KEY_B1": LEFT,
    "kb1": LEFT,
    "KEY_RIGHT": RIGHT,
    "KEY_B3": RIGHT,
    "kb3": RIGHT,
    "KEY_PPAGE": PAGE_UP,
    "KEY_NPAGE": PAGE_DOWN,
    "KEY_HOME": HOME,
    "KEY_END": END,
    "KEY_ENTER": ENTER,
    "PADENTER": ENTER,
    "KEY_BACKSPACE": BACKSPACE,
}

_BY_SEQUENCE_END = {"A": UP, "B": DOWN, "C": RIGHT, "D": LEFT}

NAMED_KEYS = frozenset({*_BY_CHARACTER.values(), *_BY_CURSES_NAME.values()})


def from_character(character: str) -> Key:
    return _BY_CHARACTER.get(character) or (character if character.isprintable() else UNKNOWN)


def from_curses_name(name: str) -> Key:
    return _BY_CURSES_NAME.get(name, UNKNOWN)


def from_sequence_end(character: str) -> Key:
    """The key behind an escape sequence that the terminal's description does not list."""
    return _BY_SEQUENCE_END.get(character, UNKNOWN)


def label(key: Key) -> str:
    """The key as it is written on a screen."""
    return key.capitalize() if key in NAMED_KEYS else key
