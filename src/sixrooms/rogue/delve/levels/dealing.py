"""Which written rooms make up each level. No room comes twice."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.rogue.delve.catalogue import ANY_BOON
from sixrooms.rogue.delve.levels.casting import is_open
from sixrooms.rogue.delve.monsters.bestiary import Breed
from sixrooms.rogue.level.designs import Design
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Room, Story

_FEW = 3
_TREASURES = (Kind.GOLD, Kind.POTION, Kind.SCROLL, Kind.WEAPON, Kind.BOON)


class Library(NamedTuple):
    """What is written for each region. Its rooms are asked for late: they are slow to read."""

    stories: tuple[Story, ...]  # Its monsters and its bands.
    rooms_of: Callable[[int], Sequence[Room]]

    @property
    def monsters(self) -> tuple[Design, ...]:
        return tuple(design for story in self.stories for design in story.monsters)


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
    placed = (breeds.get(it.name or "") for it in things if it.kind is Kind.MONSTER)
    if any(breed and breed.is_boss for breed in placed):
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
    """One region's levels. `first` is chosen from before ours."""
    own, ours = (_by_role(chance.shuffled(each), breeds) for each in (first, rooms))
    piles: dict[Role, list[Room]] = {}
    for role in Role:
        wanted = sum(roles.count(role) for roles in _LEVELS)
        # The generator adds monsters, but takes away none that a room names. Those come later.
        piles[role] = sorted((own[role] + ours[role])[:wanted], key=_named, reverse=True)
    piles[Role.SHRINE] = chance.shuffled(piles[Role.SHRINE])
    piles[Role.RISK].sort(key=lambda room: bool(_crowd(room)))  # Only a fight has a prize added.
    return [tuple(piles[role].pop() for role in roles) for roles in _LEVELS]


def _by_role(rooms: Iterable[Room], breeds: Mapping[str, Breed]) -> dict[Role, list[Room]]:
    piles: dict[Role, list[Room]] = defaultdict(list)
    for room in rooms:
        piles[role_of(room, breeds)].append(room)
    return piles


def _named(room: Room) -> bool:
    return sum(it.kind is Kind.MONSTER and not is_open(it) for it in room.things) > _FEW


def _crowd(room: Room) -> int:
    return sum(thing.kind is Kind.MONSTER for thing in room.all_things)
