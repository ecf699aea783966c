"""What a Unix terminal needs that curses does not see to."""

import os
import select
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sixrooms.terminal.command import discard_output
from sixrooms.terminal.signals import handling

# Pastes are marked as such (2004), and the wheel sends no arrow keys (1007).
_OUR_MODES = b"\x1b[?2004h\x1b[?1007l"
_USUAL_MODES = b"\x1b[?2004l\x1b[?1007h"

if sys.platform != "win32":
    import termios

    class Line:
        """The line from the terminal. Any signal that is handled ends a wait on it."""

        def __init__(self, alarm: int) -> None:
            self.should_suspend = False
            self.was_continued = False
            self._alarm = alarm

        def read(self, seconds: float | None) -> bytes:
            """What has arrived, if anything. Raises EOFError if the terminal is gone."""
            ready, _, _ = select.select([0, self._alarm], [], [], seconds)
            if self._alarm in ready:
                os.read(self._alarm, 256)
            if 0 not in ready:
                return b""
            with suppress(OSError):
                if data := os.read(0, 65536):
                    return data
            if not os.isatty(0):
                raise EOFError
            return b""  # Ctrl-C and Ctrl-Z throw away what was waiting.

        def note(self, number: int) -> None:
            self.should_suspend |= number == signal.SIGTSTP
            self.was_continued |= number == signal.SIGCONT

        def suspend(self) -> None:
            """Returns after `fg`."""
            self.should_suspend = False
            handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, handler)

    @contextmanager
    def open_line() -> Iterator[Line]:
        """Comes before curses starts, which then leaves these signals to us."""
        alarm, bell = os.pipe()
        os.set_blocking(bell, False)
        line = Line(alarm)
        earlier = signal.set_wakeup_fd(bell, warn_on_full_buffer=False)
        try:
            with handling(("SIGTSTP", "SIGCONT", "SIGWINCH"), line.note), _stdout_on_terminal():
                yield line
        finally:
            signal.set_wakeup_fd(earlier)
            os.close(alarm)
            os.close(bell)

    def pass_on_control_keys() -> None:
        """Ctrl-S would freeze the screen, and on some systems Ctrl-O, Ctrl-V and Ctrl-Y do harm."""
        with suppress(termios.error):
            modes = termios.tcgetattr(0)
            modes[0] &= ~termios.IXON
            modes[3] &= ~termios.IEXTEN
            termios.tcsetattr(0, termios.TCSANOW, modes)

    def guard_against_the_mouse(on: bool) -> None:
        with suppress(OSError):
            os.write(1, _OUR_MODES if on else _USUAL_MODES)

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
