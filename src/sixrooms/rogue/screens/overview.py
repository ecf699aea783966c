"""The whole map: shrunk to fit the window, or at its own size to be panned."""

from bisect import bisect
from itertools import pairwise

from sixrooms.app.frame import BOLD, Frame
from sixrooms.app.keys import Key
from sixrooms.app.pager import BACK
from sixrooms.app.screen import DONE, STAY, Answer, Screen
from sixrooms.rogue.controls import Command
from sixrooms.rogue.level.faces import UNSEEN
from sixrooms.rogue.level.geometry import Cell, Direction, Rect
from sixrooms.rogue.level.ground import DOOR, FLOOR, HALLWAY, ROCK, SIDE_WALL, STAIRS, WALL
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.views.map_lines import Picture, known_picture

_PAN_ROWS, _PAN_COLS = 4, 10
_DULLEST_FIRST = "".join(face.code for face in (UNSEEN, ROCK, FLOOR, HALLWAY, SIDE_WALL, WALL))


class Overview(Screen):
    def __init__(self, session: Session) -> None:
        self._bindings = session.bindings
        self._map = known_picture(session.game)
        self._middle = session.game.hero.cell
        self._is_panning = False

    def press(self, key: Key) -> Answer:
        if direction := self._bindings.direction(key):
            self._is_panning = True
            for _ in range(
                _PAN_ROWS if direction in (Direction.NORTH, Direction.SOUTH) else _PAN_COLS
            ):
                self._middle = self._middle.step(direction)
        elif self._is_panning and self._bindings.commands.get(key) is Command.OVERVIEW:
            self._is_panning = False
        else:
            return DONE
        return STAY

    def frame(self, rows: int, cols: int) -> Frame:
        frame, height = Frame(rows, cols), rows - 2
        faces, shown, corner = self._map.faces, self._map, Cell(0, 0)
        slack = Rect(0, 0, max(len(faces) - height, 0), max(len(faces[0]) - cols, 0))
        if not any(slack):
            title, hints = "The whole map", []
        elif self._is_panning:
            corner = slack.nearest_to(
                Cell(self._middle.row - height // 2, self._middle.col - cols // 2)
            )
            self._middle = Cell(corner.row + height // 2, corner.col + cols // 2)
            title = "Part of the map"
            hints = [("arrows", "pan"), self._bindings.hint(Command.OVERVIEW, "whole map")]
        else:
            shown, title = _shrunk(shown, height, cols), "The whole map, shrunk to fit"
            hints = [("arrows", "pan at full size")]
        frame.put(0, 0, title, BOLD)
        shown.draw(frame, 1, height, corner)
        frame.put_hints([*hints, BACK])
        return frame


def _shrunk(whole: Picture, rows: int, cols: int) -> Picture:
    """Each cell stands for the most telling of those that it covers."""
    tops, lefts = _cuts(len(whole.faces), rows), _cuts(len(whole.faces[0]), cols)
    faces = [
        "".join(
            max(set("".join(row[left:right] for row in whole.faces[top:bottom])), key=_interest)
            for left, right in pairwise(lefts)
        )
        for top, bottom in pairwise(tops)
    ]
    creatures = {
        Cell(bisect(tops, row) - 1, bisect(lefts, col) - 1): letter
        for (row, col), letter in whole.creatures.items()
    }
    return Picture(faces, creatures)


def _cuts(length: int, room: int) -> list[int]:
    parts = min(length, room)
    return [length * part // parts for part in range(parts + 1)]


def _interest(code: str) -> tuple[object, ...]:
    dullness = _DULLEST_FIRST.find(code)
    return code == STAIRS.code, code == DOOR.code, dullness < 0, dullness, code
