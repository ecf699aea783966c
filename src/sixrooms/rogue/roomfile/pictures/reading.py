"""From a picture to the words that its room's line would have."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import FLOOR, PAINTS, ROCK, WALL
from sixrooms.rogue.level.room import Door
from sixrooms.rogue.roomfile.faults.warnings import Warnings
from sixrooms.rogue.roomfile.pictures.cells import doors_at, rectangles, solid_spaces
from sixrooms.rogue.roomfile.pictures.legend import advice_for
from sixrooms.rogue.roomfile.pictures.rows import drawn_on
from sixrooms.rogue.roomfile.room_line import name_of_lock
from sixrooms.rogue.roomfile.tokens import ANY_DOOR, Placement, Token

_GATE = "gate"
_ROCK = Token(" ", 0, 0, Placement(ROCK.name, Cell(0, 0), None))
_WALL = Token("-", 0, 0, Placement(WALL.name, Cell(0, 0), None))
_SOLID = (WALL.name, ROCK.name)


class _Sense(NamedTuple):
    """A character's words, sorted."""

    ground: Token | None
    door: Token | None
    things: tuple[Token, ...]

    @property
    def paint(self) -> str:
        return _word_of(self.ground) if self.ground else FLOOR.name


class Picture:
    def __init__(
        self, lines: Sequence[str], numbers: list[int], legend: Mapping[str, tuple[Token, ...]]
    ) -> None:
        rows, self.indent = drawn_on([lines[number - 1] for number in numbers])
        width = max(map(len, rows))
        self.rows = [row.ljust(width) for row in rows]
        self.numbers = numbers  # Of the line that each row is on.
        self.legend = legend
        self.bounds = Rect(0, 0, len(rows) - 1, width - 1)

    def token_at(self, cell: Cell) -> Token:
        row, col = cell
        return Token(self.rows[row][col], self.numbers[row], self.indent + col + 1, None)

    def words(self, warnings: Warnings) -> list[Token]:
        """A plain character's word is at its cell, and a legend's word on the legend's line."""
        places: dict[str, list[Cell]] = {}
        bare = "." * ([*map(_word_of, self.legend["."])] == [FLOOR.name])
        for row, chars in enumerate(self.rows):
            for col, char in enumerate(chars):
                if char != bare:
                    places.setdefault(char, []).append(Cell(row, col))
        return [*_Reading(self, places, warnings).words()]


class _Reading:
    def __init__(self, picture: Picture, places: dict[str, list[Cell]], warnings: Warnings) -> None:
        self._picture, self._places, self._warnings = picture, places, warnings
        self._spaces = {*places.pop(" ", ())}
        self._senses = {char: self._sense_of(char) for char in places}
        self._walls = self._cells_of(WALL.name)
        self._rock = self._cells_of(ROCK.name)
        self._rock |= solid_spaces(self._spaces, self._walls | self._rock, picture.bounds)
        self._grounds: list[list[Token | None]] = [[None] * len(row) for row in picture.rows]

    def words(self) -> Iterator[Token]:
        picture = self._picture
        for row, col in self._rock:
            self._grounds[row][col] = _ROCK
        for cell in sorted(self._spaces - self._rock)[:1]:
            self._warn(cell, "is a space inside the room's walls; all such are read as floor")
        placed = []
        for char, cells in self._places.items():
            for cell in cells:
                placed += [(cell, token) for token in self._words_at(cell, self._senses[char])]
        yield from (token for _, token in sorted(placed, key=lambda pair: pair[0]))
        self._warn_of_open_edges()
        for ground, (top, left, bottom, right) in rectangles(self._grounds):
            yield _placed(picture, ground, Cell(top, left), Cell(bottom, right))

    def _words_at(self, cell: Cell, sense: _Sense) -> Iterator[Token]:
        picture = self._picture
        is_inside = picture.bounds.inside.holds(cell)
        if door := self._door_at(cell, sense, is_inside):
            yield door
            sense = sense._replace(ground=_WALL)
        if is_inside and sense.paint not in (FLOOR.name, ROCK.name):
            is_wall = sense.paint == WALL.name and not (sense.ground and sense.ground.line)
            self._grounds[cell.row][cell.col] = _WALL if is_wall else sense.ground
        yield from (_placed(picture, thing, cell) for thing in sense.things)

    def _door_at(self, cell: Cell, sense: _Sense, is_inside: bool) -> Token | None:
        """A gate in the outer wall is a locked door."""
        is_gate = sense.ground and sense.paint == _GATE and not (is_inside and sense.ground.line)
        if not (word := sense.door or (sense.ground if is_gate else None)):
            return None
        doors = doors_at(cell, self._rock, self._walls, self._picture.bounds)
        written = word.meaning
        if isinstance(written, Door):
            doors = [door for door in doors if door.side is written.side] or doors
        if not doors:
            if sense.door:
                text = "is no door, since more of the room lies beyond it on every side"
                self._warn(cell, f"{text}; it is read as floor ([ is a gate)")
            return None
        if isinstance(written, Door):
            door = doors[0]._replace(secret=written.secret, lock=written.lock)
        else:
            assert isinstance(written, Placement)
            lock = name_of_lock(written) if written.name or written.text or is_gate else ""
            is_secret = lock == "secret" and not is_gate
            door = doors[0]._replace(secret=is_secret, lock="" if is_secret else lock)
        return (word if word.line else self._picture.token_at(cell))._replace(meaning=door)

    def _warn_of_open_edges(self) -> None:
        picture, last = self._picture, self._picture.bounds
        for row, chars in enumerate(picture.rows):
            for col in range(len(chars)) if row in (0, last.bottom) else (0, last.right):
                sense = self._senses.get(chars[col], _Sense(None, None, ()))
                is_closed = sense.door or sense.paint in (*_SOLID, _GATE) or chars[col] == " "
                if not (is_closed or sense.things) and chars[col] in picture.legend:
                    self._warn(Cell(row, col), "is on the room's edge, which is wall; made wall")
                    break

    def _sense_of(self, char: str) -> _Sense:
        legend = self._picture.legend
        if char not in legend:
            text = f"has no meaning, so each is read as floor; {advice_for(char, legend)}"
            self._warn(self._places[char][0], text)
        words = [it._replace(slips=(), open_quote=0) for it in legend.get(char, ())]
        doors = [it for it in words if _word_of(it) == ANY_DOOR]
        gates = [it for it in words if _word_of(it) == _GATE]
        grounds = [it for it in words if _word_of(it) in PAINTS]
        things = tuple(it for it in words if it not in (*doors, *gates, *grounds))
        return _Sense(next(reversed(grounds + gates), None), next(reversed(doors), None), things)

    def _cells_of(self, paint: str) -> set[Cell]:
        chars = (char for char, it in self._senses.items() if it.paint == paint and not it.door)
        return {cell for char in chars for cell in self._places[char]}

    def _warn(self, cell: Cell, text: str) -> None:
        self._warnings.add(self._picture.token_at(cell), text, urgent=True)


def _word_of(token: Token) -> str:
    return token.meaning.letter if isinstance(token.meaning, Placement) else ANY_DOOR


def _placed(picture: Picture, word: Token, cell: Cell, corner: Cell | None = None) -> Token:
    assert isinstance(word.meaning, Placement)
    meaning = word.meaning._replace(cell=cell, corner=corner)
    return (word if word.line else picture.token_at(cell))._replace(meaning=meaning)
