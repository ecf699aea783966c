"""How monsters are expected to chase."""

from sixrooms.rogue.bots.classic.reading.cells import Cells, beside, sides, union

_DETOUR = 4  # They go this far out of their way to get round one another.
_FARTHEST = 30


def advance(chasers: tuple[Cells, ...], hero: Cells, ground: Cells) -> tuple[Cells, ...]:
    """Where each will be after its move. One beside the hero stays there, and attacks."""
    occupied = union(chasers)
    scent = _scent(hero, occupied, ground)
    moved = []
    for cell in chasers:
        step = cell if cell & beside(hero) else _step(cell, scent, occupied)
        occupied ^= cell ^ step
        moved.append(step)
    return tuple(moved)


def _scent(hero: Cells, chasers: Cells, ground: Cells) -> list[Cells]:
    scent, unreached = [hero], (ground | chasers) & ~hero
    while chasers & unreached and len(scent) < _FARTHEST:
        delayed = scent[-1 - _DETOUR] & chasers if len(scent) > _DETOUR else 0
        scent.append(beside(scent[-1] & ~chasers | delayed) & unreached)
        unreached ^= scent[-1]
    return scent


def _step(cell: Cells, scent: list[Cells], occupied: Cells) -> Cells:
    free = beside(cell) & ~occupied
    for wave in scent:
        if wave & cell:
            break
        if nearer := wave & free:
            return next(side for side in sides(cell) if side & nearer)
    return cell
