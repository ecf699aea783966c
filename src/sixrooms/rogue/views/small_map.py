"""A map shrunk to fit."""

import re
from bisect import bisect
from functools import lru_cache
from itertools import pairwise

from sixrooms.app.frame import Line, Style
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.level.faces import FACES, HERO, UNSEEN
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import DOOR, FLOOR, HALLWAY, ROCK, SIDE_WALL, STAIRS, WALL
from sixrooms.rogue.views.map_lines import HERO_STYLE, STYLES, Picture

_DULLEST_FIRST = "".join(face.code for face in (UNSEEN, ROCK, FLOOR, HALLWAY, SIDE_WALL, WALL))
_KEPT = {**dict.fromkeys((UNSEEN, ROCK, WALL, SIDE_WALL), ROCK), DOOR: HALLWAY, HALLWAY: HALLWAY}
_OUTLINE = {
    ord(code): _KEPT.get(face, FLOOR).code for code, face in FACES.items() if face is not STAIRS
}
_SHADES = {
    FLOOR.code: ("▒", Style(ink=241, paper=241)),
    HALLWAY.code: ("░", Style(dim=True, ink=238, paper=238)),
    STAIRS.code: (STAIRS.glyph, STYLES[STAIRS.tone]._replace(reverse=True)),
}
_RUN = re.compile(f"([{re.escape(''.join(_SHADES))}])\\1*")


def small_map(game: Game, rows: int, cols: int) -> list[Line]:
    """Only the shape of what is known, with the hero and the stairs."""
    faces = tuple(game.stage.remembered)
    tops, lefts = _cuts(len(faces), rows), _cuts(len(faces[0]), cols)
    lines = [*_plan(faces, rows, cols)]
    row, col = game.hero.cell
    lines[bisect(tops, row) - 1] += ((bisect(lefts, col) - 1, HERO, HERO_STYLE),)
    return lines


@lru_cache(maxsize=1)
def _plan(faces: tuple[str, ...], rows: int, cols: int) -> list[Line]:
    plain = [row.translate(_OUTLINE) for row in faces]
    return [
        tuple(
            (run.start(), _SHADES[run[1]][0] * len(run[0]), _SHADES[run[1]][1])
            for run in _RUN.finditer(row)
        )
        for row in shrunk(Picture(plain, {}), rows, cols).faces
    ]


def shrunk(whole: Picture, rows: int, cols: int) -> Picture:
    """Each cell stands for the most telling of those that it covers."""
    tops, lefts = _cuts(len(whole.faces), rows), _cuts(len(whole.faces[0]), cols)
    faces = [
        "".join(
            max(set("".join(row[left:right] for row in whole.faces[top:bottom])), key=_interest)
            for left, right in pairwise(lefts)
        )
        for top, bottom in pairwise(tops)
    ]
    creatures = {
        Cell(bisect(tops, row) - 1, bisect(lefts, col) - 1): letter
        for (row, col), letter in whole.creatures.items()
    }
    return Picture(faces, creatures)


def _cuts(length: int, room: int) -> list[int]:
    parts = min(length, room)
    return [length * part // parts for part in range(parts + 1)]


def _interest(code: str) -> tuple[object, ...]:
    dullness = _DULLEST_FIRST.find(code)
    return code == STAIRS.code, code == DOOR.code, dullness < 0, dullness, code
