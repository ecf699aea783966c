"""Finding a way past, or away from, the monsters that are chasing.

They are no faster than the hero, and either move or strike. So a hero who keeps moving is hit
only when cornered, and heals all the while.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from sixrooms.rogue.bot import cells, chase
from sixrooms.rogue.bot.cells import Cells, beside
from sixrooms.rogue.bot.situation import Situation

_HORIZON = 10
_MOST_POSITIONS = 150
_STEPS_PER_HIT_POINT = 6  # How far round it will go to save one.
_STEPS_PER_HAZARD = 4


class Escape(NamedTuple):
    step: Cells  # The hero's own cell means standing fast.
    harm: float  # The damage to expect on the way.


class _Position(NamedTuple):
    estimate: float
    turns_left: int
    cost: float
    harm: float
    first_step: Cells
    hero: Cells
    chasers: tuple[Cells, ...]


def evade(now: Situation, goal: Cells, linger: bool = False) -> Escape:
    """Searches best first, a few turns ahead. To `linger` is to keep moving within the goal."""
    chasers = [monster for monster in now.threats if monster.chases]
    harms = [now.harm_from(monster) + 1 for monster in chasers]  # Even a touch does some ill.
    distances = list(cells.waves(goal & now.footing, now.footing))
    ground = now.footing | now.chart.traps
    queue = [_Position(0, _HORIZON, 0, 0, 0, now.hero, tuple(each.cell for each in chasers))]
    tried: set[object] = set()
    while True:
        here = heappop(queue)
        arrived = here.first_step and here.hero & goal and not linger
        if arrived or not here.turns_left or len(tried) > _MOST_POSITIONS:
            return Escape(here.first_step, here.harm)
        if (key := (here.hero, here.chasers, here.turns_left)) in tried:
            continue
        tried.add(key)
        free = beside(here.hero) & now.footing & ~cells.union(here.chasers)
        for cell in cells.each(free | here.hero):
            reach = beside(cell)
            harm = sum(blow for at, blow in zip(here.chasers, harms, strict=True) if at & reach)
            cost = here.cost + harm * _STEPS_PER_HIT_POINT + (not cell & goal)
            cost += _STEPS_PER_HAZARD * bool(cell & now.hazards)
            distance = next((steps for steps, wave in enumerate(distances) if wave & cell), 0)
            onward = _Position(
                cost + max(distance - 1, 0),
                here.turns_left - 1,
                cost,
                here.harm + harm,
                here.first_step or cell,
                cell,
                chase.advance(here.chasers, cell, ground),
            )
            heappush(queue, onward)
