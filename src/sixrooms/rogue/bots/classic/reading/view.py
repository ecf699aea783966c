"""Reading the main screen: the message, the map and the status line."""

import re
from collections.abc import Generator
from typing import NamedTuple, TypeVar

from sixrooms.grid.cells import Cells
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.screen import COLS
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS
from sixrooms.rogue.level.faces import HERO

T = TypeVar("T")
Screen = list[str]
# Yields keys, is sent the screen that they bring up, and returns what it has found out.
Dialogue = Generator[str, Screen, T]

ESCAPE = "\x1b"

_MESSAGE_ROWS = 2
_MOST_MESSAGE_ROWS = 4
_LETTER = re.compile("[A-Z]")
_KINDS = {row.letter: kind for kind, row in MONSTERS.items()}


class Status(NamedTuple):
    depth: int
    hit_points: int
    max_hit_points: int
    strength: int
    undrained_strength: int  # 0 unless some has been lost.
    armor_class: int
    level: int
    experience: int
    conditions: frozenset[str]

    @property
    def health(self) -> float:
        return self.hit_points / self.max_hit_points

    def suffers(self, *conditions: str) -> bool:
        return not self.conditions.isdisjoint(conditions)


class View(NamedTuple):
    message: str
    picture: str  # The map's rows, laid end to end.
    hero: Cells
    monsters: dict[Cells, str]
    status: Status


def read_view(screen: Screen) -> Dialogue[View]:
    message = screen[0]
    if screen[1]:  # It may run on over the map, and Esc clears it.
        message = " ".join(screen[:_MOST_MESSAGE_ROWS])
        screen = yield ESCAPE
    row, line = _status_line(screen)
    rows = [""] * _MESSAGE_ROWS + screen[_MESSAGE_ROWS:row]
    picture = "".join([text.ljust(COLS) for text in rows])
    monsters = {1 << it.start(): _KINDS[it[0]] for it in _LETTER.finditer(picture)}
    *figures, conditions = line.groups("0")
    status = Status._make([*map(int, figures), frozenset(conditions.split())])
    return View(message, picture, 1 << picture.index(HERO), monsters, status)


def _status_line(screen: Screen) -> tuple[int, re.Match[str]]:
    for row in reversed(range(len(screen))):
        if line := phrases.STATUS.match(screen[row]):
            return row, line
    raise ValueError(f"the bot sees no status line on the screen headed {screen[0]!r}")
