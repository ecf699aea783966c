"""The tiles of the ground and of what lies on it, as the hero sees and remembers them."""

from functools import lru_cache
from typing import NamedTuple

from sixrooms.app.frame import Line, Style
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.level.cells import cells_within
from sixrooms.rogue.level.faces import BOULDER, FACES, GAS, ITEM_FACES, PLATE, UNSEEN, Face, Tone
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import (
    CHASM,
    FLOOR,
    GATE,
    GROUND,
    HALLWAY,
    LEVER,
    LOCKED_DOOR,
    PERSON,
    PULLED_LEVER,
    ROCK,
    SEAL,
    SIGN,
    SWITCH,
    Ground,
)
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.views.closeup.palettes import (
    INKS,
    at_the_brink,
    ground_tile,
    in_gas,
    is_solid,
    wall_tile,
)
from sixrooms.rogue.views.closeup.tiles import EDGES, Glyph, Size, Tile, placed, rows_of
from sixrooms.rogue.views.map_lines import STYLES

_NOTHING = Tile(" " * 6, Style())
# What is drawn to the left and right of a thing's own character, and below it.
_SHAPES: dict[Face, str] = {
    BOULDER: "▟▙▜█▛",
    GATE: "┃┃┃┃┃",
    LOCKED_DOOR: "┃┃┃┃┃",
    SEAL: "╬╬╬╬╬",
    SIGN: "▐▌ ┃ ",
    LEVER: "  ▀▀▀",
    PULLED_LEVER: "  ▀▀▀",
    SWITCH: "  ▀═▀",
    PLATE: "┌┐└─┘",
    ITEM_FACES[Kind.BOON]: "()▀▀▀",
}
OWN_GLYPHS: dict[Face, str] = {GAS: "°", BOULDER: "●"}  # A `0` would be read as a number.
_OWN_INKS: dict[Face, int] = {SIGN: 137, PULLED_LEVER: 242}
_SOLID = (BOULDER, GATE, LOCKED_DOOR, SEAL, SIGN)


class Strip(NamedTuple):
    """All that decides how a part of one row of the map looks."""

    faces: str
    ground: str
    faces_above: str
    faces_below: str
    lit: int  # A bit for each cell.
    starts_odd: bool
    region: Tone

    def tile(self, col: int) -> Tile:
        face, is_lit = FACES[self.faces[col]], bool(self.lit >> col & 1)
        if face is UNSEEN or face is ROCK:
            return _NOTHING
        if isinstance(face, Ground) and is_solid(face):
            below = FACES[self.faces_below[col]] if self.faces_below else UNSEEN
            is_open_below = not (below in (UNSEEN, ROCK) or is_solid(below))
            return wall_tile(face, self.region, is_lit, is_open_below)
        is_lit |= face is HALLWAY  # Or each step along one would draw it all again.
        under = face if isinstance(face, Ground) else GROUND[self.ground[col]] if is_lit else FLOOR
        tile = _open_tile(face, under, self.region, is_lit, self.starts_odd != col % 2)
        return at_the_brink(tile) if face is CHASM and self.faces_above[col] != face.code else tile


class Terrain:
    def __init__(self, game: Game, region: Tone) -> None:
        """A room that is known whole is lit whole, so that no shadow crawls at each step."""
        stage, room = game.stage, game.stage.room_at(game.hero.cell)
        self._stage, self._region, self._lit = stage, region, stage.sight
        if room is not None:
            whole = cells_within(stage.chambers[room].walls)
            if stage.is_charted(room):
                self._lit |= whole
            elif stage.terms.in_view:  # The other rooms step back.
                self._lit -= self._lit - whole

    def tile(self, cell: Cell) -> Tile:
        if not self._stage.bounds.holds(cell):
            return _NOTHING
        return self._strip(cell.row, cell.col, 1).tile(0)

    def bare_tile(self, cell: Cell) -> Tile:
        return self.tile(cell)._replace(left=None, centre=None, right=None, base=None)

    def lines(self, row: int, left: int, count: int, size: Size, col: int) -> tuple[Line, ...]:
        """So many tiles from that cell on, drawn from that column of the screen."""
        if not 0 <= row < len(self._stage.ground):
            return ((),) * size.rows
        skipped = max(-left, 0)
        strip = self._strip(row, left + skipped, max(count - skipped, 0))
        return _lines(strip, size, col + skipped * size.cols)

    def _strip(self, row: int, left: int, count: int) -> Strip:
        stage, cols = self._stage, slice(left, left + count)
        above = stage.remembered[row - 1][cols]
        below = stage.remembered[row + 1][cols] if row + 1 < len(stage.ground) else ""
        lit = self._lit.in_row(row) >> left & (1 << count) - 1
        faces, is_odd = stage.remembered[row][cols], (row + left) % 2 == 1
        return Strip(faces, stage.ground[row][cols], above, below, lit, is_odd, self._region)


def as_token(tile: Tile, letter: str, style: Style) -> Tile:
    """A letter on a square of the style's paper, with the ground showing on both sides."""
    edge = Style(style.colour, ink=style.paper)
    style = style._replace(reverse=not tile.style.reverse)  # To stand out of a mark.
    left, right = (Glyph(char, edge) for char in EDGES[:2])
    return tile._replace(left=left, centre=Glyph(letter, style), right=right)


def with_thing(tile: Tile, face: Face, style: Style | None = None) -> Tile:
    """A `style` is that of a lock, and of what opens it."""
    style = style or STYLES[face.tone]._replace(bold=True, ink=_OWN_INKS.get(face, INKS[face.tone]))
    on_ink = style._replace(reverse=True, ink=244 if face is BOULDER else 16, paper=style.ink)
    if face.tone is Tone.PRIZE or face is PERSON:
        return as_token(tile, face.glyph, on_ink)
    if face not in _SHAPES:
        return tile._replace(centre=Glyph(face.glyph, style._replace(paper=tile.shade)))
    shape, outline = _SHAPES[face], style._replace(reverse=False)
    return tile._replace(
        left=Glyph(shape[0], outline),
        centre=Glyph(OWN_GLYPHS.get(face, face.glyph), on_ink if face in _SOLID else outline),
        right=Glyph(shape[1], outline),
        base=Glyph(shape[2:], outline),
    )


@lru_cache(maxsize=1024)
def _open_tile(face: Face, under: Ground, region: Tone, is_lit: bool, is_odd: bool) -> Tile:
    tile = ground_tile(under, region, is_lit, is_odd)
    if face is GAS:
        return in_gas(tile, is_odd)
    is_bare = face in (FLOOR, HALLWAY) or (face is under and tile.sign)
    return tile if is_bare else with_thing(tile, face)


@lru_cache(maxsize=256)
def _lines(strip: Strip, size: Size, col: int) -> tuple[Line, ...]:
    lines: list[Line] = [()] * size.rows
    for index in range(len(strip.faces)):
        if (tile := strip.tile(index)) is not _NOTHING:
            for number, line in enumerate(rows_of(tile, size)):
                lines[number] += placed(line, col + index * size.cols)
    return tuple(lines)
