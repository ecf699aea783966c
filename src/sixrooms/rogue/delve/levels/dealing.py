"""Which written rooms make up each level. No room comes twice."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from itertools import zip_longest

from sixrooms.chance import Chance
from sixrooms.rogue.delve.bestiary import BREEDS
from sixrooms.rogue.delve.catalogue import ANY_BOON, ANY_WARE

RoomLines = Sequence[Sequence[str]]  # By region.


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
_MONSTER = re.compile(r"\bM\d")
_NAMES = re.compile(r",\d+:([a-z-]+)")


def role_of(line: str) -> Role:
    """Told from a tidy line's words, since reading them all would delay the first frame."""
    words = re.sub(r'"[^"]*"|“[^”]*”', "", line)
    names = {name.replace("-", " ") for name in _NAMES.findall(words)}
    if any(name in BREEDS and BREEDS[name].is_boss for name in names):
        return Role.BOSS
    if names & {ANY_WARE, ANY_BOON}:
        return Role.SHOP if ANY_WARE in names else Role.SHRINE
    if len(re.findall(r"\b[gpmw]\d", words)) > 1:
        return Role.RISK
    return Role.FIGHT if _MONSTER.search(words) else Role.CALM


def deal(chance: Chance, regions: RoomLines, first: RoomLines) -> tuple[tuple[str, ...], ...]:
    """The rooms in `first` are chosen before ours. In a region, the less crowded come sooner."""
    levels: list[tuple[str, ...]] = []
    used = {line for lines in regions for line in lines}  # So that ours stay in their regions.
    for lines, preferred in zip_longest(regions, first, fillvalue=()):
        own, ours = _by_role(chance.shuffled(preferred)), _by_role(chance.shuffled(lines))
        piles: dict[Role, list[str]] = {}
        for role in Role:
            wanted = sum(roles.count(role) for roles in _LEVELS)
            pile = [line for line in own[role] if line not in used][:wanted]
            pile += _spread(chance, ours[role], wanted - len(pile))
            piles[role] = sorted(pile, key=_crowd, reverse=True)
            used.update(pile)
        levels += (tuple(piles[role].pop() for role in roles) for roles in _LEVELS)
    return tuple(levels)


def _by_role(lines: Iterable[str]) -> dict[Role, list[str]]:
    piles: dict[Role, list[str]] = defaultdict(list)
    for line in dict.fromkeys(lines):
        piles[role_of(line)].append(line)
    return piles


def _spread(chance: Chance, lines: list[str], count: int) -> list[str]:
    """From the emptiest to the most crowded, so that no game starts with the worst or lacks it."""
    lines = sorted(lines, key=_crowd)
    return [
        chance.pick(lines[len(lines) * part // count : len(lines) * (part + 1) // count])
        for part in range(count)
    ]


def _crowd(line: str) -> int:
    return len(_MONSTER.findall(line))
