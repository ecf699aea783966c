"""The real terminal: draws frames and reads keys."""

import curses
import os
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from sixrooms.app import keys
from sixrooms.app.frame import Frame, Line, Style
from sixrooms.app.keys import Key
from sixrooms.app.text import wrapped
from sixrooms.hosts.signals import noting_signals
from sixrooms.hosts.terminal.console import Console
from sixrooms.hosts.terminal.palette import Palette

if sys.platform == "win32":
    from sixrooms.hosts.terminal.windows_console import open_console
else:
    from sixrooms.hosts.terminal.unix_console import open_console

MIN_ROWS = 12
MIN_COLS = 40

_HUNG_UP = 129


class _Ended(Exception):
    """Leaves the `with open_terminal()` block from inside `read_key`."""


class Terminal:
    def __init__(self, console: Console, statuses: list[int]) -> None:
        self._console = console
        self._window = console.window
        self._statuses = statuses
        self._palette = Palette(console.abilities, not os.environ.get("NO_COLOR"), curses.init_pair)
        self._attributes: dict[Style, int] = {}
        self._drawn: list[Line] = []
        self._size = (0, 0)
        self._waiting: deque[Key] = deque()
        self._cursor_shown = False
        self.show_cursor = False  # Hidden or not, it is put where the frame says.
        self.too_small = False
        self.has_unicode = console.has_unicode

    @property
    def exit_status(self) -> int:
        """0, unless a signal or the loss of the terminal ended the game."""
        return self._statuses[0] if self._statuses else 0

    @property
    def tells_releases(self) -> bool:
        """Whether keys that are let go will be read. A terminal takes a moment to say so."""
        return self._console.tells_releases

    def ask_for_releases(self, wanted: bool) -> None:
        """While they are wanted, a terminal that can will tell when a key is let go."""
        self._console.ask_for_releases(wanted)

    def draw(self, view: Callable[[int, int], Frame]) -> None:
        """Shows `view(rows, cols)`, or what size is needed if the window is too small."""
        window = self._window
        rows, cols = size = self._console.size()
        if size != self._size:
            self._size, self._drawn = size, [()] * rows
            self.too_small = rows < MIN_ROWS or cols < MIN_COLS
            window.clear()
        frame = (_size_notice if self.too_small else view)(rows, cols)
        lines = frame.lines
        drawn, self._drawn = self._drawn, lines[:]
        for row, line in enumerate(lines):
            if line is not drawn[row] and line != drawn[row]:
                self._draw_line(row, line)
        if self._palette.ran_out:  # Nothing has been sent yet, so no wrong colour is ever seen.
            self._palette.start_afresh()
            self._attributes.clear()
            for row, line in enumerate(lines):
                self._draw_line(row, line)
        self._place_cursor(frame.cursor)
        window.refresh()

    def read_key(self, timeout: float | None = None) -> Key | None:
        """The next key. None means draw again: the time ran out, or the window changed.

        A signal or a lost terminal leaves the `with open_terminal()` block from here.
        """
        if not (self._waiting or self._statuses):
            try:
                self._waiting += self._console.read(None if timeout is None else max(timeout, 0))
            except EOFError:
                self._statuses.append(_HUNG_UP)
        key = self._waiting.popleft() if self._waiting else None
        if self._statuses or (self.too_small and key in keys.QUIT_KEYS):
            raise _Ended
        if key == keys.REDRAW:
            self._size = (0, 0)
        return None if self.too_small or key == keys.REDRAW else key

    def _place_cursor(self, cell: tuple[int, int] | None) -> None:
        self._window.leaveok(cell is None)
        with suppress(curses.error):  # The cell is off the screen, or the cursor cannot be hidden.
            if cell:
                self._window.move(*cell)
            if (shown := self.show_cursor and cell is not None) != self._cursor_shown:
                self._cursor_shown = shown
                curses.curs_set(shown)

    def _draw_line(self, row: int, line: Line) -> None:
        """Rewrites the line; curses sends the terminal only the cells that differ."""
        window, attributes = self._window, self._attributes
        window.move(row, 0)
        window.clrtoeol()
        for col, text, style in line:
            if style not in attributes:
                attributes[style] = _attribute(*self._palette.look(style))
            if not text.isascii():
                text = self._console.drawable(text)
            try:
                window.addstr(row, col, text, attributes[style])
            except curses.error:
                continue  # Writing the last cell of the screen works, and then raises.


@contextmanager
def open_terminal() -> Iterator[Terminal]:
    """Takes over the terminal, and restores it however the block ends.

    An ending signal or a lost terminal ends the block quietly; `Terminal.exit_status` tells which.
    """
    for name in ("LINES", "COLUMNS"):  # Curses would trust these over the real, changing size.
        os.environ.pop(name, None)
    with noting_signals() as statuses, open_console(statuses) as console:
        try:
            yield Terminal(console, statuses)
        except _Ended:
            pass
        except curses.error:
            if os.isatty(0):
                raise
            statuses.append(_HUNG_UP)


def _attribute(pair: int, style: Style) -> int:
    return (
        (curses.color_pair(pair) if pair else 0)
        | (curses.A_BOLD if style.bold else 0)
        | (curses.A_DIM if style.dim else 0)
        | (curses.A_REVERSE if style.reverse else 0)
        | (curses.A_UNDERLINE if style.underline else 0)
    )


def _size_notice(rows: int, cols: int) -> Frame:
    frame = Frame(rows, cols)
    notice = f"Need {MIN_COLS}x{MIN_ROWS}; this window is {cols}x{rows}. Enlarge it, or q to quit."
    for row, line in enumerate(wrapped(notice, cols)):
        # In a window one column wide, ncurses sends garbage for the screen's last cell.
        frame.put(row, 0, line[: cols - 1] if row == rows - 1 else line)
    return frame
