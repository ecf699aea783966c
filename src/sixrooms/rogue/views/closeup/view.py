"""The close-up's screen: messages, the field of tiles, a line for each enemy, and the status."""

from sixrooms.app.frame import Colour, Frame, Line, Style, hint_line
from sixrooms.app.text import width
from sixrooms.grammar import sentence
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.things import shallow_copy
from sixrooms.rogue.foresight.forecast import Forecast
from sixrooms.rogue.level.faces import Tone
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.views.closeup.figures import THIN_ARROWS, Figures, token_style
from sixrooms.rogue.views.closeup.framing import Framing, Shot
from sixrooms.rogue.views.closeup.ground import Terrain
from sixrooms.rogue.views.closeup.hud import hud_line
from sixrooms.rogue.views.closeup.moments import Moment
from sixrooms.rogue.views.closeup.palettes import PALETTES, region_of
from sixrooms.rogue.views.closeup.tiles import LARGE, Glyph, placed, rows_of
from sixrooms.rogue.views.fight_words import fight_lines, with_tolls_in_colour
from sixrooms.rogue.views.messages import put_caption, put_message
from sixrooms.rogue.views.prompting import Prompting

_FIELD_TOP = 1
_LOOKED_AT = Style(Colour.CYAN, bold=True, reverse=True, ink=16, paper=51)


class CloseUp:
    """What stays the same from one frame to the next."""

    def __init__(self) -> None:
        self._framing = Framing()
        self._region = 0, Tone.PLAIN  # And the depth that it is of.

    def copy(self) -> "CloseUp":
        other = shallow_copy(self)
        other._framing = shallow_copy(self._framing)
        return other

    def still(
        self, game: Game, forecast: Forecast, prompting: Prompting, moment: Moment | None
    ) -> "Still":
        if self._region[0] != game.depth:
            self._region = game.depth, region_of(game.stage)
        return Still(game, forecast, prompting, moment, self._region[1], self._framing)


