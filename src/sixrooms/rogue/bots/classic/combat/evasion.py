"""Finding a way past, or away from, the monsters that are chasing.

They are no faster than the hero, and either move or strike. So a hero who keeps moving is hit
only when cornered, and heals all the while.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from sixrooms.grid import cells
from sixrooms.grid.cells import Cells, union
from sixrooms.grid.flood import Flood
from sixrooms.rogue.bots.classic.combat import chase
from sixrooms.rogue.bots.classic.reading.lurker import chance_within
from sixrooms.rogue.bots.classic.reading.screen import SCREEN, around, beside
from sixrooms.rogue.bots.classic.situation import Situation

_TURNS_OF_CIRCLING = 8
_TURNS_PAST_GOAL = 3  # So that a goal is not a corner to die in.
_MOST_POSITIONS = 300
# Each in the steps that it is worth taking to avoid it.
_HIT_POINT = 6
_HAZARD = 12


class Escape(NamedTuple):
    step: Cells  # The hero's own cell means standing fast.
    harm: float  # The damage to expect on the way.


class _Problem(NamedTuple):
    hero: Cells
    chasers: tuple[Cells, ...]
    harms: tuple[float, ...]  # Of each chaser.
    first_harms: tuple[tuple[Cells, float], ...]  # What the unseen may do, for each first step.
    walkable: Cells
    traps: Cells
    hazards: Cells
    goal: Cells
    exits: Cells = 0  # Goals beyond which there is no need to look.
    circling: bool = False


class _Position(NamedTuple):
    """These sort with the most promising first."""

    estimate: float
    steps_left: int
    turns_left: int
    cost: float
    harm: float
    first_step: Cells
    hero: Cells
    chasers: tuple[Cells, ...]


def make_for(now: Situation, goal: Cells) -> Escape | None:
    """None if the monsters bar the way."""
    goal &= ~now.hero
    exits = goal & (now.chart.stairs | now.chart.passages)
    return _solve(_problem(now, goal)._replace(exits=exits)) if now.can_reach(goal) else None


def circle(now: Situation) -> Escape:
    """Keeps to open floor, where a newcomer cannot close a trap."""
    floor = now.chart.floor & now.walkable
    roomy = floor & ~beside(beside(floor) & ~floor)
    proven = roomy & now.chart.trodden  # No trap is hidden there.
    goal = proven if beside(proven) & proven & around(around(now.hero)) else roomy or floor
    return _solve(_problem(now, goal)._replace(circling=True)) or Escape(now.hero, 0)


def _problem(now: Situation, goal: Cells) -> _Problem:
    chasers = [monster for monster in now.threats if monster.chases]
    first_harms = [
        (cell, now.harm_from(now.lurker) * chance_within(now.whereabouts, cell | beside(cell)))
        for cell in cells.each(now.hero | beside(now.hero))
        if now.lurker
    ]
    return _Problem(
        now.hero,
        tuple(monster.cell for monster in chasers),
        tuple(now.harm_from(monster) + 1 for monster in chasers),  # A touch does some ill too.
        tuple(first_harms),
        now.walkable,
        now.chart.traps,
        now.hazards,
        goal,
    )


@lru_cache(maxsize=64)  # Circling meets the same few problems over and over.
def _solve(problem: _Problem) -> Escape | None:
    """A* over the places of the hero and the chasers together."""
    from_goal = Flood(SCREEN, problem.goal & problem.walkable, problem.walkable)
    turns = _TURNS_OF_CIRCLING if problem.circling else _TURNS_PAST_GOAL
    queue = [_Position(0, 0, turns, 0, 0, 0, problem.hero, problem.chasers)]
    tried: set[object] = set()
    while queue:
        here = heappop(queue)
        spent = len(tried) > _MOST_POSITIONS
        if here.hero & problem.exits or not here.turns_left or (spent and problem.circling):
            return Escape(here.first_step, here.harm)
        if spent:
            break
        if (key := (here.hero, here.chasers, here.turns_left)) not in tried:
            tried.add(key)
            for onward in _onward(problem, here, from_goal):
                heappush(queue, onward)
    return None


def _onward(problem: _Problem, here: _Position, from_goal: Flood) -> Iterator[_Position]:
    free = beside(here.hero) & problem.walkable & ~union(here.chasers)
    has_arrived = not problem.circling and here.turns_left < _TURNS_PAST_GOAL
    for cell in cells.each(free | here.hero):
        reach, blows = beside(cell), zip(here.chasers, problem.harms, strict=True)
        harm = sum(blow for chaser, blow in blows if chaser & reach)
        if not here.first_step:
            harm += dict(problem.first_harms).get(cell, 0)
        steps_left = 0 if has_arrived else from_goal.steps_to(cell) or 0
        cost = here.cost + harm * _HIT_POINT + _HAZARD * bool(cell & problem.hazards)
        cost += bool(steps_left)
        yield _Position(
            cost + max(steps_left - 1, 0),
            steps_left,
            here.turns_left - (problem.circling or not steps_left),
            cost,
            here.harm + harm,
            here.first_step or cell,
            cell,
            chase.advance(here.chasers, cell, problem.walkable | problem.traps),
        )
