"""What a cell of a map can show.

A map is a list of strings with one code for each cell, since strings are quick to copy, compare
and slice. A code is neither drawn nor stored: `glyph` is drawn, and `name` is stored.
"""

from enum import StrEnum, auto

from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind


class Tone(StrEnum):
    """What something should say at a glance. The view picks the colours."""

    PLAIN = auto()
    WAY = auto()
    GOOD = auto()
    DANGER = auto()
    MAGIC = auto()
    GOLD = auto()
    GEAR = auto()
    PRIZE = auto()
    STONE = auto()
    LOCK = auto()
    WATER = auto()
    GROWTH = auto()
    FROST = auto()
    HEAT = auto()
    FLAME = auto()
    DEPTH = auto()
    FUMES = auto()


FACES: dict[str, "Face"] = {}  # By code.
_GLYPHS: dict[int, str] = {}


class Face:
    def __init__(self, name: str, glyph: str, tone: Tone = Tone.PLAIN, note: str = "") -> None:
        self.name, self.glyph, self.tone = name, glyph, tone
        self.note = note  # Its whole rule. Only what adventures add has one.
        self.code = chr(ord("0") + len(FACES))
        FACES[self.code], _GLYPHS[ord(self.code)] = self, glyph


UNSEEN = Face("unseen", " ")
SENSED_MAGIC = Face("sensed magic", "$", Tone.MAGIC)
ITEM_FACES = {
    Kind.GOLD: Face("gold", "*", Tone.GOLD),
    Kind.FOOD: Face("food", ":", Tone.GOOD),
    Kind.POTION: Face("potion", "!", Tone.MAGIC),
    Kind.SCROLL: Face("scroll", "?", Tone.MAGIC),
    Kind.WAND: Face("wand", "/", Tone.MAGIC),
    Kind.RING: Face("ring", "=", Tone.MAGIC),
    Kind.BOON: Face("boon", "=", Tone.MAGIC),
    Kind.WEAPON: Face("weapon", ")", Tone.GEAR),
    Kind.ARMOR: Face("armor", "]", Tone.GEAR),
    Kind.AMULET: Face("amulet", ",", Tone.PRIZE),
    Kind.KEY: Face("key", "(", Tone.GOLD, "It opens the locks of its name."),
}
BOULDER = Face(
    "boulder", "0", Tone.STONE, "Walk into it to push it. It fills water, lava or a chasm."
)
PLATE = Face("plate", "'", Tone.WAY, "Its locks open once every plate of its name holds a boulder.")
GAS = Face("gas", "`", Tone.FUMES, "It spreads and thins, and it burns.")
HERO = "@"


def drawn(row: str) -> str:
    return row.translate(_GLYPHS)


def with_cell(row: str, col: int, character: str) -> str:
    return row[:col] + character + row[col + 1 :]


def paint(rows: list[str], cell: Cell, face: Face) -> None:
    rows[cell.row] = with_cell(rows[cell.row], cell.col, face.code)


def cells_showing(rows: list[str], face: Face) -> list[Cell]:
    cells = []
    for row, codes in enumerate(rows):
        col = -1
        while (col := codes.find(face.code, col + 1)) >= 0:
            cells.append(Cell(row, col))
    return cells
