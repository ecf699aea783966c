"""First frame, key to paint, bytes a step and memory, each program in an 80x24 pty."""

import os
import re
import select
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
ROUNDS = 15
STEPS = 32

_NETHACK = Path("/usr/lib/games/nethack/nethack-console")
_BARE_PROGRAM = """
import curses
def main(screen, col=5):
    while True:
        screen.addch(5, col, "@")
        key = screen.getch()
        screen.addch(5, col, ".")
        col += 1 if key == ord("d") else -1
curses.wrapper(main)
"""


class Figures(NamedTuple):
    first_frame_ms: float
    key_to_paint_ms: float
    bytes_a_step: float
    megabytes: float


class _Program(NamedTuple):
    argv: list[str]
    keys: str  # Steps that end where they began.
    variables: dict[str, str]
    opening: bytes = b""  # Typed after the first frame, to clear a greeting.


def measure_all() -> dict[str, Figures]:
    """The programs take turns, so that a busy moment slows them alike."""
    with tempfile.TemporaryDirectory() as installed:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
        subprocess.run([*pip, "--target", installed, str(ROOT)], check=True)
        return _measure_in_turn(Path(installed))


def _measure_in_turn(installed: Path) -> dict[str, Figures]:
    programs: dict[str, Callable[[Path], _Program]] = {
        "sixrooms": partial(_ours, installed, [str(ROOT / "assets" / "room.txt")], "da"),
        "home screen": partial(_ours, installed, [], "sw"),
        "bare curses": _bare,
    }
    if _NETHACK.exists():
        programs["nethack-console"] = partial(_nethack, "dog")
        programs["nethack, with no pet"] = partial(_nethack, "none")
    samples: dict[str, list[Figures]] = {name: [] for name in programs}
    for _ in range(ROUNDS):
        for name, program in programs.items():
            with tempfile.TemporaryDirectory() as scratch:
                samples[name].append(_measure(program(Path(scratch))))
    return {name: Figures(*map(median, zip(*runs, strict=True))) for name, runs in samples.items()}


def _ours(installed: Path, arguments: list[str], keys: str, scratch: Path) -> _Program:
    variables = {"SIXROOMS_HOME": "", "XDG_DATA_HOME": str(scratch), "PYTHONPATH": str(installed)}
    return _Program([str(installed / "bin" / "sixrooms"), *arguments], keys, variables)


def _bare(_: Path) -> _Program:
    return _Program([sys.executable, "-c", _BARE_PROGRAM], "da", {})


def _nethack(pet: str, scratch: Path) -> _Program:
    """In a playground of its own. A pet, which a game has by default, moves at each step too."""
    for path in _NETHACK.parent.iterdir():
        (scratch / path.name).symlink_to(path)
    for name in ("perm", "record", "logfile", "xlogfile"):
        (scratch / name).touch()
    (scratch / "save").mkdir()
    options = f"name:bench,role:val,race:hum,gender:fem,align:law,pettype:{pet},!legacy,!news"
    return _Program(
        [str(_NETHACK), "-d", str(scratch)], "lhjk", {"NETHACKOPTIONS": options}, b"    "
    )


def _measure(program: _Program) -> Figures:
    master, tty = os.openpty()
    termios.tcsetwinsize(tty, (24, 80))
    environment = {**os.environ, "TERM": "xterm-256color", **program.variables}
    started = time.perf_counter()
    process = subprocess.Popen(program.argv, stdin=tty, stdout=tty, stderr=tty, env=environment)
    try:
        shown = b""
        while b"@" not in shown:
            if not select.select([master], [], [], 10)[0]:
                raise TimeoutError(f"{program.argv[0]} drew no hero, but {shown[-200:]!r}")
            shown += os.read(master, 65536)
        first_frame = time.perf_counter() - started
        _drain(master, 0.1)
        os.write(master, program.opening)
        _drain(master, 0.3)
        steps = [
            step
            for key in program.keys * (STEPS // len(program.keys))
            if (step := _step(master, key))
        ]
        status = Path(f"/proc/{process.pid}/status").read_text()
    finally:
        process.kill()
        process.wait()
        os.close(master)
        os.close(tty)
    waits, sizes = zip(*steps, strict=True)
    peak_kilobytes = int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
    return Figures(1000 * first_frame, 1000 * median(waits), median(sizes), peak_kilobytes / 1024)


def _step(master: int, key: str) -> tuple[float, int] | None:
    """The wait and the bytes; None for a step into a wall, which draws nothing."""
    started = time.perf_counter()
    os.write(master, key.encode())
    if not select.select([master], [], [], 0.1)[0]:
        return None
    return time.perf_counter() - started, _drain(master, 0.02)


def _drain(master: int, quiet_seconds: float) -> int:
    size = 0
    while select.select([master], [], [], quiet_seconds)[0]:
        size += len(os.read(master, 65536))
    return size
