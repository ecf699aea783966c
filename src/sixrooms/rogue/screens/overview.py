"""The whole map: shrunk to fit the window, or at its own size to be panned."""

from sixrooms.app.frame import BOLD, Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Screen
from sixrooms.app.widgets.pager import BACK
from sixrooms.rogue.controls import Command
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.views.map_lines import known_picture
from sixrooms.rogue.views.small_map import shrunk

_PAN_ROWS, _PAN_COLS = 4, 10


class Overview(Screen):
    def __init__(self, session: Session) -> None:
        self._bindings = session.bindings
        self._map = known_picture(session.game)
        self._middle = session.game.hero.cell
        self._is_panning = False

    def press(self, key: Key) -> Answer:
        if direction := self._bindings.direction(key):
            self._is_panning = True
            cells = _PAN_ROWS if direction.is_vertical else _PAN_COLS
            self._middle = self._middle.far_step(direction, cells)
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
            shown, title = shrunk(shown, height, cols), "The whole map, shrunk to fit"
            hints = [("arrows", "pan at full size")]
        frame.put(0, 0, title, BOLD)
        shown.draw(frame, 1, height, corner)
        frame.put_hints([*hints, BACK])
        return frame
