"""Which neighbouring rooms of a made-up level are joined by doors."""

from collections.abc import Iterable
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.grid.search import search
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.level.room import ROOMS_IN_LEVEL, neighbour


class Link(NamedTuple):
    room: int
    side: Direction
    other: int

    def ends(self) -> tuple[tuple[int, Direction], ...]:
        """The room and the wall of each of its two doors."""
        return (self.room, self.side), (self.other, self.side.opposite)


_ALL_LINKS = [
    Link(room, side, other)
    for room in range(ROOMS_IN_LEVEL)
    for side in (Direction.EAST, Direction.SOUTH)
    if (other := neighbour(room, side)) is not None
]


def random_links(chance: Chance) -> list[Link]:
    """Links that join all six rooms, and up to two more that make loops."""
    needed: list[Link] = []
    spare: list[Link] = []
    for link in chance.shuffled(_ALL_LINKS):
        (spare if link.other in joined_to(link.room, needed) else needed).append(link)
    return needed + spare[: chance.below(3)]


def joined_to(start: int, links: Iterable[Link]) -> list[int]:
    """The nearest first."""
    pairs = [pair for room, _, other in links for pair in ((room, other), (other, room))]
    return [*search([start], lambda room: [other for each, other in pairs if each == room])]
