"""The colour that a lock shares with its keys, levers and plates."""

from collections.abc import Sequence
from functools import lru_cache

from sixrooms.app.frame import Colour, Style
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.faces import FACES, ITEM_FACES, PLATE
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import GATE, LEVER, LOCKED_DOOR, SWITCH
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED

_BY_NAME = {
    name: colour
    for colour, names in {
        Colour.RED: "red ruby copper rust",
        Colour.GREEN: "green jade emerald moss",
        Colour.YELLOW: "yellow gold golden brass amber",
        Colour.BLUE: "blue sapphire",
        Colour.MAGENTA: "purple violet pink magenta",
        Colour.CYAN: "cyan silver glass frost",
    }.items()
    for name in names.split()
}
_LOCKS = (GATE, LOCKED_DOOR)


def tints(stage: Stage[Monster], faces: Sequence[str]) -> dict[Cell, tuple[str, Style]]:
    """For each such thing that `faces` show."""
    if not (stage.labels or stage.key_counts):
        return {}
    key = ITEM_FACES[Kind.KEY]
    keys = {
        cell: items[-1].name for cell, items in stage.items.items() if items[-1].kind is Kind.KEY
    }
    colours = _colours(frozenset({*stage.key_counts, *stage.plates.values()}))
    tinted = {}
    for cell, name in (stage.labels | stage.plates | keys).items():
        if (face := FACES[faces[cell.row][cell.col]]) in (*_LOCKS, LEVER, SWITCH, PLATE, key):
            colour = colours.get(name) or _own_colour(name)
            tinted[cell] = face.glyph, Style(colour, bold=True, reverse=face in _LOCKS)
    return tinted


@lru_cache(maxsize=4)
def _colours(names: frozenset[str]) -> dict[str, Colour]:
    """Names that are no colours get different ones, as far as colours go round."""
    colours = {name: _BY_NAME[name] for name in names if name in _BY_NAME}
    for name in sorted(names - colours.keys()):
        wanted = _own_colour(name), *tuple(Colour)[1:]
        colours[name] = next((each for each in wanted if each not in colours.values()), wanted[0])
    return colours


def _own_colour(name: str) -> Colour:
    return (
        Colour.DEFAULT
        if name == CLEARED
        else _BY_NAME.get(name) or Colour(1 + sum(map(ord, name)) % 6)
    )
