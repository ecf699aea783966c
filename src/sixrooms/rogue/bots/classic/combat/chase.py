"""How monsters are expected to chase."""

from sixrooms.grid.cells import Cells, union
from sixrooms.grid.flood import Flood
from sixrooms.rogue.bots.classic.reading.screen import SCREEN, beside, sides

_DETOUR = 4  # They go this far out of their way to get round one another.
_FARTHEST = 29


def advance(chasers: tuple[Cells, ...], hero: Cells, ground: Cells) -> tuple[Cells, ...]:
    """Where each will be after its move. One beside the hero stays there, and attacks."""
    occupied = union(chasers)
    scent = Flood(SCREEN, hero, ground | occupied, {_DETOUR: occupied}, _FARTHEST)
    moved = []
    for cell in chasers:
        step = cell if cell & beside(hero) else _step(cell, scent, occupied)
        occupied ^= cell ^ step
        moved.append(step)
    return tuple(moved)


def _step(cell: Cells, scent: Flood, occupied: Cells) -> Cells:
    nearest = scent.nearest(cell | beside(cell) & ~occupied)
    return next((each for each in (cell, *sides(cell)) if each & nearest), cell)
