"""A room's line with its words sorted by meaning, and how its places and names are written."""

from typing import TYPE_CHECKING

from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.cues import Cue
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import PAINTS
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Door
from sixrooms.rogue.roomfile.texts import caseless, lock_name
from sixrooms.rogue.roomfile.tokens import LOCK_WORDS, Placement, Quality, Size, Token

if TYPE_CHECKING:
    from sixrooms.rogue.roomfile.outline import RoomBlock
    from sixrooms.rogue.roomfile.pictures.reading import Picture
    from sixrooms.rogue.roomfile.story.events import Mention

NAMELESS_LOCK = "iron"


class RoomLine:
    """A size and the words after it, sorted by meaning. A picture comes to the same."""

    def __init__(self, tokens: list[Token], block: "RoomBlock", picture: "Picture | None") -> None:
        assert isinstance(tokens[0].meaning, Size)
        self.size = tokens[0].meaning
        self.block, self.picture = block, picture
        self.cues: dict[int, Cue] = {}  # By line, once they are read.
        self.mentions: list[Mention] = []
        self.tokens = tokens
        self.first, *rest = tokens
        self.doors: list[tuple[Token, Door]] = []
        self.heroes: list[tuple[Token, Placement]] = []
        self.things: list[tuple[Token, Placement]] = []
        self.patches: list[tuple[Token, Placement]] = []
        self.qualities: dict[str, str] = {}
        self.namings: list[Token] = []
        self.others: list[Token] = []
        for token in rest:
            match token.meaning:
                case Door() as door:
                    self.doors.append((token, door))
                case Placement(letter="h" | "H") as hero:
                    self.heroes.append((token, hero))
                case Placement() as patch if is_ground(patch):
                    self.patches.append((token, patch))
                case Quality(word, text):
                    self.qualities[word] = text
                    self.namings += [token] * (word == "name")
                case Placement() as thing:
                    self.things.append((token, thing))
                case _:
                    self.others.append(token)


class LockSpellings:
    """Each lock's name is spelt throughout a file as it was first."""

    def __init__(self) -> None:
        self._first: dict[str, str] = {}

    def respelt(self, token: Token) -> Token:
        match token.meaning:
            case Door(lock=lock) as door if lock:
                return token._replace(meaning=door._replace(lock=self.spelling(lock)))
            case Placement() as part if part.letter in LOCK_WORDS:
                if (first := self.spelling(name_of_lock(part))) != name_of_lock(part):
                    text = part.text if part.name else ""
                    return token._replace(meaning=part._replace(name=first, text=text))
        return token

    def with_spelling(self, thing: Thing) -> Thing:
        is_key = thing.kind is Kind.KEY
        return thing._replace(name=self.spelling(thing.name or "")) if is_key else thing

    def spelling(self, name: str) -> str:
        return self._first.setdefault(caseless(name), name)


def is_ground(placement: Placement) -> bool:
    return placement.letter in PAINTS or placement.letter == "gate"


def name_of_lock(placement: Placement) -> str:
    return lock_name(placement.name or placement.text) or NAMELESS_LOCK


def written_area(area: Rect) -> str:
    first, last = area.top_left, area.bottom_right
    return written_cell(first) + f"-{written_cell(last)}" * (first != last)


def written_cell(cell: Cell) -> str:
    return f"{cell.row},{cell.col}"
