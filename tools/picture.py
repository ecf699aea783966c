"""Plays the real game in a pty, and writes its screens as the manual's SVG pictures."""

import os
import re
import select
import subprocess
import tempfile
import termios
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path

import pyte
from pyte.screens import Char

ROWS, COLS = 24, 80
PICTURES = {
    "docs/first-game.svg": ("assets/room.txt --seed 1", "ddss"),
    "docs/game.svg": ("--seed 96", "ooo.o.o.o.o.o.fooofooofoooo"),
    "docs/close-up.svg": ("tools/picture-fight.txt --level 4 --seed 1 --hero warden", "dd"),
}

_CELL_WIDTH, _CELL_HEIGHT, _BORDER = 9.62, 20, 14
_BACKGROUND, _FOREGROUND = "#16181d", "#d8dee9"
_DIM = re.compile(rb"(\x1b\[(?:0;)?)2m")
# A font's blocks leave gaps. These have their left, top, width, height and opacity.
_BLOCKS = {
    "█": (0, 0, 1, 1, 1),
    "▓": (0, 0, 1, 1, 0.75),
    "▒": (0, 0, 1, 1, 0.5),
    "░": (0, 0, 1, 1, 0.25),
    "▀": (0, 0, 1, 0.5, 1),
    "▄": (0, 0.5, 1, 0.5, 1),
    "▌": (0, 0, 0.5, 1, 1),
    "▐": (0.5, 0, 0.5, 1, 1),
}


def capture(arguments: str, keys: str) -> pyte.Screen:
    screen = pyte.Screen(COLS, ROWS)
    master, tty = os.openpty()
    termios.tcsetwinsize(tty, (ROWS, COLS))
    with tempfile.TemporaryDirectory() as home:
        terminal = {"TERM": "screen-256color", "LC_ALL": "C.UTF-8", "NO_COLOR": ""}
        environment = {**os.environ, **terminal, "SIXROOMS_HOME": home}
        argv = ["bin/sixrooms", *arguments.split()]
        with subprocess.Popen(argv, stdin=tty, stdout=tty, stderr=tty, env=environment) as game:
            output = _read(master, quiet_seconds=1)
            for key in keys:
                os.write(master, key.encode())
                output += _read(master, quiet_seconds=0.4)
            game.terminate()
    pyte.ByteStream(screen).feed(_DIM.sub(rb"\g<1>3m", output))  # pyte has italics but no dim.
    return screen


def as_svg(screen: pyte.Screen) -> str:
    width, height = round(COLS * _CELL_WIDTH) + 2 * _BORDER, ROWS * _CELL_HEIGHT + 2 * _BORDER
    rows = [[screen.buffer[row][col] for col in range(COLS)] for row in range(ROWS)]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}"'
        ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16">',
        f'<rect width="{width}" height="{height}" rx="8" fill="{_BACKGROUND}"/>',
        '<g shape-rendering="crispEdges">',  # Smoothed edges would show as seams between tiles.
        *(shape for row, cells in enumerate(rows) for shape in _shapes(row, cells)),
        "</g>",
        *(word for row, cells in enumerate(rows) for word in _words(row, cells)),
    ]
    return "\n".join([*parts, "</svg>\n"])


def _shapes(row: int, cells: list[Char]) -> Iterator[str]:
    for paper, run in groupby(range(COLS), lambda col: _colours(cells[col])[1]):
        cols = list(run)
        if paper != _BACKGROUND:
            yield _rect(cols[0], row, len(cols), 1, paper)
    for col, cell in enumerate(cells):
        if cell.data in _BLOCKS:
            left, top, width, height, opacity = _BLOCKS[cell.data]
            yield _rect(col + left, row + top, width, height, _colours(cell)[0], opacity)


def _rect(col: float, row: float, cols: float, rows: float, fill: str, opacity: float = 1) -> str:
    place = f'x="{_BORDER + col * _CELL_WIDTH:g}" y="{_BORDER + row * _CELL_HEIGHT:g}"'
    size = f'width="{cols * _CELL_WIDTH:g}" height="{rows * _CELL_HEIGHT:g}"'
    faint = f' opacity="{opacity}"' * (opacity < 1)
    return f'<rect {place} {size} fill="{fill}"{faint}/>'


def _words(row: int, cells: list[Char]) -> Iterator[str]:
    """Word by word, since viewers differ over spaces."""
    for style, run in groupby(range(COLS), lambda col: cells[col]._replace(data="")):
        cols = list(run)
        looks = ' font-weight="bold"' * style.bold + ' opacity="0.5"' * style.italics
        text = "".join(cells[col].data for col in cols)
        for word in re.finditer(f"[^ {''.join(_BLOCKS)}]+", text):
            x, y = _BORDER + cols[word.start()] * _CELL_WIDTH, _BORDER + row * _CELL_HEIGHT + 15
            fill, _ = _colours(style)
            yield f'<text x="{x:.1f}" y="{y}" fill="{fill}"{looks}>{escape(word[0])}</text>'


def _colours(cell: Char) -> tuple[str, str]:
    ink = _FOREGROUND if cell.fg == "default" else f"#{cell.fg}"
    paper = _BACKGROUND if cell.bg == "default" else f"#{cell.bg}"
    return (paper, ink) if cell.reverse else (ink, paper)


def _read(master: int, quiet_seconds: float) -> bytes:
    output = b""
    while select.select([master], [], [], quiet_seconds)[0]:
        output += os.read(master, 65536)
    return output


if __name__ == "__main__":
    for name, (arguments, keys) in PICTURES.items():
        Path(name).write_text(as_svg(capture(arguments, keys)), encoding="utf-8")
