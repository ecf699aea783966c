"""From a line of text to its words, each with its meaning and its place in the file."""

import re
from typing import NamedTuple

from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.room import Door


class Size(NamedTuple):
    rows: int
    cols: int


class Placement(NamedTuple):
    letter: str
    cell: Cell
    name: str | None


class Token(NamedTuple):
    word: str
    line: int
    column: int
    meaning: Size | Door | Placement | None


THING_LETTERS = "hgpwmsefaztHGPWMSEFAZT"

_WORD = re.compile(
    rf"""
    (?: (?P<rows>[-+]?\d+) \s*[xX×]\s* (?P<cols>[-+]?\d+)
      | [dD] \s* (?P<side>[neswNESW]) \s* (?P<offset>[-+]?\d+)
      | (?P<letter>[{THING_LETTERS}]) \s* (?P<row>[-+]?\d+) \s*,\s* (?P<col>[-+]?\d+)
        (?: \s*:\s* (?P<name>[^\s,;]+) )?
    ) (?![^\s,;])
    # Any other word takes the stray numbers after it along, so that one slip is one warning.
    | [^\s,;]+ (?: (?:[,;]|\s+) -?\d [^\s,;xX×]* (?![^\s,;]) )*
    """,
    re.VERBOSE,
)


def tokenize(text: str, line: int) -> list[Token]:
    # Joining two files leaves a byte-order mark in the middle.
    words = _WORD.finditer(text.partition("#")[0].replace("\ufeff", " "))
    return [Token(match[0], line, match.start() + 1, _meaning(match)) for match in words]


def _meaning(match: re.Match[str]) -> Size | Door | Placement | None:
    if match["rows"]:
        return Size(_number(match["rows"]), _number(match["cols"]))
    if match["side"]:
        return Door(Direction(match["side"].lower()), _number(match["offset"]))
    if match["letter"]:
        cell = Cell(_number(match["row"]), _number(match["col"]))
        return Placement(match["letter"], cell, match["name"])
    return None


def _number(digits: str) -> int:
    """Any number beyond a billion means the same to us, and `int` refuses very long ones."""
    return int(min(max(float(digits), -1e9), 1e9))
