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
    r" ___ _       ___                   ",
    r"/ __(_)_ __ | _ \___  ___ _ __  ___",
    r"\__ \ \ \ / |   / _ \/ _ \ '  \(_-<",
    r"|___/_/_\_\ |_|_\___/\___/_|_|_/__/",
)
_MOTTO = "Every level is six lines of text."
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
_NAME_COL = len(_ROOMS[0]) + 7

ROWS, COLS = len(_ROOMS), _NAME_COL + len(_NAME[0])


def draw(frame: Frame) -> None:
    for row, line in enumerate(_ROOMS):
        for col, character in enumerate(line, 1):
            frame.put(row, col, character, _STYLES.get(character, PLAIN))
    for row, line in enumerate(_NAME):
        frame.put(row, _NAME_COL, line, Style(Colour.YELLOW, bold=True))
    frame.put(len(_NAME) + 1, _NAME_COL, _MOTTO)
