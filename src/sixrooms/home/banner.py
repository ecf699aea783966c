"""The picture at the top of the home screen."""

from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Frame, Style

_ROOMS = (
    "-------   ---------   -------",
    "|.@..*+###+..!..;;+###+.~~~.|",
    "---+---   ---------   ---+---",
    "   #                     #   ",
    "---+---   ---------   ---+---",
    "|.?..)+###+..,..D.+###+...%.|",
    "-------   ---------   -------",
)
_NAME = (
    "█▀▀▀ ▀█▀ ▀▄ ▄▀   █▀▀▄ ▄▀▀▄ ▄▀▀▄ █▄ ▄█ █▀▀▀",
    "▀▀▀█  █   ▄▀▄    █▀█  █  █ █  █ █ ▀ █ ▀▀▀█",
    "▀▀▀▀ ▀▀▀ ▀   ▀   ▀  ▀  ▀▀   ▀▀  ▀   ▀ ▀▀▀▀",
)
_PLAIN_NAME = ("", "S I X   R O O M S")
_MOTTO = "A roguelike whose levels are lines of text"
_STYLES = {
    "@": BOLD,
    "D": Style(Colour.RED, bold=True),
    "%": Style(Colour.GREEN, bold=True),
    ";": Style(Colour.GREEN),
    "~": Style(Colour.BLUE),
    ")": Style(Colour.CYAN),
    **dict.fromkeys("*,+", Style(Colour.YELLOW)),
    **dict.fromkeys("!?", Style(Colour.MAGENTA)),
    **dict.fromkeys(".#", DIM),
}
_NAME_COL = len(_ROOMS[0]) + 6

ROWS, COLS = len(_ROOMS), _NAME_COL + len(_NAME[0])


def draw(frame: Frame, has_unicode: bool) -> None:
    for row, line in enumerate(_ROOMS):
        for col, character in enumerate(line, 1):
            frame.put(row, col, character, _STYLES.get(character, PLAIN))
    for row, line in enumerate(_NAME if has_unicode else _PLAIN_NAME, 1):
        frame.put(row, _NAME_COL, line, Style(Colour.YELLOW, bold=True))
    frame.put(len(_NAME) + 2, _NAME_COL, _MOTTO)
