"""From a line of text to its words, each with its meaning and its place in the file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.ground import PAINTS
from sixrooms.rogue.level.room import Door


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


THING_LETTERS = "hgpwmsefaztHGPWMSEFAZT"
THING_WORDS = ("boulder", "sign", "key", "gate", "lever", "plate", "trap", "prize")
PLACED_WORDS = (*PAINTS, *THING_WORDS)
ROOM_WORDS = ("dark", "live", "name")
QUOTES = '"“”„'

_NUMBER = r"[-+]?\d+"
_NAME = rf"(?![{QUOTES}]) (?: (?!:\s*[{QUOTES}]) [^\s,;\#] )+"
_WORD = re.compile(
    rf"""
    (?: (?P<rows>{_NUMBER}) \s*[xX×]\s* (?P<cols>{_NUMBER})
      | (?P<quality>(?ai:dark|live))
      | (?: [dD] \s* (?P<side>[neswNESW]) \s* (?P<offset>{_NUMBER})
          | (?: (?P<word>(?ai:{"|".join(PLACED_WORDS)})) | (?P<letter>[{THING_LETTERS}]) )
            \s* (?P<row>{_NUMBER}) \s*,\s* (?P<col>{_NUMBER})
            (?(word) (?: \s*[-\u2013\u2014]\s* (?P<row2>{_NUMBER}) \s*,\s* (?P<col2>{_NUMBER}) )? )
          | (?P<naming>(?ai:name)) (?=\s*:) )
        (?: \s*:\s* (?P<name>{_NAME}) )?
        (?: \s*:\s* (?: (?P<text>"[^"]*" | [“„][^”]*” | [{QUOTES}][^{QUOTES}]*[{QUOTES}])
                      | (?P<unclosed>[{QUOTES}].*) ) )?
    ) (?![^\s,;\#])
    | (?P<comment>\#.*)
    # Any other word takes the stray numbers after it along, so that one slip is one warning.
    | [^\s,;\#]+ (?: (?:[,;]|\s+) -?\d [^\s,;\#xX×]* (?![^\s,;\#]) )*
    """,
    re.VERBOSE | re.DOTALL,
)


def tokenize(text: str, line: int) -> list[Token]:
    return [
        Token(match[0], line, match.start() + 1, _meaning(match), match.start("unclosed") + 1)
        for match in _words(text)
        if not match["comment"]
    ]


def comment_of(text: str) -> str:
    return "".join(match["comment"] or "" for match in _words(text))


def plain_text(written: str) -> str:
    """With single spaces, and nothing that could command a terminal. Joiners belong to scripts."""
    text = "".join(
        char for char in written if char.isprintable() or char.isspace() or char in "\u200c\u200d"
    )
    # It must be possible to put it back in quotes of one kind or the other.
    return " ".join((re.sub(f"[{QUOTES}]", '"', text) if '"' in text else text).split())


def lock_name(written: str) -> str:
    return re.sub(rf"[\s,;#:{QUOTES}]+", "-", plain_text(written).lower())


def _words(text: str) -> Iterator[re.Match[str]]:
    # Joining two files leaves a byte-order mark in the middle.
    return _WORD.finditer(text.replace("\ufeff", " "))


def _meaning(match: re.Match[str]) -> Meaning | None:
    if match["rows"]:
        return Size(_number(match["rows"]), _number(match["cols"]))
    if match["quality"]:
        return Quality(match["quality"].lower())
    name, quoted = match["name"], (match["text"] or "")[1:-1] or (match["unclosed"] or "")[1:]
    text = plain_text(quoted) if quoted else ""
    if match["naming"]:
        return Quality("name", text or plain_text(name or ""))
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
