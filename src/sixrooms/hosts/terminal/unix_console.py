"""A Unix terminal: curses draws on it, and its keys are read and decoded here."""

import curses
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sixrooms.app import keys
from sixrooms.app.keys import Key
from sixrooms.app.text import in_ascii
from sixrooms.errors import Refusal
from sixrooms.hosts.terminal import unix
from sixrooms.hosts.terminal.console import Console, start_colour, start_curses
from sixrooms.hosts.terminal.decoder import Decoder

assert sys.platform != "win32"  # So that a type checker passes over the rest there.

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
        self.window = start_curses()
        self.abilities = start_colour()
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
def open_console(statuses: list[int]) -> Iterator[Console]:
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
