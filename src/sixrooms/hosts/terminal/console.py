"""What `Terminal` asks of each system's console, and how curses is started on all of them."""

import curses
from contextlib import suppress
from typing import Protocol

from sixrooms.app.frame import Colour
from sixrooms.app.keys import Key
from sixrooms.hosts.terminal.palette import Abilities

_BASIC_COLOURS = {
    Colour.RED: curses.COLOR_RED,
    Colour.GREEN: curses.COLOR_GREEN,
    Colour.YELLOW: curses.COLOR_YELLOW,
    Colour.BLUE: curses.COLOR_CYAN,  # The basic blue is unreadable on black.
    Colour.MAGENTA: curses.COLOR_MAGENTA,
    Colour.CYAN: curses.COLOR_CYAN,
}


class Console(Protocol):
    window: "curses.window"
    abilities: Abilities
    has_unicode: bool

    @property
    def tells_releases(self) -> bool: ...

    def ask_for_releases(self, wanted: bool) -> None: ...

    def size(self) -> tuple[int, int]: ...

    def drawable(self, text: str) -> str:
        """Text that is not all ASCII, with a stand-in for each column that cannot be shown."""

    def read(self, seconds: float | None) -> list[Key]:
        """What comes within this time, if anything. Raises EOFError if the terminal is gone."""


def start_curses() -> "curses.window":
    window = curses.initscr()
    with suppress(curses.error):  # The terminal is gone already, or its cursor cannot be hidden.
        curses.noecho()
        curses.cbreak()
        curses.curs_set(0)
    return window


def start_colour() -> Abilities:
    colours, pairs = 0, 0
    with suppress(curses.error):  # It has no colours, or no way to keep its own background.
        if curses.has_colors():
            curses.start_color()
            curses.use_default_colors()
            colours, pairs = curses.COLORS, curses.COLOR_PAIRS
    return Abilities(colours, pairs, bool(curses.termattrs() & curses.A_DIM), _BASIC_COLOURS)
