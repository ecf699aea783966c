"""Questions about a printed map."""

from sixrooms.rogue.level.geometry import Cell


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
