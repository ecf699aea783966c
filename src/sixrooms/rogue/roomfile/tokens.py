"""From a line of text to its words, each with its meaning and its place in the file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import PAINTS
from sixrooms.rogue.level.room import Door
from sixrooms.rogue.roomfile.texts import (
    CLOSED_TEXT,
    QUOTES,
    TO_NEXT_QUOTE,
    WORD_END,
    lock_name,
    loss_in,
    plain_text,
    quotable,
)


class Size(NamedTuple):
    rows: int
    cols: int


class Placement(NamedTuple):
    letter: str  # Or a whole word, in small letters.
    cell: Cell
    name: str | None
    text: str = ""
    corner: Cell | None = None  # Of a rectangle, opposite to the cell.


class Quality(NamedTuple):
    """Something said of the whole room."""

    word: str
    text: str = ""


Meaning = Size | Door | Placement | Quality


class Token(NamedTuple):
    word: str
    line: int
    column: int
    meaning: Meaning | None
    open_quote: int = 0  # The column of a quote that is never closed.
    slips: tuple[str, ...] = ()  # What of its name and text was not read as it is written.


THING_LETTERS = "hgpwmsefaztHGPWMSEFAZT"
THING_WORDS = (
    "boulder",
    "sign",
    "key",
    "gate",
    "lever",
    "plate",
    "trap",
    "prize",
    "switch",
    "person",
)
PLACED_WORDS = (*PAINTS, *THING_WORDS)
ROOM_WORDS = ("dark", "live", "sealed", "name")
LOCK_WORDS = ("key", "gate", "lever", "plate", "switch")
ANY_DOOR = "door"  # In a picture, which tells its side.
# Where places are left out, a letter alone is hard to read.
LONG_WORDS = {"hero": "h", "gold": "g", "potion": "p", "weapon": "w", "magic": "m", "food": "f"}
LONG_WORDS |= {"armor": "e", "armour": "e", "stairs": "s", "monster": "M", ANY_DOOR: ANY_DOOR}

_NUMBER = r"[-+]?\d+"
PLACE = rf"{_NUMBER}\s*,\s*{_NUMBER}(?:\s*[-\u2013\u2014]\s*{_NUMBER}\s*,\s*{_NUMBER})?"
_NAME = rf"(?![{QUOTES}]) (?: (?!:\s*[{QUOTES}]) [^\s,;\#] )+"
_WORD = re.compile(
    rf"""
    (?: (?P<rows>{_NUMBER}) \s*[xX×]\s* (?P<cols>{_NUMBER})
      | (?P<quality>(?ai:dark|live|sealed))
      | (?: [dD] \s* (?P<side>[neswNESW]) \s* (?P<offset>{_NUMBER})
          | (?: (?P<word>(?ai:{"|".join(PLACED_WORDS)})) | (?P<letter>[{THING_LETTERS}]) )
            \s* (?P<row>{_NUMBER}) \s*,\s* (?P<col>{_NUMBER})
            (?(word) (?: \s*[-\u2013\u2014]\s* (?P<row2>{_NUMBER}) \s*,\s* (?P<col2>{_NUMBER}) )? )
          | (?P<naming>(?ai:name)) (?=\s*:) )
        (?: \s*:\s* (?P<name>{_NAME}) )?
        (?: \s*:\s* (?: (?P<text>{CLOSED_TEXT})
                      | (?P<uneven>[{QUOTES}] (?: {TO_NEXT_QUOTE} )+?)
                      | (?P<followed>[{QUOTES}] {TO_NEXT_QUOTE})
                        (?P<surplus> (?: :{CLOSED_TEXT} | ,\d | [^\s,;\#] )++ )
                      | (?P<unclosed>[{QUOTES}].*) ) )?
    ) {WORD_END}
    | (?P<comment>\#.*)
    # Any other word takes the stray numbers after it along, so that one slip is one warning.
    | [^\s,;\#]+ (?: (?:[,;]|\s+) -?\d [^\s,;\#xX×]* {WORD_END} )*
    """,
    re.VERBOSE | re.DOTALL,
)


def tokenize(text: str, line: int) -> list[Token]:
    return [_token(match, line) for match in _words(text) if not match["comment"]]


def token_at(text: str, line: int, start: int) -> Token:
    """The word that starts there, or else an empty one."""
    match = _WORD.match(text, start)
    return _token(match, line) if match else Token("", line, start + 1, None)


def placeless(text: str, line: int, start: int = 0) -> Iterator[Token]:
    """Words with their places left out. Each is read as if it were at 0,0."""
    text = text.replace("\ufeff", " ")
    while (found := re.compile(r"[\s,;]*(#.*|[A-Za-z]*)").match(text, start)) and (
        found[1][:1] != "#" and (start := found.start(1)) < len(text)
    ):
        word, rest = LONG_WORDS.get(found[1].lower(), found[1]), text[found.end() :]
        is_door = re.fullmatch(f"(?i){ANY_DOOR}|d[nesw]?", word)
        placed = ("de0" if len(word) != 2 else f"{word}0") if is_door else f"{word}0,0"
        token = token_at(placed + rest, line, 0)
        if token.meaning is None or not word or re.match(r"\s*[-+]?\d", rest):
            token = token_at(text, line, start)._replace(meaning=None)
        else:
            shift = len(found[1]) - len(placed)
            written = text[start : start + len(token.word) + shift]
            quote = token.open_quote and token.open_quote + start + shift
            token = token._replace(word=written, column=start + 1, open_quote=quote)
        if isinstance(door := token.meaning, Door) and len(word) != 2:
            name = "secret" if door.secret else door.lock
            token = token._replace(meaning=Placement(ANY_DOOR, Cell(0, 0), name or None))
        yield token
        start += len(token.word)


def comment_of(text: str) -> str:
    return "".join(match["comment"] or "" for match in _words(text))


def _words(text: str) -> Iterator[re.Match[str]]:
    # Joining two files leaves a byte-order mark in the middle.
    return _WORD.finditer(text.replace("\ufeff", " "))


def _token(match: re.Match[str], line: int) -> Token:
    in_quotes = match["text"] or match["uneven"] or match["followed"]
    written = in_quotes[1:-1] if in_quotes else (match["unclosed"] or "")[1:]
    text = written and quotable(plain_text(written))
    slips = tuple(filter(None, _slips(match, written))) if written or match["name"] else ()
    meaning, open_quote = _meaning(match, text), match.start("unclosed") + 1
    return Token(match[0], line, match.start() + 1, meaning, open_quote, slips)


def _slips(match: re.Match[str], text: str) -> Iterator[str]:
    name, word = match["name"] or "", (match["word"] or match["naming"] or "").lower()
    yield loss_in(name + text)
    if match["uneven"]:
        yield f"has a quote with no partner; the text is read to column {match.end()}"
    if match["surplus"]:
        yield f"has more after its closing quote, at column {match.start('surplus') + 1}; skipped"
    if match["side"] or word in LOCK_WORDS:
        if re.search(f"[,;#:{QUOTES}]", name or text):
            yield f"has punctuation in its name, which is read as {lock_name(name or text)[:30]}"
        if name and text and word != "key":
            yield "takes a name but no text; the text is skipped (a sign can show it)"
    elif word in ("sign", "prize", "name", "person"):
        if name and text:
            yield "takes one text; what stands before the quotes is skipped"
        text = text or name
    if quotable(shown := plain_text(text)) != shown:
        yield "has quotes of mixed kinds that do not pair up; all are made straight"


def _meaning(match: re.Match[str], text: str) -> Meaning | None:
    if match["rows"]:
        return Size(_number(match["rows"]), _number(match["cols"]))
    if match["quality"]:
        return Quality(match["quality"].lower())
    name = match["name"]
    if match["naming"]:
        return Quality("name", text or quotable(plain_text(name or "")))
    if match["side"]:
        lock = lock_name(name or text) if name or text else ""
        side, offset = Direction(match["side"].lower()), _number(match["offset"])
        return (
            Door(side, offset, secret=True) if lock == "secret" else Door(side, offset, lock=lock)
        )
    if match["row"]:
        cell = Cell(_number(match["row"]), _number(match["col"]))
        corner = Cell(_number(match["row2"]), _number(match["col2"])) if match["row2"] else None
        return Placement(match["letter"] or match["word"].lower(), cell, name, text, corner)
    return None


def _number(digits: str) -> int:
    """Any number beyond a billion means the same to us, and `int` refuses very long ones."""
    return int(min(max(float(digits), -1e9), 1e9))
