"""The level with the cursor on it, and the lines above and below."""

import os
from collections.abc import Iterator, Mapping, Sequence

from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Frame, Hint, Style
from sixrooms.app.text import printable, shortened, width, wrapped
from sixrooms.rogue.editor.desk import Desk
from sixrooms.rogue.editor.scene import Scene
from sixrooms.rogue.editor.text.survey import Piece, Spot
from sixrooms.rogue.grammar import counted
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import PAINTS
from sixrooms.rogue.roomfile.warnings import LevelWarning
from sixrooms.rogue.views.camera import Camera
from sixrooms.rogue.views.map_lines import Picture

_CURSOR = Style(Colour.GREEN, bold=True, reverse=True, underline=True)
LINKED = Style(Colour.GREEN, bold=True, underline=True)
_WARNED = Style(Colour.RED, reverse=True)
_TROUBLE = Style(Colour.RED)
_NOTE_ROWS = 2


class Board:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._camera = Camera()

    def frame(self, rows: int, cols: int, hints: Sequence[Hint], note: str = "") -> Frame:
        return self.preview(rows, cols, hints, note, self.desk.scene, self.desk.spot)

    def preview(
        self, rows: int, cols: int, hints: Sequence[Hint], note: str, scene: Scene, spot: Spot
    ) -> Frame:
        """`scene` may be of an edit that is not made yet."""
        desk, frame = self.desk, Frame(rows, cols)
        pieces = scene.sites[spot.room].pieces_at(spot.cell)
        spots = dict.fromkeys(_linked(scene, spot, pieces), LINKED)
        spots |= dict.fromkeys(scene.warned, _WARNED) | {spot: _CURSOR}
        marks = {scene.on_map(each): style for each, style in spots.items()}
        self.put_map(frame, scene, scene.picture, scene.on_map(spot), marks)
        self.put_heading(frame, scene)
        self.put_note(frame, note)
        room = scene.sites[spot.room].room
        where = f"Room {spot.room + 1}, {room.rows}X{room.cols}"
        where += f"{', dark' * room.dark}{', live' * room.live}"
        where += f"{room.name and ', '}{shortened(room.name, cols // 4)}"
        where += f"   at {spot.cell.row},{spot.cell.col}   "
        tokens = [desk.warning.token] if desk.warning else [piece.token for piece in pieces[:3]]
        words = printable("  on  ".join(token.word for token in tokens))
        frame.put(rows - 2, 0, where)
        frame.put(rows - 2, width(where), shortened(words, max(cols - width(where), 4)), BOLD)
        frame.put_hints(hints)
        return frame

    def put_map(
        self, frame: Frame, scene: Scene, picture: Picture, focus: Cell, marks: Mapping[Cell, Style]
    ) -> None:
        height, text = frame.rows - _NOTE_ROWS - 3, picture.text()
        top, left = self._camera.corner(scene.game.stage, focus, height, frame.cols)
        picture.draw(frame, 1, height, Cell(top, left))
        for (row, col), style in marks.items():
            if 0 <= row - top < height:
                frame.put(row - top + 1, col - left, text[row][col : col + 1], style)
        frame.cursor = focus.row - top + 1, focus.col - left
        right = max(map(len, text)) - left - frame.cols
        beyond = zip("^<v>", (top, left, len(text) - top - height, right), strict=True)
        if more := "".join(arrow for arrow, cells in beyond if cells > 0):
            frame.put(height + 1, frame.cols - len(more) - 5, f"more {more}", DIM)

    def put_heading(self, frame: Frame, scene: Scene) -> None:
        file = scene.survey.file
        name = shortened(printable(os.path.basename(self.desk.file.path)), frame.cols // 4)
        name += " (unsaved)" * bool(self.desk.unsaved)
        count = len(file.warnings)
        warnings = f" {counted(count, 'warning')}: Tab" if count else ""
        level = f"Level {scene.level + 1} of {len(file.levels)}{' (< >)' * (len(file.levels) > 1)}"
        frame.put(0, 0, name, BOLD)
        frame.put(0, width(name) + 3, f"{level}  {file.levels[scene.level].name}")
        frame.put(0, frame.cols - len(warnings), warnings, _TROUBLE)

    def put_note(self, frame: Frame, note: str) -> None:
        """What was just said comes first. It, or a question, may cover the map's last rows."""
        desk, news = self.desk, self.desk.message or note
        lines = wrapped(printable(news or _about_the_cursor(desk)), frame.cols)
        lines = lines[: frame.rows // 3 if news else _NOTE_ROWS]
        style = _TROUBLE if desk.message and desk.is_trouble else PLAIN
        for row, line in enumerate(lines, frame.rows - 2 - len(lines)):
            frame.lines[row] = ((0, line, style),)


def _linked(scene: Scene, spot: Spot, pieces: list[Piece]) -> Iterator[Spot]:
    if landing := scene.landing(spot):
        yield landing
    for piece in pieces[:2]:
        yield from (each for each, _ in scene.partners(piece) if each.level == scene.level)


def _about_the_cursor(desk: Desk) -> str:
    scene, piece = desk.scene, desk.piece
    here = (each for each in desk.survey.file.warnings if piece and each.token == piece.token)
    if warning := desk.warning or next(here, None):
        return _warning_text(warning)
    if piece is None:
        return ""
    if about := scene.about_links(desk.spot, piece):
        return f"This {piece.what} {about}."
    if piece.thing:
        return piece.thing.text
    return PAINTS[piece.what].note if piece.what in PAINTS else ""


def _warning_text(warning: LevelWarning) -> str:
    word = shortened(printable(warning.token.word), 24)
    return f"Line {warning.token.line}: '{word}' {warning.text}."
