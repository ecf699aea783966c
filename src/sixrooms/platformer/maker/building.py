"""From a plan to the text of a level file in which exactly the plan's ways are open."""

from itertools import product

from sixrooms.chance import Chance
from sixrooms.platformer.level import EAST, HIGH, LOW, SOUTH, UPHILL, WALL, Point, opposite
from sixrooms.platformer.maker.plan import NOTHING, Border, Plan, Room, need

_SIDE = 3  # Of a room. A row of tiles lies between one room and the next.
_PITCH = _SIDE + 1
_RAMPS = {direction: tile for tile, direction in UPHILL.items()}


def level_text(plan: Plan, chance: Chance) -> str:
    tiles = {
        point: floor.upper()
        for room, floor in enumerate(plan.floors)
        for point in _cells(plan, room)
    }
    for border, link in zip(plan.borders, plan.links, strict=True):
        strip = _strip(plan, border, link, chance)
        tiles.update(zip(_cells_between(plan, border), strip, strict=True))
    width, height = plan.across * _PITCH + 1, len(plan.floors) // plan.across * _PITCH + 1
    for corner in product(range(_PITCH, width - 1, _PITCH), range(_PITCH, height - 1, _PITCH)):
        tiles[corner] = _corner(tiles, corner)
    rows = ["".join(tiles.get((x, y), WALL) for x in range(width)) for y in range(height)]
    return "\n".join([*rows, "", *_objects(plan, chance)]) + "\n"


def _cells(plan: Plan, room: Room) -> list[Point]:
    row, col = divmod(room, plan.across)
    return [
        (col * _PITCH + 1 + x, row * _PITCH + 1 + y) for y in range(_SIDE) for x in range(_SIDE)
    ]


def _cells_between(plan: Plan, border: Border) -> list[Point]:
    cells = _cells(plan, border[1])
    if border[1] == border[0] + 1:
        return [(x - 1, y) for x, y in cells[::_SIDE]]
    return [(x, y - 1) for x, y in cells[:_SIDE]]


def _strip(plan: Plan, border: Border, link: str, chance: Chance) -> str:
    """The three tiles along a border."""
    first, second = (plan.floors[room] for room in border)
    needed = need(first, second, link)
    if {first, second} == {LOW, HIGH}:
        if not needed:
            return HIGH * _SIDE  # A cliff needs no wall.
        onward = EAST if border[1] == border[0] + 1 else SOUTH
        return HIGH + _RAMPS[onward if second == HIGH else opposite(onward)] + HIGH
    if not needed:
        return WALL * _SIDE
    if needed == NOTHING:
        return first * _SIDE
    group, must_be_raised = needed
    if first != second:  # One is a platform itself, and the other's ground runs up to it.
        return (HIGH if must_be_raised else LOW) * _SIDE
    return chance.pick((group.upper() * _SIDE, WALL + group.upper() + WALL))


def _corner(tiles: dict[Point, str], corner: Point) -> str:
    """A pillar, unless ground can take its place and join nothing that was apart."""
    x, y = corner
    ring = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
    around = [tiles[x + dx, y + dy] for dx, dy in ring]
    changes = sum(around[index] != around[index - 1] for index in range(len(ring)))
    if changes > 2 or not set(around) <= {LOW, HIGH}:
        return WALL
    return HIGH if around[::2].count(HIGH) >= 2 else LOW


def _objects(plan: Plan, chance: Chance) -> list[str]:
    free = [chance.shuffled(_cells(plan, room)) for room in range(len(plan.floors))]
    start, exit_, *rest = ("{} {}".format(*free[room].pop()) for room in plan.places)
    switches = zip(plan.groups, rest, rest[len(plan.groups) :], strict=False)
    return [
        f"P {start}",
        f"X {exit_}",
        *(f"{group} {switch} {key} {group in plan.raised:d}" for group, switch, key in switches),
    ]
