"""The real terminal: draws frames and reads keys. This is the one module that imports curses."""

import curses
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from sixrooms.app import keys
from sixrooms.app.frame import Colour, Frame, Line, Style
from sixrooms.app.keys import Key
from sixrooms.app.text import in_ascii, wrapped
from sixrooms.errors import Refusal
from sixrooms.hosts.signals import noting_signals
from sixrooms.hosts.terminal.palette import Abilities, Palette

MIN_ROWS = 12
MIN_COLS = 40

_HUNG_UP = 129

_BASIC_COLOURS = {
    Colour.RED: curses.COLOR_RED,
    Colour.GREEN: curses.COLOR_GREEN,
    Colour.YELLOW: curses.COLOR_YELLOW,
    Colour.BLUE: curses.COLOR_CYAN,  # The basic blue is unreadable on black.
    Colour.MAGENTA: curses.COLOR_MAGENTA,
    Colour.CYAN: curses.COLOR_CYAN,
}


class _Ended(Exception):
    """Leaves the `with open_terminal()` block from inside `read_key`."""


class _Console(Protocol):
    """What differs between systems."""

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


class Terminal:
    def __init__(self, console: _Console, statuses: list[int]) -> None:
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
    if not os.isatty(0):
        raise Refusal("playing on the screen needs a terminal")
    for name in ("LINES", "COLUMNS"):  # Curses would trust these over the real, changing size.
        os.environ.pop(name, None)
    with noting_signals() as statuses, _open_console(statuses) as console:
        try:
            yield Terminal(console, statuses)
        except _Ended:
            pass
        except curses.error:
            if os.isatty(0):
                raise
            statuses.append(_HUNG_UP)


def _start_curses() -> "curses.window":
    window = curses.initscr()
    with suppress(curses.error):  # The terminal is gone already, or its cursor cannot be hidden.
        curses.noecho()
        curses.cbreak()
        curses.curs_set(0)
    return window


if sys.platform == "win32":
    from sixrooms.hosts.terminal import windows

    _LONGEST_WAIT = 0.25  # PDCurses sleeps through Ctrl-C.

    class _WindowsConsole:
        tells_releases = False
        has_unicode = True  # PDCurses writes wide characters, whatever the code page.

        def __init__(self, statuses: list[int]) -> None:
            self._statuses = statuses
            self.window = _start_curses()
            can = _start_colour()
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
                return [keys.from_curses_name(curses.keyname(code).decode())]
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
    def _open_console(statuses: list[int]) -> Iterator[_Console]:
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

else:
    from sixrooms.hosts.terminal import unix
    from sixrooms.hosts.terminal.decoder import Decoder

    _BY_CAPABILITY = {
        **dict(zip(("kcuu1", "kcub1", "kcud1", "kcuf1"), keys.ARROWS, strict=True)),
        **dict(zip(("kUP", "kLFT", "kDN", "kRIT"), keys.SHIFTED, strict=True)),
    }

    class _UnixConsole:
        def __init__(self, line: unix.Line, statuses: list[int]) -> None:
            self._line = line
            self._statuses = statuses
            has_modes = _capability("cup").startswith("\x1b[")
            self._is_taken = False
            own_keys = {_capability(name): key for name, key in _BY_CAPABILITY.items()}
            os.environ.setdefault("ESCDELAY", "25")
            self.window = _start_curses()
            self.abilities = _start_colour()
            self.has_unicode = self.window.encoding.lower().replace("-", "") == "utf8"
            self._decoder = Decoder(curses.get_escdelay() / 1000, own_keys)
            self._mouse = unix.MouseGuard(line, self._decoder) if has_modes else None
            self._releases: unix.KeyReleases | None = None
            unix.set_line_modes()
            with suppress(curses.error):
                curses.def_prog_mode()
            self._take()

        @property
        def tells_releases(self) -> bool:
            return self._releases is not None and self._releases.reports.tells_releases

        def ask_for_releases(self, wanted: bool) -> None:
            if wanted and self._mouse and not self._releases:
                self._releases = unix.KeyReleases(self._line, self._decoder)
                self._releases.ask()
            elif self._releases and not wanted:
                self._releases.close()
                self._releases = None

        def size(self) -> tuple[int, int]:
            with suppress(OSError):
                cols, rows = os.get_terminal_size(1)
                if rows and cols and (rows, cols) != self.window.getmaxyx():
                    curses.resize_term(rows, cols)
            return self.window.getmaxyx()

        def drawable(self, text: str) -> str:
            return text if self.has_unicode else in_ascii(text)

        def read(self, seconds: float | None) -> list[Key]:
            line, decoder = self._line, self._decoder
            if decoder.deadline is not None:
                patience = max(decoder.deadline - time.monotonic(), 0)
                seconds = patience if seconds is None else min(seconds, patience)
            found = decoder.feed(line.read(seconds), time.monotonic())
            if self._releases:
                found = self._releases.attend_to(found)
            if line.should_suspend:
                self.give_back()
                line.suspend()
            if (line.was_continued or not self._is_taken) and not self._statuses:
                line.was_continued = False
                self._take()
                found.append(keys.REDRAW)
            return found

        def give_back(self) -> None:
            if self._is_taken:
                self._is_taken = False
                if self._mouse:
                    self._mouse.turn_off()
                if self._releases:
                    self._releases.turn_off()
                with suppress(curses.error):
                    if not _capability("rmcup"):  # Or what is printed next lands on the hints.
                        self.window.erase()
                        self.window.refresh()
                    curses.endwin()

        def _take(self) -> None:
            self._is_taken = True
            with suppress(curses.error):
                curses.reset_prog_mode()
                if curses.isendwin():  # A terminal may print a question's end: not by the prompt.
                    self.window.refresh()
            if self._mouse:
                self._mouse.turn_on()
            if self._releases:
                self._releases.ask()

    @contextmanager
    def _open_console(statuses: list[int]) -> Iterator[_Console]:
        with unix.open_line() as line:
            _check_terminal()
            console = _UnixConsole(line, statuses)
            try:
                yield console
            finally:
                console.give_back()

    def _check_terminal() -> None:
        with suppress(curses.error):
            curses.setupterm()
            if _capability("cup"):
                return
        term = os.environ.get("TERM")
        cause = f"TERM={term} is not a terminal that we can draw on" if term else "TERM is not set"
        raise Refusal(f"{cause}; try TERM=xterm-256color")

    def _capability(name: str) -> str:
        return (curses.tigetstr(name) or b"").decode("latin-1")


def _start_colour() -> Abilities:
    colours, pairs = 0, 0
    with suppress(curses.error):  # It has no colours, or no way to keep its own background.
        if curses.has_colors():
            curses.start_color()
            curses.use_default_colors()
            colours, pairs = curses.COLORS, curses.COLOR_PAIRS
    return Abilities(colours, pairs, bool(curses.termattrs() & curses.A_DIM), _BASIC_COLOURS)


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
