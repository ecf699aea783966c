"""The whole map: shrunk to fit the window, or at its own size to be panned."""

import re
from functools import lru_cache

from sixrooms.rogue.content.kinds import DOOR, FLOOR, HALLWAY, HERO, STAIRS
from sixrooms.rogue.level.geometry import Cell, Direction, Rect
from sixrooms.rogue.ui.bindings import Command
from sixrooms.rogue.ui.map_lines import HERO_STYLE, MONSTER_STYLE, coloured_lines, known_map
from sixrooms.rogue.ui.modes import BACK, Mode
from sixrooms.rogue.ui.session import Session
from sixrooms.terminal.frame import BOLD, Frame
from sixrooms.terminal.keys import Key

_PAN_ROWS, _PAN_COLS = 4, 10
_DULLEST_FIRST = f" {FLOOR}{HALLWAY}|-"


class Overview:
    def __init__(self, session: Session) -> None:
        self._bindings = session.bindings
        self._map = tuple(known_map(session.game))
        self._middle = session.game.hero.cell
        self._is_panning = False

    def press(self, key: Key) -> Mode | None:
        if direction := self._bindings.direction(key):
            self._is_panning = True
            for _ in range(
                _PAN_ROWS if direction in (Direction.NORTH, Direction.SOUTH) else _PAN_COLS
            ):
                self._middle = self._middle.step(direction)
        elif self._is_panning and self._bindings.commands.get(key) is Command.OVERVIEW:
            self._is_panning = False
        else:
            return None
        return self

    def frame(self, rows: int, cols: int) -> Frame:
        frame, height = Frame(rows, cols), rows - 2
        fits = len(self._map) <= height and max(map(len, self._map)) <= cols
        if fits:
            shown, title, hints = self._map, "The whole map", []
        elif self._is_panning:
            shown, title = self._window(height, cols), "Part of the map"
            hints = [("arrows", "pan"), self._bindings.hint(Command.OVERVIEW, "whole map")]
        else:
            shown, title = _shrunk(self._map, height, cols), "The whole map, shrunk to fit"
            hints = [("arrows", "pan at full size")]
        frame.put(0, 0, title, BOLD)
        everything = Rect(0, 0, height, cols)
        frame.lines[1 : 1 + len(shown)] = coloured_lines(shown, 0, 0, cols, (everything,))
        for row, text in enumerate(shown, 1):
            for mark in re.finditer(f"[A-Z{HERO}]", text):
                frame.put(
                    row, mark.start(), mark[0], HERO_STYLE if mark[0] == HERO else MONSTER_STYLE
                )
            if HERO in text:
                frame.cursor = row, text.index(HERO)
        frame.put_hints([*hints, BACK])
        return frame

    def _window(self, rows: int, cols: int) -> tuple[str, ...]:
        slack = Rect(0, 0, max(len(self._map) - rows, 0), max(max(map(len, self._map)) - cols, 0))
        top, left = slack.nearest_to(
            Cell(self._middle.row - rows // 2, self._middle.col - cols // 2)
        )
        self._middle = Cell(top + rows // 2, left + cols // 2)
        return tuple(row[left : left + cols] for row in self._map[top : top + rows])


@lru_cache(maxsize=1)
def _shrunk(whole: tuple[str, ...], rows: int, cols: int) -> tuple[str, ...]:
    """Each character stands for the most telling of those that it covers."""
    return tuple(
        "".join(
            max(set("".join(row[across] for row in whole[down])), key=_interest, default=" ")
            for across in _shares(max(map(len, whole)), cols)
        )
        for down in _shares(len(whole), rows)
    )


def _shares(length: int, room: int) -> list[slice]:
    parts = min(length, room)
    return [slice(length * part // parts, length * (part + 1) // parts) for part in range(parts)]


def _interest(glyph: str) -> tuple[object, ...]:
    ground = _DULLEST_FIRST.find(glyph)
    return glyph == HERO, glyph == STAIRS, glyph.isalpha(), glyph == DOOR, ground < 0, ground, glyph
