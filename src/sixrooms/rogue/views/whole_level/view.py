"""The whole level, a character to a cell: messages, the map, the status line and hints."""

from functools import lru_cache
from typing import TYPE_CHECKING

from sixrooms.app.frame import Colour, Frame, Hint, Line, Style, hint_line
from sixrooms.app.text import wrapped
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import shallow_copy
from sixrooms.rogue.level.geometry import Rect
from sixrooms.rogue.views.map_lines import MONSTER_STYLE, coloured_lines
from sixrooms.rogue.views.messages import put_caption, put_message
from sixrooms.rogue.views.prompting import Prompting
from sixrooms.rogue.views.status import status_line
from sixrooms.rogue.views.whole_level.camera import Camera
from sixrooms.rogue.views.whole_level.figures import figures_of
from sixrooms.rogue.views.whole_level.flight import Flight

if TYPE_CHECKING:
    from sixrooms.rogue.foresight.forecast import Forecast

_MORE_STYLE = Style(Colour.CYAN, bold=True)
_MARK_STYLE = Style(Colour.CYAN, bold=True, reverse=True)
_FLYING = Style(Colour.YELLOW, bold=True)
_MOST_MESSAGE_LINES = 4
_LEAST_ENEMY_LINES, _MOST_ENEMY_LINES = 2, 6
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
        prompting: Prompting,
        rows: int,
        cols: int,
        width: int,
        forecast: "Forecast | None" = None,
    ) -> Frame:
        """The map is held to that `width`."""
        message, mark = prompting.message, prompting.looked_at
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
        frame.lines[-1] = _last_line(prompting.hints, more, "" if mark else self.overview_key, cols)
        focus_row = focus.row - top + first
        if forecast:
            _put_enemies(frame, game, prompting, forecast, first + height, first - top, width)
        frame.cursor = focus_row, focus.col - left
        if mark:
            frame.put(
                focus_row, mark.col - left, frame.text()[focus_row][mark.col - left], _MARK_STYLE
            )
            put_caption(frame, message, focus_row)
        elif prompting.is_reading and len(wrapped(message, cols)) > first:
            _put_reading(frame, message, first + height, focus_row, width)
        elif message:
            put_message(frame, message, max(first, min(focus_row - 1, _MOST_MESSAGE_LINES)))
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


def _put_enemies(
    frame: Frame,
    game: Game,
    prompting: Prompting,
    forecast: "Forecast",
    status_row: int,
    map_row: int,
    width: int,
) -> None:
    """Below the status line if there is room, and else over the map, away from the hero's room."""
    from sixrooms.rogue.views.fight_words import enemies, fight_lines  # Rogue has no use for it.

    spare = frame.rows - status_row - 2
    is_urgent = prompting.previews is not None or bool(enemies(game))  # Names cover no map.
    kept = _to_keep_in_view(game, status_row - 2 - _LEAST_ENEMY_LINES)
    above, below = map_row + kept.top - 2, status_row - 1 - (map_row + kept.bottom)
    most = min(frame.rows // 4, _MOST_ENEMY_LINES, max(above, below, _LEAST_ENEMY_LINES))
    rows = max(spare, most * is_urgent)
    lines = fight_lines(
        game, prompting, forecast, width, range(rows, rows + 1), lambda _: MONSTER_STYLE
    )
    is_high = below >= above
    first = status_row + 1 if len(lines) <= spare else status_row - len(lines) if is_high else 2
    frame.lines[first : first + len(lines)] = lines


def _to_keep_in_view(game: Game, rows: int) -> Rect:
    """The hero's room, if it fits in so many."""
    here, stage = game.hero.cell, game.stage
    if (room := stage.room_at(here)) is None:
        return here.around()
    walls = stage.chambers[room].walls
    return walls if walls.bottom - walls.top < rows else here.around()


def _put_reading(frame: Frame, text: str, status_row: int, hero_row: int, width: int) -> None:
    """Below the status line, if it fits there."""
    lines = wrapped(text, width)
    if status_row + len(lines) + 2 < frame.rows:
        for row, line in enumerate(lines, status_row + 2):
            frame.put(row, 0, line)
    else:
        put_caption(frame, text, hero_row)
