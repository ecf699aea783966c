"""The picture at the top of the home screen: our name between torches, over six rooms."""

from functools import cache

from sixrooms.app import art
from sixrooms.app.frame import Colour, Frame, Line, Style

ROWS, COLS = 10, art.PAGE_COLS

_MOTTO = " A roguelike whose levels are lines of text "
_FLAME = (" ▄ ", "▐█▌")
_SCONCE = ("▀█▀", " ▀ ")
# Each has three tiles of the close-up, drawn anew here: its own code is slow to import.
_INSIDES = (
    '" "▐@▌ · | ◄  ◄ ◄b▌|~  ▐f▌  ~|  /▐0▌ / |&  ▐F▌  &| *  ♦  * ',
    ' "       |-3 -3 ♥6 | ~ ♥4 ~  |/_     _ | & ♥9 && |* *   * *',
)
_WALLS = (
    Style(Colour.GREEN, ink=65),
    Style(Colour.YELLOW, ink=137),
    Style(Colour.BLUE, ink=66),
    Style(Colour.CYAN, ink=110),
    Style(Colour.RED, ink=95),
    Style(Colour.MAGENTA, ink=97),
)
_FLOORS = (
    (22, 236, 235), (124, 124, 236), (25, 236, 25), (67, 236, 67), (166, 236, 166), (235, 236, 235),
)  # fmt: skip
_TOKENS = {"@": 231, "b": 215, "f": 215, "0": 250, "F": 213}  # Each is on a square of this paper.
_THINGS = {
    **dict.fromkeys("♥-3469◄", Style(Colour.RED, bold=True, ink=224)),
    **dict.fromkeys("~/_", Style(Colour.CYAN, ink=159)),
    **dict.fromkeys("*♦&", Style(Colour.YELLOW, bold=True, ink=220)),
    **dict.fromkeys("· ", Style(dim=True, ink=242)),
    '"': Style(Colour.GREEN, ink=77),
}
_DOOR = Style(Colour.YELLOW, ink=222, paper=94)
_HALLWAY = Style(dim=True, ink=242, paper=236)
_ROOMS_TOP, _ROOM_COLS, _HALLWAY_COLS, _TILE_COLS = 5, 11, 2, 3


@cache
def lines() -> list[Line]:
    frame, name = Frame(ROWS, COLS), art.lettering("SIX ROOMS")
    art.put_lines(frame, 1, (COLS - len(name[0])) // 2, art.shaded(name, art.GOLD))
    torch = art.shaded(_FLAME, art.FLAME) + art.shaded(_SCONCE, art.ASH)
    for col in (2, COLS - 5):
        art.put_lines(frame, 1, col, torch)
    for number in range(len(_WALLS)):
        _put_room(frame, number)
    frame.centre(ROWS - 1, _MOTTO)
    return art.backed(frame, art.brick_at)


def _put_room(frame: Frame, number: int) -> None:
    left, wall = 2 + number * (_ROOM_COLS + _HALLWAY_COLS), _WALLS[number]
    side = "█" + " " * (_ROOM_COLS - 2) + "█"
    for row, text in enumerate(("▄" * _ROOM_COLS, side, side, "▀" * _ROOM_COLS), _ROOMS_TOP):
        frame.put(row, left, text, wall)
    for row, insides in enumerate(_INSIDES, _ROOMS_TOP + 1):
        inside = insides.split("|")[number]
        for col, character in enumerate(inside):
            tile = col // _TILE_COLS
            style = _style_of(character, inside[tile * _TILE_COLS + 1], _FLOORS[number][tile])
            frame.put(row, left + 1 + col, character, style)
    if number:
        row = _ROOMS_TOP + 1 + number % 2
        frame.put(row, left - _HALLWAY_COLS - 1, "+" * (_HALLWAY_COLS + 2), _DOOR)
        frame.put(row, left - _HALLWAY_COLS, "·" * _HALLWAY_COLS, _HALLWAY)


def _style_of(character: str, middle_of_tile: str, floor: int) -> Style:
    if character in _TOKENS:
        return Style(bold=True, reverse=True, ink=16, paper=_TOKENS[character])
    if character in "▐▌":
        return Style(ink=_TOKENS[middle_of_tile], paper=floor)
    return _THINGS[character]._replace(paper=floor)
