"""The main screen: messages, the map, the status line and the hints."""

from functools import lru_cache

from sixrooms.app.frame import PLAIN, Colour, Frame, Hint, Line, Style, hint_line
from sixrooms.app.text import wrapped
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import shallow_copy
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.views.camera import Camera
from sixrooms.rogue.views.figures import figures_of
from sixrooms.rogue.views.flight import Flight
from sixrooms.rogue.views.map_lines import coloured_lines
from sixrooms.rogue.views.status import status_line

_MORE_STYLE = Style(Colour.CYAN, bold=True)
_MARK_STYLE = Style(Colour.CYAN, bold=True, reverse=True)
_FLYING = Style(Colour.YELLOW, bold=True)
_MOST_MESSAGE_LINES = 4
_SIDES = ("above", "below", "to the left", "to the right")


class MapView:
    def __init__(self) -> None:
        self.flight: Flight = []  # The first of these pictures is drawn over the map.
        self._camera = Camera()
        self.overview_key = ""

    def copy(self) -> "MapView":
        other = shallow_copy(self)
        other._camera = shallow_copy(self._camera)
        return other

    def frame(
        self,
        game: Game,
        message: str,
        hints: tuple[Hint, ...],
        rows: int,
        cols: int,
        width: int = 0,
        is_reading: bool = False,
        mark: Cell | None = None,
    ) -> Frame:
        """The map may be held to a `width`. A `mark` is picked out, and the message is about it."""
        width = width or cols
        stage, hero = game.stage, game.hero
        focus = mark or hero.cell
        map_rows, map_cols = len(stage.ground), len(stage.ground[0])
        first = 2 if map_rows <= rows - 4 else 1  # A second line for messages, where it is free.
        height = min(map_rows, rows - 2 - first)
        top, left = self._camera.corner(stage, focus, height, width)

        frame = Frame(rows, cols)
        shown = tuple(stage.remembered[top : top + height])
        frame.lines[first : first + height] = coloured_lines(
            shown,
            stage.sight.rows[top : top + height],
            left,
            width,
            stage.terms.tone,
        )
        figures = figures_of(game)
        if self.flight:
            figures |= {cell: (glyph, _FLYING) for cell, glyph in self.flight[0].items()}
        for (row, col), (glyph, style) in figures.items():
            if 0 <= row - top < height and 0 <= col - left < width:
                frame.lines[row - top + first] += ((col - left, glyph, style),)

        frame.lines[first + height] = status_line(game, width)
        more = top > 0, top + height < map_rows, left > 0, left + width < map_cols
        frame.lines[-1] = _last_line(hints, more, "" if mark else self.overview_key, cols)
        focus_row = focus.row - top + first
        frame.cursor = focus_row, focus.col - left
        if mark:
            frame.put(
                focus_row, mark.col - left, frame.text()[focus_row][mark.col - left], _MARK_STYLE
            )
            _put_caption(frame, message, focus_row)
        elif is_reading and len(wrapped(message, cols)) > first:
            _put_reading(frame, message, first + height, focus_row, width)
        elif message:
            _put_message(frame, message, max(first, min(focus_row - 1, _MOST_MESSAGE_LINES)))
        return frame


@lru_cache(maxsize=16)
def _last_line(hints: tuple[Hint, ...], more: tuple[bool, ...], key: str, cols: int) -> Line:
    sides = [side for side, hidden in zip(_SIDES, more, strict=True) if hidden]
    if not sides:
        return hint_line(hints, cols)
    label = f"more map {sides[0]}" if len(sides) == 1 and cols >= 60 else "more map"
    if key:
        label += f" (press {key})" if cols >= 60 else f": {key}"
    return (*hint_line(hints, cols - len(label) - 2), (cols - len(label), label, _MORE_STYLE))


def _put_message(frame: Frame, message: str, room: int) -> None:
    """Too long a message loses its start, since the end is the latest news."""
    lines = wrapped(message, frame.cols)
    while len(lines) > room:
        message = message[-room * frame.cols :].partition(" ")[2]
        lines = wrapped(f"...{message}", frame.cols)
    frame.lines[: len(lines)] = [((0, line, PLAIN),) for line in lines]


def _put_reading(frame: Frame, text: str, status_row: int, hero_row: int, width: int) -> None:
    """Below the status line, if it fits there."""
    lines = wrapped(text, width)
    if status_row + len(lines) + 2 < frame.rows:
        for row, line in enumerate(lines, status_row + 2):
            frame.put(row, 0, line)
    else:
        _put_caption(frame, text, hero_row)


def _put_caption(frame: Frame, caption: str, marked_row: int) -> None:
    """Whole, and at the bottom if at the top it would cover what it is about."""
    lines = wrapped(caption, frame.cols)[: frame.rows - 2]
    first = 0 if len(lines) <= marked_row else frame.rows - 1 - len(lines)
    frame.lines[first : first + len(lines)] = [((0, line, PLAIN),) for line in lines]
