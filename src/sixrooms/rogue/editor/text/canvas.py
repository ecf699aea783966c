"""A picture room as a grid of characters. Only the lines that change are rewritten."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from sixrooms.errors import Refusal
from sixrooms.rogue.editor.text.comments import ending_comment, row_comment
from sixrooms.rogue.editor.text.draft import Lines
from sixrooms.rogue.editor.text.layout import DOOR, Layout, Site
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import FLOOR, ROCK, SIDE_WALL, WALL
from sixrooms.rogue.level.room import MAX_SIDE, MIN_SIDE
from sixrooms.rogue.roomfile.outline import Outline
from sixrooms.rogue.roomfile.pictures.cells import solid_spaces
from sixrooms.rogue.roomfile.pictures.drawing import spare_keys
from sixrooms.rogue.roomfile.pictures.legend import char_of
from sixrooms.rogue.roomfile.pictures.rows import drawn_on
from sixrooms.rogue.roomfile.room_line import is_ground
from sixrooms.rogue.roomfile.tokens import LONG_WORDS, Placement, Token, placeless
from sixrooms.rogue.roomfile.writer import legend_word

Words = tuple[str, ...]  # Of one cell, with their places left out.

GROUND = "ground"

_HASH = "#"


class Canvas:
    def __init__(self, layout: Layout, site: Site) -> None:
        assert site.source.picture
        self._layout, self._site, self._picture = layout, site, site.source.picture
        self.rows: list[list[str]] = [[*row] for row in self._picture.rows]
        self.keeps_unused = False  # A legend line whose last cell has gone.
        self._wanted: dict[Cell, Words] = {}
        self._senses: dict[Words, Words] = {}
        self._new: dict[str, str] = {}  # Legend lines, by character.
        self._own = {char_of(layout.draft.line(it)): it for it in site.source.block.legends}

    def words_of(self, char: str) -> Words:
        """As the legend has them written."""
        tokens = self._picture.legend.get(char, ())
        return tuple(token.word if token.line else self._usual(token) for token in tokens)

    def words_at(self, cell: Cell) -> Words:
        if cell in self._wanted:
            return self._wanted[cell]
        if self._site.ground[cell.row][cell.col] == ROCK.code and self._char(cell) == ROCK.glyph:
            return (ROCK.name,)
        return self.words_of(self._char(cell))

    def put(self, cell: Cell, words: Iterable[str]) -> None:
        """Its character is chosen at the end, when it is known which are free."""
        self._wanted[cell] = tuple(word for word in words if word != FLOOR.name)

    def draw(self, cell: Cell, char: str) -> None:
        """The picture grows to hold it."""
        self._wanted.pop(cell, None)
        self.rows += [[] for _ in range(cell.row + 1 - len(self.rows))]
        cols = max(cell.col + 1, *map(len, self.rows))
        for row in self.rows:
            row.extend(ROCK.glyph * (cols - len(row)))
        self.rows[cell.row][cell.col] = char

    def define(self, char: str, line: str) -> None:
        self._new[char] = line

    def resize(self, rows: int, cols: int) -> None:
        """Cells come and go just inside its south and east walls."""
        self.rows = [self._stretched(row, cols, self._wall(WALL.glyph)) for row in self.rows]
        side = self._wall(SIDE_WALL.glyph)
        columns = (self._stretched(column, rows, side) for column in zip(*self.rows, strict=True))
        self.rows = [[*row] for row in zip(*columns, strict=True)]

    def lines(self) -> Lines:
        self._choose_characters()
        block, lines = self._site.source.block, dict(self._rows())
        added = [line for char, line in self._new.items() if char not in self._own]
        for char, number in self._own.items():
            comment = ending_comment(self._layout.draft.line(number))
            if char in self._new:
                lines[number] = [f"{self._new[char]}  {comment}".rstrip()]
            elif char in self._spent() and not self.keeps_unused:
                lines[number] = [comment] * bool(comment)
        if added:
            last = max(block.rows + block.legends)
            lines[last] = [*lines.get(last, [self._layout.draft.line(last)]), *added]
        return lines

    def _rows(self) -> Iterator[tuple[int, list[str]]]:
        picture, rows = self._picture, ["".join(row).rstrip() for row in self.rows]
        while rows and not rows[-1]:
            rows.pop()
        old = [*map(self._layout.draft.line, picture.numbers)]
        new = [(" " * picture.indent + row) for row in rows]
        for index, line in enumerate(old):
            comment = row_comment(old[0], line)
            if index >= len(rows):
                yield picture.numbers[index], [comment] * bool(comment)
            elif rows[index] == picture.rows[index].rstrip():
                new[index] = line
            elif comment:
                new[index] = f"{new[index].ljust(line.rindex(comment) - 1)} {comment}"
        _insist_on(rows, new)
        *upper, last = picture.numbers[: len(new)]
        yield from ((number, [line]) for number, line in zip(upper, new, strict=False))
        yield last, new[len(upper) :]

    def _choose_characters(self) -> None:
        wanted = {
            cell: words
            for cell, words in self._wanted.items()
            if self._sense(words) != self._sense(self.words_of(self._char(cell)))
            or (self._char(cell) not in self._picture.legend)
        }
        self._wanted = {}
        for row, col in wanted:
            self.rows[row][col] = ROCK.glyph
        rock = {cell for cell, words in wanted.items() if words == (ROCK.name,)}
        known = [cell for cell in wanted if self._sense(wanted[cell]) in self._chars]
        for cell in (*known, *(cell for cell in wanted if self._char(cell) == ROCK.glyph)):
            if cell not in rock:
                self.rows[cell.row][cell.col] = self._char_for(wanted[cell])
        for cell in sorted(rock - self._solid_spaces() if rock else ()):
            self.rows[cell.row][cell.col] = self._char_for((ROCK.name,))
        for cell in [it for it in wanted if self._char(it) == WALL.glyph and self._is_upright(it)]:
            self.rows[cell.row][cell.col] = self._wall(SIDE_WALL.glyph)

    def _char_for(self, words: Words) -> str:
        """One that has just lost its last cell is used again, so its line keeps its place."""
        if (sense := self._sense(words)) not in self._chars:
            drawn = {*self._drawn(), *self._new}
            spent = (char for char in self._spent() if not self.keeps_unused)
            spare = (char for char in spare_keys() if char not in self._picture.legend)
            char = next((it for it in spent if it not in drawn), "")
            char = char or next(it for it in spare if it not in drawn)
            self._chars[sense], self._new[char] = char, f"{char} = {' '.join(words) or FLOOR.name}"
        return self._chars[sense]

    @cached_property
    def _chars(self) -> dict[Words, str]:
        """The room's own first, and none whose line was not read as it is written."""
        legend = self._picture.legend
        faulty = {it.token.line for it in self._layout.file.warnings if it.partial}
        sound = (
            it for it in (*self._own, *legend) if faulty.isdisjoint(t.line for t in legend[it])
        )
        chars = {self._sense(self.words_of(char)): char for char in reversed([*sound])}
        return chars | {(WALL.name,): _HASH} if self._has_hashes else chars

    def _sense(self, words: Words) -> Words:
        """The same for all ways of writing the same cell."""
        if words not in self._senses:
            tokens = (token for word in words for token in placeless(word, 0))
            usual = sorted(map(self._usual, tokens))
            self._senses[words] = tuple(word for word in usual if word != FLOOR.name)
        return self._senses[words]

    def _usual(self, token: Token) -> str:
        return legend_word(self._layout.file.meanings, token)

    def _char(self, cell: Cell) -> str:
        return self.rows[cell.row][cell.col]

    def _drawn(self) -> set[str]:
        return set[str]().union(*self.rows)

    def _spent(self) -> list[str]:
        before, now = set[str]().union(*self._picture.rows), self._drawn()
        return [char for char in self._own if char in before and char not in now]

    @property
    def _has_hashes(self) -> bool:
        return _HASH in self._picture.rows[0]

    def _wall(self, glyph: str) -> str:
        is_usual = self.words_of(glyph) == (WALL.name,) and not self._has_hashes
        return glyph if is_usual else self._char_for((WALL.name,))

    def _is_wall(self, char: str) -> bool:
        return self._sense(self.words_of(char)) == (WALL.name,)

    def _is_upright(self, cell: Cell) -> bool:
        bounds = self._bounds
        north, west, east, south = (
            bounds.holds(it) and self._is_wall(self._char(it)) for it in cell.neighbours()
        )
        return (north or south) and not (west or east)

    @property
    def _bounds(self) -> Rect:
        return Rect(0, 0, len(self.rows) - 1, len(self.rows[0]) - 1)

    def _solid_spaces(self) -> set[Cell]:
        """None, if spaces would leave a row or a side empty, and so change its size."""
        sides = ([row[col] for row in self.rows] for col in (0, -1))
        if not all("".join(line).strip() for line in (*self.rows, *sides)):
            return set()
        cells = self._bounds.cells()
        walls = {char for char in self._drawn() if self._is_wall(char)}
        spaces = {cell for cell in cells if self._char(cell) == ROCK.glyph}
        return solid_spaces(spaces, {it for it in cells if self._char(it) in walls}, self._bounds)

    def _stretched(self, chars: Sequence[str], length: int, wall: str) -> list[str]:
        """A row or a column. Only ground is cut away."""
        *inner, last = chars
        if length >= len(chars):
            is_solid = self._is_wall(inner[-1]) or not self._is_ground(inner[-1], or_things=True)
            filling = wall if is_solid else self._char_for(())
            filling = ROCK.glyph if ROCK.glyph in (last, inner[-1]) else filling
            return [*inner, *filling * (length - len(chars)), last]
        kept, cut = inner[: length - 1], inner[length - 1 :]
        if last == ROCK.glyph and kept[-1] != ROCK.glyph and any(map(self._is_wall, cut)):
            kept[-1], cut = next(filter(self._is_wall, cut)), [kept[-1], *cut]
        if lost := next((char for char in cut if not self._is_ground(char)), ""):
            words = " ".join(self.words_of(lost))
            raise Refusal(f"That would cut off {lost} = {words}. Move it or remove it first.")
        return [*kept, last]

    def _is_ground(self, char: str, or_things: bool = False) -> bool:
        roles = {role_of(word) for word in self.words_of(char)}
        return DOOR not in roles if or_things else roles <= {GROUND}


def spelt_out(word: str) -> str:
    """`gold` for `g`."""
    return next((long for long, short in LONG_WORDS.items() if short == word), word)


def role_of(word: str) -> str:
    """DOOR, GROUND, or else the letter of a thing."""
    meaning = next(placeless(word, 0)).meaning
    if not isinstance(meaning, Placement) or meaning.letter == DOOR:
        return DOOR
    return GROUND if is_ground(meaning) else meaning.letter


def _insist_on(rows: list[str], lines: list[str]) -> None:
    """That these lines would be read as those rows."""
    if not all(MIN_SIDE <= it <= MAX_SIDE for it in (len(rows), max(map(len, rows), default=0))):
        raise Refusal(f"A room's sides are from {MIN_SIDE} to {MAX_SIDE} cells.")
    try:
        counts = [len(block.rows) for block in Outline(["room:", *lines], "").rooms]
    except Refusal:
        counts = []
    if counts != [len(rows)] or drawn_on(lines)[0] != rows:
        raise Refusal("The picture would not be read as it is drawn, so it stays as it was.")
