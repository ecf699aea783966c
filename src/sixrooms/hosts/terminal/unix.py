"""What a Unix terminal needs that curses does not see to."""

import os
import re
import select
import signal
import sys
import termios
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from sixrooms.app.keys import Key
from sixrooms.hosts.signals import handling
from sixrooms.hosts.streams import discard_output
from sixrooms.hosts.terminal import kitty
from sixrooms.hosts.terminal.decoder import Decoder

assert sys.platform != "win32"  # So that a type checker passes over the rest there.

# Pastes are marked as such (2004), and the wheel sends no arrow keys (1007).
_OUR_MODES = b"\x1b[?2004h\x1b[?1007l"
_UNMARK_PASTES = b"\x1b[?2004l"
_WHEEL_SENDS_ARROWS = b"\x1b[?1007h"
_ASK_ABOUT_WHEEL = b"\x1b[?1007$p"
_ANSWER_ABOUT_WHEEL = r"\x1b\[\?1007;(\d)\$y"
_WAS_ON = "1"
_LONGEST_ROUND_TRIP = 0.5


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
        return b""

    def skip_to(self, pattern: str, give_up: float) -> re.Match[str] | None:
        """Drops what arrives up to an answer, which would otherwise land in the shell."""
        heard = ""
        with suppress(EOFError):
            while (patience := give_up - time.monotonic()) > 0:
                heard += self.read(patience).decode("latin-1")
                if answer := re.search(pattern, heard):
                    return answer
        return None

    def note(self, number: int) -> None:
        self.should_suspend |= number == signal.SIGTSTP
        self.was_continued |= number == signal.SIGCONT

    def suspend(self) -> None:
        """Returns after `fg`."""
        self.should_suspend = False
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)


class MouseGuard:
    """Keeps pastes and the wheel from playing, and leaves the wheel's mode as it was."""

    def __init__(self, line: Line, decoder: Decoder) -> None:
        self._line = line
        self._read_key, decoder.read = decoder.read, self._read
        self._answer: re.Match[str] | None = None
        self._answer_due: float | None = None  # None while the modes are the shell's.

    def turn_on(self) -> None:
        if self._answer_due is None:
            self._answer, self._answer_due = None, time.monotonic() + _LONGEST_ROUND_TRIP
            _send(_ASK_ABOUT_WHEEL)
        _send(_OUR_MODES)

    def turn_off(self) -> None:
        answer = self._answer or self._line.skip_to(_ANSWER_ABOUT_WHEEL, self._answer_due or 0)
        self._answer_due = None
        # Konsole, for one, starts with it on and may not say so.
        was_on = answer is None or answer[1] == _WAS_ON
        _send(_UNMARK_PASTES + _WHEEL_SENDS_ARROWS * was_on)

    def _read(self, sent: str) -> Key | None:
        if len(sent) > 1 and (answer := re.fullmatch(_ANSWER_ABOUT_WHEEL, sent)):
            self._answer = answer
            return None
        return self._read_key(sent)


class KeyReleases:
    """Turns the kitty protocol on once the terminal has said that it has it, and off again."""

    def __init__(self, line: Line, decoder: Decoder) -> None:
        self.reports = kitty.Reports(decoder.read)
        self._decoder, self._usual_read, decoder.read = decoder, decoder.read, self.reports.key
        self._line = line
        self._while_on: ExitStack | None = None

    def ask(self) -> None:
        if not self._while_on:
            _send(kitty.ASK)

    def attend_to(self, found: list[Key]) -> list[Key]:
        """Acts on the terminal's answer and on Ctrl-C and its like. Gives the other keys."""
        if self.reports.was_answered and not self._while_on:
            self._while_on = ExitStack()
            with suppress(OSError):  # No process can be started just now.
                self._while_on.enter_context(_sent_if_killed(kitty.POP))
            # Some have the protocol, but tell no releases.
            _send(kitty.ASK_VERSION + kitty.PUSH + kitty.ASK)
        for key in found:
            if key in kitty.SIGNAL_KEYS:
                _signal_the_job(getattr(signal, kitty.SIGNAL_KEYS[key]))
        return [key for key in found if key not in kitty.SIGNAL_KEYS]

    def turn_off(self) -> None:
        """Reads up to one more answer, or the release of `q` could land in the shell."""
        if not self._while_on:
            return
        _send(kitty.POP + kitty.ASK)
        self._while_on.close()
        self._while_on, self.reports.was_answered = None, False
        self._line.skip_to(kitty.ANSWER, time.monotonic() + _LONGEST_ROUND_TRIP)

    def close(self) -> None:
        self.turn_off()
        self._decoder.read = self._usual_read


@contextmanager
def _sent_if_killed(codes: bytes) -> Iterator[None]:
    """A shell waits on a pipe that closes only if we die, and is out of `kill %1`'s reach."""
    import subprocess  # Late, since most games have no use for it.

    watch = ["/bin/sh", "-c", 'read -r _; printf %s "$0"', codes.decode()]
    with subprocess.Popen(watch, stdin=subprocess.PIPE, start_new_session=True) as watcher:
        try:
            yield
        finally:
            watcher.kill()


def _signal_the_job(number: int) -> None:
    """As the terminal would have: a script that started the game must stop with it."""
    try:
        os.killpg(os.tcgetpgrp(0), number)
    except OSError:
        signal.raise_signal(number)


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


def set_line_modes() -> None:
    """Ctrl-S would freeze the screen, and on some systems Ctrl-O, Ctrl-V and Ctrl-Y do harm.

    A read never waits: Ctrl-C and Ctrl-Z may throw away a key that `select` has just seen.
    """
    with suppress(termios.error):
        modes = termios.tcgetattr(0)
        modes[0] &= ~termios.IXON
        modes[3] &= ~termios.IEXTEN
        modes[6][termios.VMIN] = modes[6][termios.VTIME] = 0
        termios.tcsetattr(0, termios.TCSANOW, modes)


def _send(codes: bytes) -> None:
    with suppress(OSError):
        os.write(1, codes)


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
