"""How a level's six rooms are joined, and which of its fights can be passed by."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.rogue.level.building.links import Link, joined_to, random_links
from sixrooms.rogue.level.room import ROOMS_IN_LEVEL

START, HAVEN, DARE, GOAL = 0, 1, 2, 5  # Among the rooms as they are dealt. A haven sells or gives.

_TRIES = 400
_FIGHTS_ON_THE_WAY = (2, 3)


class Shape(NamedTuple):
    links: list[Link]
    places: list[int]  # Of each room that was dealt, in the grid.
    dares: set[int]  # The rooms whose fights are off the way, by their order as dealt.


def shape_for(chance: Chance, has_a_fight: Sequence[bool]) -> Shape:
    """The way to the goal leads through two fights or three, and never through the dare."""
    fights = [number for number, is_one in enumerate(has_a_fight) if is_one and number != GOAL]
    wanted = min(
        chance.pick(_FIGHTS_ON_THE_WAY) - has_a_fight[GOAL], len({*fights} - {DARE, HAVEN})
    )
    for _ in range(_TRIES):
        links, places = random_links(chance), chance.shuffled(range(ROOMS_IN_LEVEL))
        shape = Shape(links, places, set())
        on_the_way = next(
            {*passed}
            for count in range(len(fights) + 1)
            for passed in combinations(sorted(fights, key=lambda it: it in (HAVEN, DARE)), count)
            if GOAL in _reached(shape, {*fights} - {*passed})
        )
        shape = shape._replace(dares={*fights} - on_the_way)
        is_goal_last = len(_reached(shape, {GOAL})) == ROOMS_IN_LEVEL - 1
        is_haven_free = HAVEN in _reached(shape, {GOAL, *shape.dares} - {HAVEN})
        is_direct = len(on_the_way) == wanted and on_the_way.isdisjoint((HAVEN, DARE))
        if is_direct and is_goal_last and is_haven_free:
            break
    return shape


def _reached(shape: Shape, shunned: set[int]) -> set[int]:
    closed = {shape.places[number] for number in shunned}
    links = (link for link in shape.links if closed.isdisjoint((link.room, link.other)))
    return {shape.places.index(place) for place in joined_to(shape.places[START], links)}
