"""The level with the cursor on it, and the lines above and below."""

import os
from collections.abc import Iterator, Mapping, Sequence

from sixrooms.app.frame import BOLD, DIM, PLAIN, Colour, Frame, Hint, Style
from sixrooms.app.text import printable, shortened, width, wrapped
from sixrooms.grammar import counted
from sixrooms.rogue.editor.preview import LevelPreview
from sixrooms.rogue.editor.sketch import Look, Sketch
from sixrooms.rogue.editor.state import EditorState
from sixrooms.rogue.editor.text.canvas import Canvas, spelt_out
from sixrooms.rogue.editor.text.comments import comment_above, comments_in
from sixrooms.rogue.editor.text.layout import Piece, Spot
from sixrooms.rogue.editor.text.script import is_talk_with
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import PAINTS
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.roomfile.faults.warnings import LevelWarning
from sixrooms.rogue.views.map_lines import Picture
from sixrooms.rogue.views.whole_level.camera import Camera

CURSOR = Style(Colour.GREEN, bold=True, reverse=True, underline=True)
LINKED = Style(Colour.GREEN, bold=True, underline=True)
_WARNED = Style(Colour.RED, reverse=True)
TROUBLE = Style(Colour.RED)
_NOTE_ROWS = 2


class LevelView:
    def __init__(self, state: EditorState) -> None:
        self.state = state
        self._camera = Camera()

    def frame(
        self,
        rows: int,
        cols: int,
        hints: Sequence[Hint],
        note: str = "",
        sketch: Sketch = (),
        spot: Spot | None = None,
    ) -> Frame:
        """A drag has a `spot` of its own for the cursor, which may be past the room's walls."""
        state, frame = self.state, Frame(rows, cols)
        preview, is_dragging, spot = state.preview, bool(spot or sketch), spot or state.spot
        pieces = [] if is_dragging else preview.sites[spot.room].pieces_at(spot.cell)
        spots = {} if is_dragging else dict.fromkeys(_linked(preview, spot, pieces), LINKED)
        spots |= dict.fromkeys(preview.warned, _WARNED) | {spot: CURSOR}
        marks = {preview.on_map(each): style for each, style in spots.items()}
        self.put_map(frame, preview, preview.picture, preview.on_map(spot), marks, sketch)
        self.put_heading(frame, preview)
        self.put_note(frame, note)
        room = preview.sites[spot.room].room
        where = f"Room {spot.room + 1}, {room.rows}X{room.cols}"
        where += f"{', dark' * room.dark}{', live' * room.live}"
        where += f"{room.name and ', '}{shortened(room.name, cols // 4)}"
        where += f", {counted(len(room.cues), 'event')}" * bool(room.cues)
        where += f"   at {spot.cell.row},{spot.cell.col}   "
        words = printable(_words_at(state, spot, pieces))
        frame.put(rows - 2, 0, where)
        frame.put(rows - 2, width(where), shortened(words, max(cols - width(where), 4)), BOLD)
        frame.put_hints(hints)
        return frame

    def put_map(
        self,
        frame: Frame,
        preview: LevelPreview,
        picture: Picture,
        focus: Cell,
        marks: Mapping[Cell, Style],
        sketch: Sketch = (),
    ) -> None:
        height = frame.rows - _NOTE_ROWS - 3
        text = preview.rows if picture is preview.picture else picture.text()
        top, left = self._camera.corner(preview.game.stage, focus, height, frame.cols)
        top, left = max(top, focus.row - height + 1), max(left, focus.col - frame.cols + 1)
        picture.draw(frame, 1, height, Cell(top, left))
        window = Rect(top, left, top + height - 1, left + frame.cols - 1)
        looks = dict(_sketched(preview, sketch, window))
        for (row, col), style in marks.items():
            if window.holds(cell := Cell(row, col)):
                glyph = "".join(text[row : row + 1])[col : col + 1] or " "
                looks[cell] = looks[cell][0] if cell in looks else glyph, style
        for (row, col), look in looks.items():
            frame.put(row - top + 1, col - left, *look)
        frame.cursor = focus.row - top + 1, focus.col - left
        right = max(map(len, text)) - left - frame.cols
        beyond = zip("^<v>", (top, left, len(text) - top - height, right), strict=True)
        if more := "".join(arrow for arrow, cells in beyond if cells > 0):
            frame.put(height + 1, frame.cols - len(more) - 5, f"more {more}", DIM)

    def put_heading(self, frame: Frame, preview: LevelPreview) -> None:
        file = preview.layout.file
        name = shortened(printable(os.path.basename(self.state.file.path)), frame.cols // 4)
        name += " (unsaved)" * bool(self.state.unsaved)
        count = len(file.warnings)
        warnings = f" {counted(count, 'warning')}: Tab" if count else ""
        level = (
            f"Level {preview.level + 1} of {len(file.levels)}{' (< >)' * (len(file.levels) > 1)}"
        )
        frame.put(0, 0, name, BOLD)
        frame.put(0, width(name) + 3, f"{level}  {file.levels[preview.level].name}")
        frame.put(0, frame.cols - len(warnings), warnings, TROUBLE)

    def put_note(self, frame: Frame, note: str, warning: LevelWarning | None = None) -> None:
        """What was just said comes first. It, or a question, may cover the map's last rows."""
        state, news = self.state, self.state.message or note
        text = news or (_warning_text(warning) if warning else _about_the_cursor(state))
        lines = wrapped(printable(text), frame.cols)
        lines = lines[: frame.rows // 3 if news else _NOTE_ROWS]
        style = TROUBLE if state.message and state.is_trouble else PLAIN
        for row, line in enumerate(lines, frame.rows - 2 - len(lines)):
            frame.lines[row] = ((0, line, style),)


def _sketched(preview: LevelPreview, sketch: Sketch, window: Rect) -> Iterator[tuple[Cell, Look]]:
    for room, area, look, is_ground in sketch:
        top, left = preview.on_map(Spot(preview.level, room, Cell(0, 0)))
        standing = preview.sites[room].standing if is_ground else ()
        for row, col in area.overlap(window.shifted(-top, -left)).cells():
            if (row, col) not in standing:
                yield Cell(top + row, left + col), look


def _linked(preview: LevelPreview, spot: Spot, pieces: list[Piece]) -> Iterator[Spot]:
    if landing := preview.landing(spot):
        yield landing
    for piece in pieces[:2]:
        yield from (each for each, _ in preview.partners(piece) if each.level == preview.level)


def _words_at(state: EditorState, spot: Spot, pieces: list[Piece]) -> str:
    if state.warning:
        return state.warning.token.word
    site = state.layout.site(spot)
    if site.source.picture and pieces and site.is_drawn(pieces[0].token):
        char = site.source.picture.token_at(spot.cell).word
        words = " ".join(map(spelt_out, Canvas(state.layout, site).words_at(spot.cell)))
        return f"{char} = {words}" if char.strip() and words else words
    return "  on  ".join(piece.token.word for piece in pieces[:3])


def _about_the_cursor(state: EditorState) -> str:
    preview, piece = state.preview, state.piece
    here = (each for each in state.layout.file.warnings if piece and each.token == piece.token)
    if warning := state.warning or next(here, None):
        return _warning_text(warning)
    if events := _events_at(state):
        return "  ".join(state.layout.draft.line(number).strip() for number in events)
    if piece is None:
        return _comments_on(state)
    if about := preview.about_links(state.spot, piece):
        return f"This {piece.what} {about}."
    if piece.thing:
        return piece.thing.text
    return PAINTS[piece.what].note if piece.what in PAINTS else ""


def _events_at(state: EditorState) -> list[int]:
    """The lines of those that come of stepping there, or of talking to whoever stands there."""
    thing, site = state.piece and state.piece.thing, state.site
    if thing and thing.kind is Kind.PERSON:
        cues = (pair for each in state.preview.sites for pair in each.source.cues.items())
        return [number for number, cue in cues if is_talk_with(cue, thing.text)]
    own = site.source.cues.items()
    return [number for number, cue in own if cue.area and cue.area.holds(state.spot.cell)]


def _comments_on(state: EditorState) -> str:
    layout, site = state.layout, state.site
    lines = range(comment_above(layout, site.line).lines.start, site.line + 1)
    return "  ".join(f"# {' '.join(each.text.split())}" for each in comments_in(layout, lines))


def complaint(warning: LevelWarning) -> str:
    return f"'{shortened(printable(warning.token.word), 24)}' {warning.text}."


def _warning_text(warning: LevelWarning) -> str:
    return f"Line {warning.token.line}: {complaint(warning)}"
