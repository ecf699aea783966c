"""Which written rooms make up each level. No room comes twice."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.rogue.delve.catalogue import ANY_BOON
from sixrooms.rogue.delve.monsters.bestiary import Breed
from sixrooms.rogue.level.designs import Design
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Room

_TREASURES = (Kind.GOLD, Kind.POTION, Kind.SCROLL, Kind.WEAPON, Kind.BOON)


class Library(NamedTuple):
    """What is written for each region. Its rooms are asked for late: they are slow to read."""

    monsters: tuple[tuple[Design, ...], ...]
    rooms_of: Callable[[int], Sequence[Room]]


class Role(Enum):
    CALM = auto()
    FIGHT = auto()
    RISK = auto()
    SHRINE = auto()
    SHOP = auto()
    BOSS = auto()


# A level's rooms, the first of which holds the hero and the last the way on.
_LEVELS = (
    (Role.CALM, Role.SHRINE, Role.RISK, Role.FIGHT, Role.FIGHT, Role.FIGHT),
    (Role.CALM, Role.SHOP, Role.RISK, Role.FIGHT, Role.FIGHT, Role.FIGHT),
    (Role.CALM, Role.SHRINE, Role.RISK, Role.FIGHT, Role.FIGHT, Role.BOSS),
)


def role_of(room: Room, breeds: Mapping[str, Breed]) -> Role:
    things = room.all_things
    if any(it.kind is Kind.MONSTER and it.name and breeds[it.name].is_boss for it in things):
        return Role.BOSS
    if any(thing.kind is Kind.WARE for thing in things):
        return Role.SHOP
    if any(thing.kind is Kind.BOON and thing.name == ANY_BOON for thing in things):
        return Role.SHRINE
    if sum(thing.kind in _TREASURES for thing in things) > 1:
        return Role.RISK
    return Role.FIGHT if _crowd(room) else Role.CALM


def deal(
    chance: Chance, rooms: Sequence[Room], first: Sequence[Room], breeds: Mapping[str, Breed]
) -> list[tuple[Room, ...]]:
    """One region's levels. `first` is chosen from before ours. The less crowded come sooner."""
    own, ours = (_by_role(chance.shuffled(each), breeds) for each in (first, rooms))
    piles: dict[Role, list[Room]] = {}
    for role in Role:
        wanted = sum(roles.count(role) for roles in _LEVELS)
        pile = own[role][:wanted]
        pile += _spread(chance, ours[role], wanted - len(pile))
        piles[role] = sorted(pile, key=_crowd, reverse=True)
    return [tuple(piles[role].pop() for role in roles) for roles in _LEVELS]


def _by_role(rooms: Iterable[Room], breeds: Mapping[str, Breed]) -> dict[Role, list[Room]]:
    piles: dict[Role, list[Room]] = defaultdict(list)
    for room in rooms:
        piles[role_of(room, breeds)].append(room)
    return piles


def _spread(chance: Chance, rooms: list[Room], count: int) -> list[Room]:
    """From the emptiest to the most crowded, so that no game starts with the worst or lacks it."""
    rooms = sorted(rooms, key=_crowd)
    return [
        chance.pick(rooms[len(rooms) * part // count : len(rooms) * (part + 1) // count])
        for part in range(count)
    ]


def _crowd(room: Room) -> int:
    return sum(thing.kind is Kind.MONSTER for thing in room.all_things)
