"""The real terminal: draws frames and reads keys. This is the one module that imports curses."""

import codecs
import curses
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from sixrooms.errors import Refusal
from sixrooms.terminal import keys
from sixrooms.terminal.command import discard_output
from sixrooms.terminal.frame import Colour, Frame, Line, Style
from sixrooms.terminal.keys import Key
from sixrooms.terminal.signals import noting_signals
from sixrooms.terminal.text import wrapped

MIN_ROWS = 12
MIN_COLS = 40

_HUNG_UP = 129
_CTRL_C = "\x03"
_CTRL_L = "\x0c"
_NOTHING = -1
_SEQUENCE_MS = 25  # The rest of an escape sequence may lag behind its start.
# With no limit ncurses sleeps through a resize made during Ctrl-Z, and PDCurses through Ctrl-C.
_LONGEST_WAIT_MS = 250 if sys.platform == "win32" else 86_400_000

# Of 8 colours and of 256. The basic blue is unreadable on black, so cyan stands in for it.
_PALETTE = {
    Colour.RED: (curses.COLOR_RED, 160),
    Colour.GREEN: (curses.COLOR_GREEN, 34),
    Colour.YELLOW: (curses.COLOR_YELLOW, 172),
    Colour.BLUE: (curses.COLOR_CYAN, 33),
    Colour.MAGENTA: (curses.COLOR_MAGENTA, 164),
    Colour.CYAN: (curses.COLOR_CYAN, 37),
}


class _Ended(Exception):
    """Leaves the `with open_screen()` block from inside `read_key`."""


class Screen:
    def __init__(self, window: "curses.window", statuses: list[int]) -> None:
        self._window = window
        self._statuses = statuses
        self._coloured = _start_colour()
        self._attributes: dict[Style, int] = {}
        self._drawn: list[Line] = []
        self._size = (0, 0)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._unread = ""
        self.too_small = False
        self.has_unicode = window.encoding.lower().replace("-", "") == "utf8"

    @property
    def exit_status(self) -> int:
        """0, unless a signal or the loss of the terminal ended the game."""
        return self._statuses[0] if self._statuses else 0

    def draw(self, view: Callable[[int, int], Frame]) -> None:
        """Shows `view(rows, cols)`, or what size is needed if the window is too small."""
        window = self._window
        rows, cols = size = window.getmaxyx()
        if size != self._size:
            self._size, self._drawn = size, [()] * rows
            self.too_small = rows < MIN_ROWS or cols < MIN_COLS
            window.clear()
        lines = (_size_notice if self.too_small else view)(rows, cols).lines
        drawn, self._drawn = self._drawn, lines[:]
        for row, line in enumerate(lines):
            if line is not drawn[row] and line != drawn[row]:
                self._draw_line(row, line)
        window.refresh()

    def read_key(self, timeout: float | None = None) -> Key | None:
        """The next key. None means draw again: the time ran out, or the window changed.

        A signal or a lost terminal leaves the `with open_screen()` block from here.
        """
        if self._statuses:
            raise _Ended
        code: str | int = _NOTHING
        if timeout is None:  # Curses tells of an earlier resize only when a wait ends.
            self._window.timeout(0)
            code = self._next_code()
        if code == _NOTHING and not self._statuses:
            wait = _LONGEST_WAIT_MS if timeout is None else max(round(timeout * 1000), 0)
            self._window.timeout(wait)
            code = self._next_code()
        key = self._key_from(code)
        if key is None and not os.isatty(0):
            self._statuses.append(_HUNG_UP)
        if self._statuses or (self.too_small and key in keys.QUIT_KEYS):
            raise _Ended
        return None if self.too_small else key

    def _draw_line(self, row: int, line: Line) -> None:
        """Rewrites the line; curses sends the terminal only the cells that differ."""
        window, attributes = self._window, self._attributes
        window.move(row, 0)
        window.clrtoeol()
        for col, text, style in line:
            if style not in attributes:
                attributes[style] = _attribute(style, self._coloured)
            if not self.has_unicode:
                text = text.encode("ascii", "replace").decode()
            try:
                window.addstr(row, col, text, attributes[style])
            except curses.error:
                continue  # Writing the last cell of the screen works, and then raises.

    def _key_from(self, code: str | int) -> Key | None:
        if code == "\x1b":
            return self._after_escape()
        if code in (curses.KEY_RESIZE, _CTRL_L):
            self._size = (0, 0)
            return None
        if code == _CTRL_C:  # PDCurses hands it over as a key.
            self._statuses.append(130)
        if isinstance(code, int):
            return keys.from_curses_name(curses.keyname(code).decode()) if code >= 0 else None
        return keys.from_character(code)

    def _after_escape(self) -> Key:
        """Reads an unlisted escape sequence whole, lest its letters be taken for commands."""
        self._window.timeout(0)
        code = self._next_code()
        if code not in ("[", "O"):
            if isinstance(code, str):
                self._unread = code + self._unread
            elif code >= 0:
                curses.ungetch(code)
            return keys.ESCAPE
        self._window.timeout(_SEQUENCE_MS)
        code = self._next_code()
        if code == "[":  # The Linux console's function keys.
            self._next_code()
        while isinstance(code, str) and not "@" <= code <= "~":
            code = self._next_code()
        return keys.from_sequence_end(str(code))

    def _next_code(self) -> str | int:
        """A character, the number of a special key, or `_NOTHING`."""
        if sys.platform == "win32" and not self._unread:
            try:
                return self._window.get_wch()
            except curses.error:
                return _NOTHING
        # Outside a UTF-8 locale, ncurses' get_wch swallows the keys after a non-ASCII one.
        while not self._unread:
            code = self._window.getch()
            if not 0 <= code < 256:
                return code
            self._unread = chr(code) if code < 128 else self._decoder.decode(bytes([code]))
        character, self._unread = self._unread[0], self._unread[1:]
        return character


