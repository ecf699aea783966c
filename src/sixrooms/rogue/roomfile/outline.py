"""A file's lines, sorted by what they are, and gathered under their room or monster."""

import re
from collections.abc import Iterator, Sequence

from sixrooms.rogue.level.cues import When
from sixrooms.rogue.level.room import MAX_SIDE, Door
from sixrooms.rogue.roomfile.faults.warnings import BadLine
from sixrooms.rogue.roomfile.headers import Header, header_of
from sixrooms.rogue.roomfile.pictures import rows
from sixrooms.rogue.roomfile.tokens import Placement, Quality, Size, Token, tokenize

EXAMPLE = "10X16 de4 g8,7 h6,5"
MOST_EVENTS, MOST_MONSTERS, MOST_ATTACKS = 2000, 200, 12

_KEYWORD = re.compile(r"[\s\ufeff]*(?:(room|monster|attack)\s*:|(on)\s+(\w+))", re.ASCII | re.I)
_SIZE_FIRST = re.compile(r"\s*\d+\s*[xX×]\s*\d+(?![^\s,;#])")


class RoomBlock:
    """The numbers of all the lines that one room is written on."""

    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens  # Of its first line.
        self.rows: list[int] = []  # If it is a picture.
        self.legends: list[int] = []
        self.cues: list[int] = []

    @property
    def lines(self) -> list[int]:
        return sorted([self.tokens[0].line, *self.rows, *self.legends, *self.cues])


class Outline:
    """Making one refuses a file that is past a limit, or has a room with no size."""

    def __init__(self, lines: Sequence[str], name: str) -> None:
        self.parts: list[RoomBlock | Header] = []
        self.rooms: list[RoomBlock] = []
        self.legends: list[int] = []  # For the whole file.
        self.monsters: list[list[int]] = []  # Each one's own line, and then those of its attacks.
        self.skipped: list[tuple[Token, str]] = []  # Each line's first word, and any known reason.
        self._lines, self._name, self._events = lines, name, 0
        self._has_pictures = any(
            rows.first_row(lines, number) for number, word in self._keywords() if word == "room"
        )
        number = 1
        while number <= len(lines):
            number = self._take(number) + 1

    def _keywords(self) -> Iterator[tuple[int, str]]:
        return ((number, keyword_of(line)) for number, line in enumerate(self._lines, 1))

    def _take(self, number: int) -> int:
        """Gives the last line that it took."""
        line = self._lines[number - 1]
        if header := header_of(line, number):
            self.parts.append(header)
        elif (keyword := keyword_of(line)) == "room" and rows.first_row(self._lines, number):
            return self._take_picture(number)
        elif keyword in ("on", "monster", "attack"):
            self._take_story_line(keyword, number)
        elif self._has_pictures and rows.LEGEND.match(line):
            (self.rooms[-1].legends if self.rooms else self.legends).append(number)
        elif self._has_pictures and rows.looks_like_one(line):
            why = "is a row of no picture, since no room: line is just above its rows"
            self.skipped.append((whole_line(line, number), why))
        elif tokens := tokenize(line, number):
            self._take_words(tokens, "has no picture under it" * (keyword == "room"))
        return number

    def _take_words(self, tokens: list[Token], why_not: str) -> None:
        first = tokens[0]
        if isinstance(first.meaning, Size):
            self._add_room(RoomBlock(tokens), *first.meaning)
        elif any(isinstance(it.meaning, Door | Placement) and not is_ours(it) for it in tokens):
            text = f"is not a size; a room starts with its rows X columns, as in '{EXAMPLE}'"
            raise self._refusal(first, text)
        else:
            self.skipped.append((first, why_not))

    def _take_picture(self, number: int) -> int:
        line = self._lines[number - 1].replace("\ufeff", " ")
        end = line.index(":") + 1
        first = whole_line(line[:end], number)
        block = RoomBlock([first, *tokenize(" " * end + line[end:], number)])
        block.rows = [*rows.numbers_under(self._lines, number, _starts_something)]
        if not block.rows:
            self._take_words(tokenize(line, number), "has no picture under it")
            return number
        drawn = rows.drawn_on([self._lines[each - 1] for each in block.rows])[0]
        block.tokens[0] = first._replace(meaning=(size := Size(len(drawn), max(map(len, drawn)))))
        self._add_room(block, *size)
        return block.rows[-1]

    def _add_room(self, block: RoomBlock, height: int, width: int) -> None:
        if max(height, width) > MAX_SIDE:
            raise self._refusal(block.tokens[0], f"has a side over the limit of {MAX_SIDE}")
        self.parts.append(block)
        self.rooms.append(block)

    def _take_story_line(self, keyword: str, number: int) -> None:
        token = whole_line(self._lines[number - 1], number)
        if keyword == "monster":
            self.monsters.append([number])
            self._insist(len(self.monsters), MOST_MONSTERS, token, "monsters in a file")
        elif keyword == "attack" and self.monsters:
            self.monsters[-1].append(number)
            self._insist(len(self.monsters[-1]) - 1, MOST_ATTACKS, token, "attacks for a monster")
        elif keyword == "on" and self.rooms:
            self.rooms[-1].cues.append(number)
            self._events += 1
            self._insist(self._events, MOST_EVENTS, token, "events in a file")
        else:
            owner = "room" if keyword == "on" else "monster"
            self.skipped.append((token, f"belongs to the {owner} above it, and there is none"))

    def _insist(self, count: int, most: int, token: Token, what: str) -> None:
        if count > most:
            raise self._refusal(token, f"is past the limit of {most:,} {what}")

    def _refusal(self, token: Token, text: str) -> BadLine:
        return BadLine(self._name, self._lines[token.line - 1], token, text)


def whole_line(line: str, number: int) -> Token:
    words = line.replace("\ufeff", " ")
    return Token(words.strip(), number, len(words) - len(words.lstrip()) + 1, None)


def is_ours(token: Token) -> bool:
    """Whether the course's format lacks it."""
    match token.meaning:
        case Door(secret=secret, lock=lock):
            return secret or bool(lock)
        case Placement(letter=letter, text=text):
            return len(letter) > 1 or bool(text)
    return isinstance(token.meaning, Quality)


def keyword_of(line: str) -> str:
    """A title such as `On the road` is no event."""
    if not (match := _KEYWORD.match(line)):
        return ""
    if match[2] and not (":" in line or match[3].lower() in tuple(When)):
        return ""
    return (match[1] or match[2]).lower()


def _starts_something(line: str, width: int) -> bool:
    """So that a picture of that width ends above it."""
    is_a_row = len(line.rstrip()) == width and len(line.split()) == 1
    return bool(
        keyword_of(line)
        or header_of(line, 0)
        or rows.LEGEND.match(line)
        or (_SIZE_FIRST.match(line) and not is_a_row)
    )
