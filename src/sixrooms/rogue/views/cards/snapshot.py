"""A few cells of a game, in the close-up's tiles."""

from collections.abc import Mapping

from sixrooms.app.art import shifted
from sixrooms.app.frame import Line
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.foresight.forecast import Mark, Preview
from sixrooms.rogue.level.geometry import Cell, Direction, Rect
from sixrooms.rogue.views.closeup.figures import Figures
from sixrooms.rogue.views.closeup.ground import Terrain
from sixrooms.rogue.views.closeup.palettes import region_of
from sixrooms.rogue.views.closeup.tiles import LARGE, Size, rows_of


def snapshot(
    game: Game,
    cells: Rect,
    aims: Mapping[Direction, Preview] = {},
    marks: Mapping[Cell, Mark] = {},
) -> list[Line]:
    figures = Figures(game, Terrain(game, region_of(game.stage)))
    figures.add_covered(aims)
    figures.add_marks(marks)
    figures.add_creatures()
    return _tiled(figures, cells, LARGE)


def empty_room(game: Game, walls: Rect, size: Size) -> list[Line]:
    return _tiled(Figures(game, Terrain(game, region_of(game.stage))), walls, size)


def _tiled(figures: Figures, cells: Rect, size: Size) -> list[Line]:
    lines: list[Line] = [()] * (size.rows * (cells.bottom + 1 - cells.top))
    for cell in cells.cells():
        tile = shifted(rows_of(figures[cell], size), (cell.col - cells.left) * size.cols)
        for row, line in enumerate(tile, (cell.row - cells.top) * size.rows):
            lines[row] += line
    return lines
