"""A level in outline: a grid of rooms, and what lies between them.

Walking inside a room is free, so a plan can be judged a hundred times faster than its level.
"""

from functools import cache
from typing import NamedTuple

from sixrooms.grid.search import search
from sixrooms.platformer.level import HIGH, LOW, Group

Room = int  # Counted along each row in turn.
Border = tuple[Room, Room]
Need = tuple[Group, bool]  # A group, and whether it must be raised or lowered.
_Ways = list[list[tuple[Room, Need]]]  # The ways out of each room.

NOTHING: Need = ("", False)

# A border is one of these, or a group whose platforms make a gate or a bridge of it.
SHUT = "|"
OPEN = " "  # Between a low room and a high one, this is a ramp.


class Plan(NamedTuple):
    across: int
    groups: str
    floors: tuple[str, ...]  # LOW, HIGH, or a group: then the whole room is its platform.
    links: tuple[str, ...]  # One for each of `borders`.
    places: tuple[Room, ...]  # The start, the exit, each group's switch, and each group's key.
    raised: frozenset[Group]

    @property
    def borders(self) -> list[Border]:
        return borders(self.across, len(self.floors))

    @property
    def switches(self) -> tuple[Room, ...]:
        return self.places[2 : 2 + len(self.groups)]

    @property
    def keys(self) -> tuple[Room, ...]:
        return self.places[2 + len(self.groups) :]


class Verdict(NamedTuple):
    throws: str  # The groups thrown by a win with the fewest throws; empty if it needs none.
    detours: int  # The situations, no further from the start, that this win does not pass.
    rooms: int  # How many can be reached by then.


@cache
def borders(across: int, rooms: int) -> list[Border]:
    eastward = [(room, room + 1) for room in range(rooms) if (room + 1) % across]
    return eastward + [(room, room + across) for room in range(rooms - across)]


def judge(plan: Plan) -> Verdict | None:
    """None if there is no win. A situation is a region, the keys held and the groups raised."""
    start, exit_, *_ = plan.places
    ways = _ways(plan)
    keys = list(zip(plan.groups, plan.keys, strict=True))
    switches = list(zip(plan.groups, plan.switches, strict=True))
    queue = [(start, frozenset[Group](), plan.raised, "")]
    seen = set()
    reached: set[Room] = set()
    regions: dict[frozenset[Group], dict[Room, frozenset[Room]]] = {}
    for room, brought, raised, throws in queue:
        known = regions.setdefault(raised, {})
        if not (region := known.get(room)):
            region = _region(room, raised, ways)
            known |= dict.fromkeys(region, region)
        held = brought.union(group for group, place in keys if place in region)
        if (region, held, raised) in seen:
            continue
        seen.add((region, held, raised))
        reached |= region
        if exit_ in region:
            return Verdict(throws, len(seen) - len(throws) - 1, len(reached))
        for group, place in switches:
            only_undoes = held == brought and throws.endswith(group)
            if place in region and group in held and not only_undoes:
                queue.append((place, held, raised ^ {group}, throws + group))
    return None


@cache
def need(first: str, second: str, link: str) -> Need | None:
    """What it takes to cross between these two floors. None if nothing will do."""
    ground, other = sorted((first, second))  # Ground sorts before a group.
    if ground not in (LOW, HIGH) or link == SHUT:
        return None
    if other not in (LOW, HIGH):
        return other, ground == HIGH
    if link == OPEN:
        return NOTHING
    return (link, ground == HIGH) if ground == other else None


def _ways(plan: Plan) -> _Ways:
    ways: _Ways = [[] for _ in plan.floors]
    for (one, other), link in zip(plan.borders, plan.links, strict=True):
        if needed := need(plan.floors[one], plan.floors[other], link):
            ways[one].append((other, needed))
            ways[other].append((one, needed))
    return ways


def _region(start: Room, raised: frozenset[Group], ways: _Ways) -> frozenset[Room]:
    def onward(room: Room) -> list[Room]:
        return [other for other, (group, is_up) in ways[room] if (group in raised) == is_up]

    return frozenset(search([start], onward))
