"""A few cells of a game, in the close-up's tiles."""

from collections.abc import Mapping

from sixrooms.app.art import shifted
from sixrooms.app.frame import Line
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.foresight.forecast import Preview
from sixrooms.rogue.level.geometry import Direction, Rect
from sixrooms.rogue.views.closeup.figures import Figures
from sixrooms.rogue.views.closeup.ground import Terrain
from sixrooms.rogue.views.closeup.palettes import region_of
from sixrooms.rogue.views.closeup.tiles import LARGE, rows_of


def snapshot(game: Game, cells: Rect, aims: Mapping[Direction, Preview] = {}) -> list[Line]:
    figures = Figures(game, Terrain(game, region_of(game.stage)))
    figures.add_covered(aims)
    figures.add_creatures()
    lines: list[Line] = [()] * (LARGE.rows * (cells.bottom + 1 - cells.top))
    for cell in cells.cells():
        tile = shifted(rows_of(figures[cell], LARGE), (cell.col - cells.left) * LARGE.cols)
        for row, line in enumerate(tile, (cell.row - cells.top) * LARGE.rows):
            lines[row] += line
    return lines
