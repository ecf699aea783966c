"""Breadth-first search, wherever steps may lead: over ice, through doors, from room to room.

A place is anything that can be a key, and `onward` gives the places that are one step from it.
Of two ways that are as short, the one that `onward` offers first is taken.
"""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TypeVar

Place = TypeVar("Place")


def search(
    starts: Iterable[Place],
    onward: Callable[[Place], Iterable[Place]],
    is_goal: Callable[[Place], bool] | None = None,
) -> dict[Place, Place]:
    """Each place that is reached, nearest first, and the one before it. It stops at a goal."""
    came_from = {start: start for start in starts}
    frontier = [*came_from]
    for here in frontier:
        for there in onward(here):
            if there not in came_from:
                came_from[there] = here
                if is_goal and is_goal(there):
                    return came_from
                frontier.append(there)
    return came_from


def way_back(came_from: dict[Place, Place], end: Place) -> list[Place]:
    """From a place that a search has reached to its start, with both."""
    way = [end]
    while end != (end := came_from[end]):
        way.append(end)
    return way


def shortest_way(
    start: Place, onward: Callable[[Place], Iterable[Place]], is_goal: Callable[[Place], bool]
) -> list[Place]:
    """From the start to the nearest other place that is a goal, with both; empty if none."""
    came_from = search([start], onward, is_goal)
    last = next(reversed(came_from))
    return way_back(came_from, last)[::-1] if last != start and is_goal(last) else []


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
