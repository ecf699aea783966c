"""A program on the terminal layer that shows what it is given: the size, and every key."""

import curses
import os
import sys

from sixrooms.app.frame import Colour, Frame, Style
from sixrooms.hosts.terminal import unix
from sixrooms.hosts.terminal.terminal import open_terminal

keys = []


def view(rows, cols):
    frame = Frame(rows, cols)
    frame.put(0, 0, f"size {cols}x{rows}, Esc delay {curses.get_escdelay()}.")
    frame.put(1, 0, f"keys: {' '.join(keys)}")
    for colour in Colour:
        frame.put(2, colour, "#", Style(colour))
    frame.put(rows - 1, 0, "=" * (cols - 1) + "$ and beyond")
    return frame


def draw_and_be_busy_until_resized(screen):
    size = os.get_terminal_size()
    screen.draw(view)
    while os.get_terminal_size() == size:
        os.sched_yield()


if "--patient" in sys.argv:  # On a busy machine, a test may be slow to answer as the terminal.
    unix._LONGEST_ROUND_TRIP = 30

with open_terminal() as screen:
    screen.ask_for_releases("--releases" in sys.argv)
    if "--busy" in sys.argv:
        draw_and_be_busy_until_resized(screen)
        screen.read_key()
    while "q" not in keys:
        screen.draw(view)
        if key := screen.read_key():
            keys.append(key)
