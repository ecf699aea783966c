"""Breadth-first search, wherever steps may lead: over ice, through doors, from room to room.

A place is anything that can be a key, and `onward` gives the places that are one step from it.
With `admits`, only those that it admits are entered. Of two ways that are as short, the one that
`onward` offers first is taken.
"""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TypeVar

Place = TypeVar("Place")
_Onward = Callable[[Place], Iterable[Place]]
_Test = Callable[[Place], bool]


def search(
    starts: Iterable[Place],
    onward: _Onward[Place],
    admits: _Test[Place] | None = None,
    is_goal: _Test[Place] | None = None,
) -> dict[Place, Place]:
    """Each place that is reached, nearest first, and the one before it. It stops at a goal."""
    came_from = {start: start for start in starts}
    frontier = [*came_from]
    for here in frontier:
        for there in onward(here):
            if there not in came_from and (not admits or admits(there)):
                came_from[there] = here
                if is_goal and is_goal(there):
                    return came_from
                frontier.append(there)
    return came_from


def shortest_way(
    start: Place, onward: _Onward[Place], is_goal: _Test[Place], admits: _Test[Place] | None = None
) -> list[Place]:
    """From the start to the nearest other place that is a goal, with both; empty if none."""
    came_from = search([start], onward, admits, is_goal)
    way = [next(reversed(came_from))]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return way[::-1] if len(way) > 1 and is_goal(way[0]) else []


def least_costs(
    starts: Iterable[Place], onward: Callable[[Place], Iterable[tuple[Place, int]]]
) -> dict[Place, int]:
    """Of reaching each place, when `onward` gives each step with its cost, which may be 0."""
    costs = dict.fromkeys(starts, 0)
    frontier = deque(costs)
    while frontier:
        for there, cost in onward(here := frontier.popleft()):
            if (total := costs[here] + cost) < costs.get(there, total + 1):
                costs[there] = total
                frontier.append(there)
    return costs
