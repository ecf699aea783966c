"""A program on the terminal layer. Each key turns a page of colours, of which one row stays."""

import sys

from sixrooms.app.frame import Colour, Frame, Style
from sixrooms.app.glyphs import STAND_INS
from sixrooms.hosts.terminal.terminal import open_terminal

SWATCHES = int(sys.argv[1])
page = 0


def view(rows, cols):
    frame = Frame(rows, cols)
    frame.put(0, 0, "@", Style(Colour.RED, reverse=True, ink=231, paper=17))
    frame.put(0, 1, "b", Style(Colour.GREEN, bold=True, ink=208))
    frame.put(1, 0, "█░▀▄▲►♥3≈†×·╭─╮")
    frame.put(2, 0, "".join(STAND_INS))
    for number in range(SWATCHES):
        ink, paper = 16 + number % 200, 232 + page + number // 200
        frame.put(3 + number // cols, number % cols, "x", Style(ink=ink, paper=paper))
    frame.put(rows - 1, 0, f"page {page}, wcwidth {'wcwidth' in sys.modules}")
    return frame


with open_terminal() as screen:
    while True:
        screen.draw(view)
        page += bool(screen.read_key())
