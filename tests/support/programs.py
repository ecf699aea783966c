"""The programs of bin/, run on piped keys or in a pty."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import chdir, contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryFile
from textwrap import dedent
from types import SimpleNamespace
from unittest.mock import patch

import pyte

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 120  # Seconds until a program is taken to hang. A busy machine needs up to 30.
BYTES_A_READ = 65536  # With 1, a test that could look at half a frame always does.
LEAVE_SCREEN = b"\x1b[?1049l"
ASK_ABOUT_WHEEL = b"\x1b[?1007$p"

_STOPPED_CLOCK = SimpleNamespace(monotonic=lambda: 0)  # Or a busy machine could cut a proof short.


def command(name, *args):
    return [str(ROOT / "bin" / name), *map(str, args)]


def environment(changes=None):
    """TERM=screen keeps to the control codes that pyte knows. None unsets a variable."""
    usual = {"TERM": "screen", "LC_ALL": "C.UTF-8", "NO_COLOR": None, "ESCDELAY": None}
    merged = {**os.environ, **usual, **(changes or {})}
    return {name: value for name, value in merged.items() if value is not None}


def run(name, *args, keys="", cwd=os.curdir):
    """In this process, since a new one spends a quarter of a second on its imports."""
    main, argv = import_module(f"sixrooms.cli.{name}").main, [name, *map(str, args)]
    with (
        _standard_stream(0, "stdin", keys),
        _standard_stream(1, "stdout") as stdout,
        _standard_stream(2, "stderr") as stderr,
        patch.object(sys, "argv", argv),
        patch("sixrooms.cli.proving.time", _STOPPED_CLOCK),
        chdir(cwd),
    ):
        done = subprocess.CompletedProcess(argv, main(), _all_of(stdout), _all_of(stderr))
    return _without_a_bug(done)


def run_apart(name, *args, keys="", env=None):
    """In a process of its own, which has imported nothing yet."""
    done = subprocess.run(
        command(name, *args),
        input=keys,
        capture_output=True,
        encoding="utf-8",
        env=environment(env),
        timeout=PATIENCE,
    )
    return _without_a_bug(done)


@contextmanager
def _standard_stream(descriptor, name, text=""):
    usual = os.dup(descriptor)
    with TemporaryFile("w+", encoding="utf-8") as file, patch.object(sys, name, file):
        file.write(text)
        file.seek(0)
        os.dup2(file.fileno(), descriptor)
        try:
            yield file
        finally:
            os.dup2(usual, descriptor)
            os.close(usual)


def _all_of(file):
    file.seek(0)
    return file.read()


def _without_a_bug(done):
    assert "Traceback" not in done.stderr
    assert "a bug of ours" not in done.stderr
    return done


def _take_as_the_controlling_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Watched:
    """What shows a `text`, which changes while a test waits in `_let_it_run`."""

    def wait_for(self, text):
        return self.wait_until(lambda: text in self.text)

    def wait_until(self, condition):
        give_up, is_running = time.monotonic() + PATIENCE, True
        while not condition():
            assert is_running, f"the program has ended; the screen shows:\n{self.text}"
            assert time.monotonic() < give_up, f"waited in vain; the screen shows:\n{self.text}"
            is_running = self._let_it_run(0.02)
        return self

    def _let_it_run(self, seconds):
        """False if nothing more can come."""
        raise NotImplementedError


class Terminal(Watched):
    """A program in a pty, and the screen that a person would see. Use it in a `with`."""

    def __init__(self, argv, rows=24, cols=80, env=None, stdout=None, controlling=True):
        self._master, self._tty = os.openpty()
        self.screen = pyte.Screen(cols, rows)
        self._stream = pyte.ByteStream(self.screen)
        self._rows = {}
        self.output = b""
        self.wheel_mode = 1  # What it answers about mode 1007: 1 is on, 2 is off, None is silence.
        self.resize(rows, cols)
        self._modes = termios.tcgetattr(self._tty)
        self.process = subprocess.Popen(
            argv,
            stdin=self._tty,
            stdout=stdout or self._tty,
            stderr=self._tty,
            env=environment(env),
            start_new_session=True,
            preexec_fn=_take_as_the_controlling_terminal if controlling else None,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self._tty)

    @property
    def text(self):
        """Only changed rows are read again: a test asks fifty times a second, and pyte is slow."""
        screen = self.screen
        while screen.dirty:
            cells = screen.buffer[row := screen.dirty.pop()]
            self._rows[row] = "".join(cells[col].data for col in range(screen.columns)).rstrip()
        return "\n".join(self._rows[row] for row in range(screen.lines))

    def cell_by_cursor(self, down=0, right=0):
        cursor = self.screen.cursor
        return self.screen.buffer[cursor.y + down][cursor.x + right]

    def wait_for_cursor_on(self, glyph):
        """Rows are drawn downward, and the cursor is placed last of all."""
        return self.wait_until(lambda: self.cell_by_cursor().data == glyph)

    @property
    def printed(self):
        """What the program wrote after it gave the screen back."""
        return self.output.rpartition(LEAVE_SCREEN)[2].decode().replace("\r\n", "\n")

    def press(self, keys):
        os.write(self._master, keys if isinstance(keys, bytes) else keys.encode())
        return self

    def resize(self, rows, cols):
        self.screen.resize(rows, cols)
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, cols, 0, 0))
        return self

    def hang_up(self):
        if self._master is not None:
            os.close(self._master)
            self._master = None

    def exit_status(self):
        """Waits for the end, and checks that the terminal is as it was found."""
        self.wait_until(lambda: self.process.poll() is not None)
        while self._read(0):
            pass
        assert b"Traceback" not in self.output
        assert termios.tcgetattr(self._tty) == self._modes
        return self.process.returncode

    def _let_it_run(self, seconds):
        is_running = self.process.poll() is None
        return self._read(seconds) or is_running

    def _read(self, seconds):
        if not select.select([self._master], [], [], seconds)[0]:
            return False
        data = os.read(self._master, BYTES_A_READ)
        self.output += data
        self._stream.feed(data)
        is_listening = not termios.tcgetattr(self._tty)[3] & termios.ECHO
        is_asked = ASK_ABOUT_WHEEL in self.output[1 - len(ASK_ABOUT_WHEEL) - len(data) :]
        if is_asked and self.wheel_mode is not None and is_listening:
            self.press(f"\x1b[?1007;{self.wheel_mode}$y")
        return True


def altered(name, change, *args):
    """Like `command`, but the Python statements in `change` run first."""
    start = f"from sixrooms.cli.{name} import main\nraise SystemExit(main())"
    return [sys.executable, "-c", f"{dedent(change)}\n{start}", *map(str, args)]