class Still:
    """One picture."""

    def __init__(
        self,
        game: Game,
        forecast: Forecast,
        prompting: Prompting,
        moment: Moment | None,
        region: Tone,
        framing: Framing,
    ) -> None:
        self._game, self._forecast, self._prompting = game, forecast, prompting
        self._moment, self._region, self._framing = moment, region, framing
        self._terrain = Terrain(game, region)

    def frame(self, rows: int, cols: int, field_cols: int) -> Frame:
        game, prompting = self._game, self._prompting
        frame, status_row = Frame(rows, cols), rows - 2
        focus = prompting.looked_at or game.hero.cell
        height = status_row - _FIELD_TOP - _rows_for_enemies(game, rows)
        shot, figures = self._framing.shot(game.stage, focus, height, field_cols), self._figures()
        self._put_field(frame, shot, figures)

        busy = [shot.place_of(cell)[0] + _FIELD_TOP for cell in figures if shot.cells.holds(cell)]
        walls_end = _walls_end(game, shot) + _FIELD_TOP
        first_free = min(max(max(busy, default=0) + shot.size.rows, walls_end), _FIELD_TOP + height)
        room = range(status_row - _FIELD_TOP - height, status_row - first_free + 1)
        lines = fight_lines(game, prompting, self._forecast, field_cols, room, token_style)
        top = min(_FIELD_TOP + height, status_row - len(lines))
        frame.lines[top : top + len(lines)] = lines
        frame.lines[status_row] = self._status(field_cols)
        frame.lines[-1] = with_tolls_in_colour(hint_line(prompting.hints, cols))

        row, col = shot.place_of(self._moment.places.get(None, focus) if self._moment else focus)
        frame.cursor = row + _FIELD_TOP, col + (shot.size == LARGE)
        self._put_edge_signs(frame, shot, top, {*figures})
        self._put_words(frame, min(busy, default=_FIELD_TOP), row + _FIELD_TOP)
        return frame

    def _figures(self) -> Figures:
        figures, forecast = Figures(self._game, self._terrain), self._forecast
        previews, looked_at = self._prompting.previews, self._prompting.looked_at
        if self._moment:
            figures.add_creatures(moment=self._moment)
            figures.add_effect(self._moment)
            return figures
        if previews is None:
            figures.add_help()
            figures.add_wisp()
            figures.add_marks(forecast.marks)
            figures.add_creatures(forecast.doomed)
            figures.add_slides(forecast)
            figures.add_costs(forecast)
        else:
            figures.add_wisp()
            figures.add_covered(previews)
            figures.add_creatures()
            figures.add_fates(previews)
        if looked_at:
            left, right = (Glyph(char, _LOOKED_AT) for char in "[]")
            tile = figures[looked_at]
            centre = Glyph(tile.centre.text if tile.centre else tile.sign or " ", _LOOKED_AT)
            figures[looked_at] = tile._replace(left=left, centre=centre, right=right)
        return figures

    def _put_field(self, frame: Frame, shot: Shot, figures: Figures) -> None:
        cells, size = shot.cells, shot.size
        count, field = cells.right + 1 - cells.left, list[Line]()
        first_row, first_col = shot.place_of(Cell(cells.top - 1, cells.left))
        for row in range(cells.top - 1, cells.bottom + 1):
            field += self._terrain.lines(row, cells.left, count, size, first_col)
        for cell, tile in figures.items():
            if cells.holds(cell):
                row, col = shot.place_of(cell)
                for number, line in enumerate(rows_of(tile, size), row - first_row):
                    field[number] += placed(line, col)
        frame.lines[_FIELD_TOP : _FIELD_TOP + shot.rows] = field[-first_row:][: shot.rows]

    def _status(self, cols: int) -> Line:
        if self._moment:
            to_come = self._moment.losses_to_come.get(None, 0)
            return hud_line(self._game, cols, health=self._game.hero.hit_points + to_come)
        return hud_line(self._game, cols, self._forecast.waiting.cost)

    def _put_edge_signs(self, frame: Frame, shot: Shot, end_row: int, taken: set[Cell]) -> None:
        """For each enemy that is awake and out of the picture, on its side."""
        cells = shot.cells
        hidden_rows = max(-(-(_FIELD_TOP + shot.rows - end_row) // shot.size.rows), 0)
        cells = cells._replace(bottom=cells.bottom - hidden_rows)
        for monster in seen_monsters(self._game):
            if monster.is_helpless or cells.holds(monster.cell):
                continue
            edge = cells.nearest_to(monster.cell)
            arrow = THIN_ARROWS[edge.direction_toward(monster.cell)]
            taken.add(edge := _free_beside(edge, cells, taken))
            row, col = shot.place_of(edge)
            frame.put(row + _FIELD_TOP, col, arrow + monster.letter, token_style(monster))

    def _put_words(self, frame: Frame, free_rows: int, focus_row: int) -> None:
        """Messages may cover walls and bare ground. What is being read may cover more."""
        prompting, game = self._prompting, self._game
        text = prompting.message
        if prompting.looked_at or prompting.is_reading:
            put_caption(frame, text, focus_row, spared=2)
        elif text:
            put_message(frame, text, max(free_rows, 1))
        room = game.stage.room_at(game.hero.cell)
        name = (room is not None and game.stage.chambers[room].name) or game.level_name
        if name and name not in text and width(text) + width(name) + 2 <= frame.cols:
            style = Style(bold=True, ink=PALETTES[self._region].title)
            frame.put(0, frame.cols - width(name), sentence(name), style)


def _rows_for_enemies(game: Game, rows: int) -> int:
    """Kept free even in peace, so that the room does not move when a fight begins."""
    return min(max(rows // 6 - 1, 1), 6) if game.rules.is_certain else 0


def _walls_end(game: Game, shot: Shot) -> int:
    """Of the field's rows that must stay in view: the bottom wall's lower row need not."""
    room = game.stage.room_at(game.hero.cell)
    bottom = game.hero.cell.row + 2 if room is None else game.stage.chambers[room].walls.bottom
    return shot.place_of(Cell(bottom, 0))[0] + 1


def _free_beside(cell: Cell, cells: Rect, taken: set[Cell]) -> Cell:
    """Along the same edge, so that no sign covers another, or a figure."""
    is_side = cell.col in (cells.left, cells.right)
    top, left, bottom, right = cells
    edge = (
        Rect(top, cell.col, bottom, cell.col) if is_side else Rect(cell.row, left, cell.row, right)
    )
    return min((it for it in edge.cells() if it not in taken), key=cell.steps_to, default=cell)
