"""Pictures as an asciicast of version 2, which asciinema plays."""

import json
from collections.abc import Iterable, Iterator

from sixrooms.app.frame import Colour, Style
from sixrooms.app.picture import Grid, blank_grid, patches

_START = "\x1b[?25l\x1b[2J"
_END = "\x1b[{};1H\x1b[?25h"


def asciicast(
    title: str, rows: int, cols: int, pictures: Iterable[tuple[Grid, float]]
) -> Iterator[str]:
    """Its lines. Each picture comes with its seconds; a row is added below for the prompt."""
    yield json.dumps({"version": 2, "width": cols, "height": rows + 1, "title": title})
    yield _event(0.0, _START)
    shown, clock = blank_grid(rows, cols), 0.0
    for grid, seconds in pictures:
        codes = "".join(
            f"\x1b[{row + 1};{col + 1}H{_rendition(style)}{text}"
            for row, col, text, style in patches(shown, grid)
        )
        yield _event(clock, f"{codes}\x1b[0m")
        shown, clock = grid, clock + seconds
    yield _event(clock, _END.format(rows + 1))


def _event(seconds: float, output: str) -> str:
    return json.dumps([round(seconds, 3), "o", output])


def _rendition(style: Style) -> str:
    """As on a terminal of 256 colours."""
    if style.ink or style.paper:
        style = style._replace(colour=Colour.DEFAULT, dim=False, reverse=False)
    wanted = {
        "1": style.bold,
        "2": style.dim,
        "4": style.underline,
        "7": style.reverse,
        f"3{style.colour}": style.colour,
        f"38;5;{style.ink}": style.ink,
        f"48;5;{style.paper}": style.paper,
    }
    return "\x1b[0{}m".format("".join(f";{code}" for code, is_on in wanted.items() if is_on))
