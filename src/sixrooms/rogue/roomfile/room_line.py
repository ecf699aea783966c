"""A room's line with its words sorted by meaning, and how its places and names are written."""

from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import PAINTS
from sixrooms.rogue.level.room import Door
from sixrooms.rogue.roomfile.tokens import Placement, Quality, Size, Token, lock_name

_NAMELESS_LOCK = "iron"


class RoomLine:
    """A line that starts with a size, with its other words sorted by meaning."""

    def __init__(self, size: Size, tokens: list[Token]) -> None:
        self.size = size
        self.tokens = tokens
        self.first, *rest = tokens
        self.doors: list[tuple[Token, Door]] = []
        self.heroes: list[tuple[Token, Placement]] = []
        self.things: list[tuple[Token, Placement]] = []
        self.patches: list[tuple[Token, Placement]] = []
        self.qualities: dict[str, str] = {}
        self.others: list[Token] = []
        for token in rest:
            match token.meaning:
                case Door() as door:
                    self.doors.append((token, door))
                case Placement(letter="h" | "H") as hero:
                    self.heroes.append((token, hero))
                case Placement() as patch if patch.letter in PAINTS or patch.letter == "gate":
                    self.patches.append((token, patch))
                case Quality(word, text):
                    self.qualities[word] = text
                case Placement() as thing:
                    self.things.append((token, thing))
                case _:
                    self.others.append(token)


def name_of_lock(placement: Placement) -> str:
    return lock_name(placement.name or placement.text) or _NAMELESS_LOCK


def written_area(area: Rect) -> str:
    first, last = Cell(area.top, area.left), Cell(area.bottom, area.right)
    return written_cell(first) + f"-{written_cell(last)}" * (first != last)


def written_cell(cell: Cell) -> str:
    return f"{cell.row},{cell.col}"
