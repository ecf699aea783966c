"""Questions about a printed map."""

from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.rulebooks.games import as_written, game_of
from sixrooms.rogue.starting.loading import load
from sixrooms.rogue.views.map_lines import whole_picture


def shown(path):
    """Each level of a file, as `sixrooms show` prints it."""
    levels = load(str(path), m_is_monster=False, hallways=False).levels
    plans = [as_written(plan._replace(story=levels[0].story)) for plan in levels]
    return [
        whole_picture(game_of([plan], 0, Options(), depth)).text()
        for depth, plan in enumerate(plans, 1)
    ]


def cells(rows, wanted):
    return {
        Cell(row, col)
        for row, text in enumerate(rows)
        for col, glyph in enumerate(text)
        if wanted(glyph)
    }


def open_cells(rows):
    return cells(rows, lambda glyph: glyph not in " -|")


def walkable_from(rows, start):
    unvisited, reached = open_cells(rows) - {start}, [start]
    for cell in reached:
        steps = unvisited.intersection(cell.neighbours())
        unvisited -= steps
        reached += steps
    return set(reached)
