"""Working out where an attacker that cannot be seen is likely to be."""

from collections import defaultdict

from sixrooms.grid import cells
from sixrooms.grid.cells import Cells
from sixrooms.rogue.bots.classic.combat import chase
from sixrooms.rogue.bots.classic.reading.screen import beside, sides

Whereabouts = dict[Cells, float]  # The chance of each cell. Empty if nothing is about.

_DRIFT = 0.2  # The share of a stalker's moves that are random.
_NEGLIGIBLE = 0.003


def after_turn(before: Whereabouts, hero: Cells, room: Cells, attacked: bool) -> Whereabouts:
    """`room` is every cell that it could be in."""
    reach = beside(hero) & room
    if attacked:
        # A faint chance for every side, since this may be a newcomer.
        return _scaled({cell: before.get(cell, 0) + _NEGLIGIBLE for cell in cells.each(reach)})
    after: Whereabouts = defaultdict(float)
    for cell, chance in before.items():
        if cell & room & ~reach:
            after[chase.advance((cell,), hero, room)[0]] += chance * (1 - _DRIFT)
        for side in sides(cell) if cell & room else ():
            if side != hero:
                after[side if side & room else cell] += chance * _DRIFT / 4
    return _scaled(after)


def chance_within(whereabouts: Whereabouts, area: Cells) -> float:
    return sum(chance for cell, chance in whereabouts.items() if cell & area)


def _scaled(weights: Whereabouts) -> Whereabouts:
    total = sum(weights.values())
    return {cell: each / total for cell, each in weights.items() if each >= total * _NEGLIGIBLE}
