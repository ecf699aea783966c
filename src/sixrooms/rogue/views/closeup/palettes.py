"""How each kind of ground looks, and each region's stone. Colours are xterm's 256."""

from functools import cache
from typing import NamedTuple

from sixrooms.app.frame import Colour, Style
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.faces import Tone
from sixrooms.rogue.level.ground import (
    CHASM,
    CRACKED_WALL,
    DOOR,
    GRASS,
    ICE,
    LAVA,
    SIDE_WALL,
    STAIRS,
    WALL,
    WATER,
    Ground,
    Hazard,
)
from sixrooms.rogue.views.closeup.tiles import Glyph, Tile
from sixrooms.rogue.views.map_lines import STYLES


class Palette(NamedTuple):
    colour: Colour  # Of the walls, where there are few colours.
    wall: int
    wall_face: int
    floor_specks: int
    title: int  # It reads on a dark terminal and on a light one.


class _Look(NamedTuple):
    textures: tuple[str, str]  # Each is a tile's two rows. They alternate, as on a chessboard.
    ink: int
    papers: tuple[int, int]
    remembered: int  # The paper, out of sight.


PALETTES = {
    Tone.PLAIN: Palette(Colour.DEFAULT, 102, 239, 240, 245),
    Tone.GROWTH: Palette(Colour.YELLOW, 101, 239, 65, 137),
    Tone.WATER: Palette(Colour.BLUE, 66, 23, 240, 73),
    Tone.FROST: Palette(Colour.CYAN, 60, 238, 60, 104),
    Tone.STONE: Palette(Colour.MAGENTA, 95, 238, 95, 131),
}
INKS = {
    Tone.PLAIN: 250,
    Tone.WAY: 221,
    Tone.GOOD: 120,
    Tone.DANGER: 210,
    Tone.MAGIC: 213,
    Tone.GOLD: 220,
    Tone.GEAR: 123,
    Tone.PRIZE: 226,
    Tone.STONE: 248,
    Tone.LOCK: 221,
    Tone.FUMES: 219,
}
_FLOOR = _Look((" ·    ", " ·    "), 0, (235, 236), 234)
_LOOKS = {
    WATER: _Look(("~   ~ ", "  ~~  "), 81, (25, 24), 17),
    GRASS: _Look(('" " " ', ' " " "'), 77, (22, 22), 234),
    ICE: _Look(("    _ ", " _    "), 231, (74, 110), 23),
    LAVA: _Look(("&   & ", "  &&  "), 208, (88, 52), 52),
    CHASM: _Look((" ;  ; ", " ;  ; "), 236, (16, 16), 16),
    DOOR: _Look((" " * 6, " " * 6), 229, (94, 94), 238),
    STAIRS: _Look(("% ▄▄██", "% ▄▄██"), 157, (23, 23), 235),
}
_RIME = _Look((" _  _ ", "_    _"), 195, (67, 67), 23)
_FIRE = _Look(("} } } ", " } } }"), 226, (130, 130), 58)
_GAS = _Look(("° ° ° ", " ° ° °"), INKS[Tone.FUMES], (54, 54), 53)
_BRIGHT = (*_LOOKS[ICE].papers, *_RIME.papers)
_SOLID = (WALL, SIDE_WALL, CRACKED_WALL)
_DARK_WALL, _DARK_FACE, _FADED = 238, 236, 243
_REGIONS = {GRASS: Tone.GROWTH, WATER: Tone.WATER, ICE: Tone.FROST, LAVA: Tone.STONE}


def region_of(stage: Stage[Monster]) -> Tone:
    """A level that names none takes after its commonest ground."""
    if stage.terms.tone is not Tone.PLAIN or not stage.terms.has_terrain:
        return stage.terms.tone
    everything = "".join(stage.ground)
    commonest = max(_REGIONS, key=lambda ground: everything.count(ground.code))
    return _REGIONS[commonest] if commonest.code in everything else Tone.PLAIN


def is_solid(ground: object) -> bool:
    return ground in _SOLID


@cache
def wall_tile(ground: Ground, region: Tone, is_lit: bool, shows_face: bool) -> Tile:
    """A wall with open ground below it shows its face, which is what makes it stand up."""
    palette = PALETTES[region]
    top, face = (palette.wall, palette.wall_face) if is_lit else (_DARK_WALL, _DARK_FACE)
    style = Style(palette.colour if is_lit else Colour.DEFAULT, dim=True, ink=top, paper=top)
    crack = Glyph(":", Style(Colour.YELLOW, bold=True, ink=16)) if ground is CRACKED_WALL else None
    foot = style._replace(ink=face, paper=face) if shows_face else None
    return Tile("▒" * 6, style, foot=foot, centre=crack)


@cache
def ground_tile(ground: Ground, region: Tone, is_lit: bool, is_odd: bool) -> Tile:
    look = _LOOKS.get(ground) or (
        _FIRE if ground.hazard is Hazard.FIRE else _RIME if ground.slides else _FLOOR
    )
    if look is not _FLOOR:
        sign = look.textures[0].strip()[:1]
        return _tile(look, STYLES[ground.tone].colour, is_lit, is_odd, sign)
    look = look._replace(ink=PALETTES[region].floor_specks)
    return _tile(look, Colour.DEFAULT, is_lit, is_odd, "")


def at_the_brink(chasm: Tile) -> Tile:
    """The far side of a chasm shows, which is what makes it deep."""
    return chasm._replace(
        texture="▔▔▔ ; ", style=chasm.style._replace(ink=243, paper=233), foot=chasm.style
    )


def in_gas(tile: Tile, is_odd: bool) -> Tile:
    """The ground's own sign still shows through it."""
    gas = _tile(_GAS, Colour.MAGENTA, True, is_odd, "°")
    texture = gas.texture[:2] + tile.sign + gas.texture[3:] if tile.sign else gas.texture
    return tile._replace(texture=texture, style=gas.style, sign=gas.sign)


def _tile(look: _Look, colour: Colour, is_lit: bool, is_odd: bool, sign: str) -> Tile:
    ink, paper = (look.ink, look.papers[is_odd]) if is_lit else (look.ink, look.remembered)
    if not is_lit and ink != paper:
        ink = _FADED if sign else _DARK_WALL
    style = Style(colour, dim=not is_lit, ink=ink, paper=paper)
    return Tile(look.textures[is_odd], style, sign, shade=look.remembered * (paper in _BRIGHT))