@contextmanager
def open_screen() -> Iterator[Screen]:
    """Takes over the terminal, and restores it however the block ends.

    Ctrl-C, SIGTERM and a lost terminal end the block quietly; `Screen.exit_status` tells which.
    """
    if not os.isatty(0):
        raise Refusal("playing on the screen needs a terminal")
    with noting_signals() as statuses, _stdout_on_terminal():
        window = _start_curses()
        try:
            curses.noecho()
            curses.cbreak()
            window.keypad(True)
            window.leaveok(True)
            with suppress(curses.error):
                curses.curs_set(0)
            yield Screen(window, statuses)
        except _Ended:
            pass
        except curses.error:
            if os.isatty(0):
                raise
            statuses.append(_HUNG_UP)
        finally:
            with suppress(curses.error):
                _end_curses(window)


if sys.platform == "win32":
    from sixrooms.terminal.windows import stdout_on_console as _stdout_on_terminal
else:

    @contextmanager
    def _stdout_on_terminal() -> Iterator[None]:
        """Curses draws on stdout, so a redirected stdout is set aside until the game is over."""
        on_terminal = [descriptor for descriptor in (1, 2) if os.isatty(descriptor)]
        stdout = os.dup(1)
        if 1 not in on_terminal:
            os.dup2(2 if on_terminal else os.open(os.ttyname(0), os.O_WRONLY), 1)
        try:
            yield
        finally:
            os.dup2(stdout, 1)
            os.close(stdout)
            for descriptor in on_terminal:
                if not os.isatty(descriptor):  # The terminal is gone.
                    discard_output(descriptor)


def _end_curses(window: "curses.window") -> None:
    # Without a second screen to leave, what is printed next would land in the middle of the map.
    if sys.platform == "win32":
        window.leaveok(False)
        window.erase()
        window.refresh()
    curses.endwin()


def _start_curses() -> "curses.window":
    os.environ.setdefault("ESCDELAY", "25")
    for name in ("LINES", "COLUMNS"):  # Curses would trust these over the real, changing size.
        os.environ.pop(name, None)
    if sys.platform != "win32" and not _can_move_cursor():
        term = os.environ.get("TERM")
        cause = f"TERM={term} is not a terminal that we can draw on" if term else "TERM is not set"
        raise Refusal(f"{cause}; try TERM=xterm-256color")
    return curses.initscr()


def _can_move_cursor() -> bool:
    try:
        curses.setupterm()
    except curses.error:
        return False
    return bool(curses.tigetstr("cup"))


def _start_colour() -> bool:
    if os.environ.get("NO_COLOR") or not curses.has_colors():
        return False
    try:
        curses.start_color()
        curses.use_default_colors()
        for colour, (basic, rich) in _PALETTE.items():
            curses.init_pair(colour, rich if curses.COLORS == 256 else basic, -1)
    except (curses.error, ValueError):
        return False
    return True


def _attribute(style: Style, coloured: bool) -> int:
    return (
        (curses.color_pair(style.colour) if coloured else 0)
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
