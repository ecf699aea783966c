"""The map as characters: coloured for the screen, or plain for printing."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Frame, Line, Span, Style
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.cells import runs
from sixrooms.rogue.level.faces import FACES, HERO, Tone, drawn, paint, with_cell
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import DOOR, SIDE_WALL, TRAP, WALL
from sixrooms.rogue.views.tints import tints

HERO_STYLE = Style(bold=True, reverse=True)
MONSTER_STYLE = Style(Colour.RED, bold=True)
WISP, WISP_STYLE = "♦", Style(Colour.GREEN, bold=True, reverse=True)
STYLES = {
    Tone.PLAIN: PLAIN,
    Tone.WAY: Style(Colour.YELLOW),
    Tone.GOOD: Style(Colour.GREEN, bold=True),
    Tone.DANGER: Style(Colour.RED),
    Tone.MAGIC: Style(Colour.MAGENTA, bold=True),
    Tone.GOLD: Style(Colour.YELLOW, bold=True),
    Tone.GEAR: Style(Colour.CYAN, bold=True),
    Tone.PRIZE: Style(Colour.YELLOW, bold=True, reverse=True),
    Tone.STONE: BOLD,
    Tone.LOCK: Style(Colour.YELLOW, reverse=True),
    Tone.WATER: Style(Colour.BLUE),
    Tone.GROWTH: Style(Colour.GREEN),
    Tone.FROST: Style(Colour.CYAN),
    Tone.HEAT: Style(Colour.RED),
    Tone.FLAME: Style(Colour.YELLOW, bold=True),
    Tone.DEPTH: DIM,
    Tone.FUMES: Style(Colour.MAGENTA),
}
_TONED = re.compile(
    "(["
    + re.escape("".join(code for code, face in FACES.items() if face.tone != Tone.PLAIN))
    + r"])\1*"
)
_WALLS = re.compile(f"[{re.escape(WALL.code + SIDE_WALL.code)}]+")


class Picture(NamedTuple):
    """A map that stands still: its faces' codes, and the characters of the creatures on it."""

    faces: Sequence[str]
    creatures: dict[Cell, str]
    tinted: Mapping[Cell, tuple[str, Style]] = {}

    def text(self) -> list[str]:
        rows = [*map(drawn, self.faces)]
        for (row, col), letter in self.creatures.items():
            rows[row] = with_cell(rows[row], col, letter)
        return [row.rstrip() for row in rows]

    def draw(self, frame: Frame, first_row: int, rows: int, corner: Cell) -> None:
        """That many of its rows, from that corner. The cursor goes to the hero."""
        for row, codes in enumerate(self.faces[corner.row : corner.row + rows], first_row):
            frame.lines[row] = coloured(codes[corner.col : corner.col + frame.cols], -1)
        creatures = {
            cell: (letter, HERO_STYLE if letter == HERO else MONSTER_STYLE)
            for cell, letter in self.creatures.items()
            if 0 <= cell.row - corner.row < rows
        }
        for (row, col), (letter, style) in {**self.tinted, **creatures}.items():
            if 0 <= row - corner.row < rows and 0 <= col - corner.col < frame.cols:
                place = row - corner.row + first_row, col - corner.col
                frame.put(*place, letter, style)
                frame.cursor = place if letter == HERO else frame.cursor


def known_picture(game: Game) -> Picture:
    """As the hero sees and remembers it."""
    faces = game.stage.remembered
    return Picture(faces, _creatures(game, seen_monsters(game)), tints(game.stage, faces))


def whole_picture(game: Game) -> Picture:
    """With nothing hidden."""
    stage = game.stage
    faces = stage.surface[:]
    for cell in stage.secret_doors:
        paint(faces, cell, DOOR)
    for cell in stage.traps:
        paint(faces, cell, TRAP)
    return Picture(faces, _creatures(game, stage.monsters.values()), tints(stage, faces))


def known_map(game: Game) -> list[str]:
    return Picture(game.stage.remembered, _creatures(game, seen_monsters(game))).text()


@lru_cache(maxsize=4)
def coloured_lines(
    rows: tuple[str, ...], sight: tuple[int, ...], left: int, cols: int, walls: Tone
) -> list[Line]:
    lit = (*sight, *[0] * (len(rows) - len(sight)))
    return [
        coloured(codes[left : left + cols], bits >> left, walls)
        for codes, bits in zip(rows, lit, strict=True)
    ]


@lru_cache(maxsize=512)
def coloured(codes: str, lit: int, walls: Tone = Tone.PLAIN) -> Line:
    """`lit` has a bit for each cell that is in sight. The others are dim."""
    text = drawn(codes).rstrip()
    everything = (1 << len(text)) - 1
    spans: list[Span] = []
    if lit & everything != everything:
        spans += [(run.start(), run[0], DIM) for run in re.finditer(r"\S+", text)]
    spans += [(start, text[start:end], PLAIN) for start, end in runs(lit & everything)]
    for run in chain(_TONED.finditer(codes), _WALLS.finditer(codes) if walls != Tone.PLAIN else ()):
        style, cells = (
            STYLES[walls if run.re is _WALLS else FACES[run[1]].tone],
            (1 << run.end()) - (1 << run.start()),
        )
        spans += [(start, text[start:end], style) for start, end in runs(cells & lit)]
        spans += [
            (start, text[start:end], Style(style.colour)) for start, end in runs(cells & ~lit)
        ]
    return tuple(spans)


def _creatures(game: Game, monsters: Iterable[Monster]) -> dict[Cell, str]:
    return {monster.cell: monster.letter for monster in monsters} | {game.hero.cell: HERO}
