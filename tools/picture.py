"""Plays the real game in a pty, and writes its screen as an SVG picture."""

import os
import re
import select
import subprocess
import sys
import tempfile
import termios
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path

import pyte
from pyte.screens import Char

ROWS, COLS = 24, 80
SEED, KEYS = (96, "ooo.o.o.o.o.o.fooofooofoooo")

_CELL_WIDTH, _CELL_HEIGHT, _BORDER = 9.62, 20, 14
_BACKGROUND, _FOREGROUND = "#16181d", "#d8dee9"
_DIM = re.compile(rb"(\x1b\[(?:0;)?)2m")


def capture() -> pyte.Screen:
    screen = pyte.Screen(COLS, ROWS)
    master, tty = os.openpty()
    termios.tcsetwinsize(tty, (ROWS, COLS))
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "TERM": "screen-256color", "SIXROOMS_HOME": home}
        argv = ["bin/sixrooms", "--seed", str(SEED)]
        with subprocess.Popen(argv, stdin=tty, stdout=tty, stderr=tty, env=environment) as game:
            output = _read(master, quiet_seconds=1)
            for key in KEYS:
                os.write(master, key.encode())
                output += _read(master, quiet_seconds=0.15)
            game.terminate()
    pyte.ByteStream(screen).feed(_DIM.sub(rb"\g<1>3m", output))  # pyte has italics but no dim.
    return screen


def as_svg(screen: pyte.Screen) -> str:
    width, height = round(COLS * _CELL_WIDTH) + 2 * _BORDER, ROWS * _CELL_HEIGHT + 2 * _BORDER
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        ' font-family="DejaVu Sans Mono, Menlo, monospace" font-size="16">',
        f'<rect width="{width}" height="{height}" rx="8" fill="{_BACKGROUND}"/>',
    ]
    for row in range(ROWS):
        col, line = 0, screen.buffer[row]
        cells = [line[index] for index in range(COLS)]
        for style, run in groupby(cells, key=lambda cell: cell._replace(data="")):
            text = "".join(cell.data for cell in run)
            parts += _run(row, col, text, style)
            col += len(text)
    return "\n".join([*parts, "</svg>\n"])


def _run(row: int, col: int, text: str, style: Char) -> Iterator[str]:
    colour = _FOREGROUND if style.fg == "default" else f"#{style.fg}"
    x, y = _BORDER + col * _CELL_WIDTH, _BORDER + row * _CELL_HEIGHT
    if style.reverse:
        size = f'width="{len(text) * _CELL_WIDTH:.1f}" height="{_CELL_HEIGHT}"'
        yield f'<rect x="{x:.1f}" y="{y}" {size} fill="{colour}"/>'
    fill = _BACKGROUND if style.reverse else colour
    looks = ' font-weight="bold"' * style.bold + ' opacity="0.5"' * style.italics
    for word in re.finditer(r"\S+", text):  # Word by word, since viewers differ over spaces.
        place = f'x="{x + word.start() * _CELL_WIDTH:.1f}" y="{y + 15}"'
        yield f'<text {place} fill="{fill}"{looks}>{escape(word[0])}</text>'


def _read(master: int, quiet_seconds: float) -> bytes:
    output = b""
    while select.select([master], [], [], quiet_seconds)[0]:
        output += os.read(master, 65536)
    return output


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(as_svg(capture()))
