"""The console of Windows, on PDCurses."""

import curses
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sixrooms.app import keys
from sixrooms.app.keys import Key
from sixrooms.hosts.terminal import windows
from sixrooms.hosts.terminal.console import Console, start_colour, start_curses

assert sys.platform == "win32"  # So that a type checker passes over the rest elsewhere.

_LONGEST_WAIT = 0.25  # PDCurses sleeps through Ctrl-C.


class _WindowsConsole:
    tells_releases = False
    has_unicode = True  # PDCurses writes wide characters, whatever the code page.

    def __init__(self, statuses: list[int]) -> None:
        self._statuses = statuses
        self.window = start_curses()
        can = start_colour()
        colours = can.colours if windows.obeys_escapes() else min(can.colours, 16)
        self.abilities = can._replace(colours=colours, bold_brightens=True)
        self.window.keypad(True)
        self.window.nodelay(True)
        self._keyboard = windows.Keyboard()
        self._may_hold_more = False  # PDCurses keeps a key's repeats to itself.

    def ask_for_releases(self, wanted: bool) -> None:
        """PDCurses tells none."""

    def drawable(self, text: str) -> str:
        return windows.one_cell_each(text)

    def size(self) -> tuple[int, int]:
        return self.window.getmaxyx()

    def read(self, seconds: float | None) -> list[Key]:
        seconds = _LONGEST_WAIT if seconds is None else seconds
        code = self._next_code(0) if self._may_hold_more else None
        code = self._next_code(seconds) if code is None else code
        self._may_hold_more = code is not None
        if code is None:
            return []
        if isinstance(code, int):
            return [windows.key_named(curses.keyname(code).decode())]
        if code == "\x03":  # Ctrl-C can arrive as a key.
            self._statuses.append(130)
        if code in keys.NUMBER_PAD and self._keyboard.shifted_arrow:
            return [self._keyboard.shifted_arrow]
        return [keys.from_character(code)]

    def _next_code(self, seconds: float) -> int | str | None:
        give_up = time.monotonic() + seconds
        while True:  # A key that is let go ends a wait too.
            self._keyboard.wait(max(give_up - time.monotonic(), 0))
            with suppress(curses.error):
                return self.window.get_wch()
            if time.monotonic() >= give_up:
                return None


@contextmanager
def open_console(statuses: list[int]) -> Iterator[Console]:
    with windows.stdout_on_console():
        console = _WindowsConsole(statuses)
        try:
            yield console
        finally:
            # With no second screen to leave, what is printed next would land on the map.
            console.window.leaveok(False)
            console.window.erase()
            console.window.refresh()
            curses.endwin()
