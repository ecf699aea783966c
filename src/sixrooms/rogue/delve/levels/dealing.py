"""Which written rooms make up each level. No room comes twice."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto
from itertools import zip_longest

from sixrooms.chance import Chance
from sixrooms.rogue.delve.catalogue import ANY_BOON, ANY_WARE, BREEDS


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
    names = {name.removeprefix("ring-of-").replace("-", " ") for name in _NAMES.findall(words)}
    if any(name in BREEDS and BREEDS[name].is_boss for name in names):
        return Role.BOSS
    if names & {ANY_WARE, ANY_BOON}:
        return Role.SHOP if ANY_WARE in names else Role.SHRINE
    if re.search(r"\b(gate|boulder)\d", words) and len(re.findall(r"\b[gpmw]\d", words)) > 1:
        return Role.RISK
    return Role.FIGHT if _MONSTER.search(words) else Role.CALM


def deal(
    chance: Chance, regions: Sequence[Sequence[str]], first: Sequence[Sequence[str]] = ()
) -> tuple[tuple[str, ...], ...]:
    """Within a region, the rooms with fewer monsters come sooner."""
    levels: list[tuple[str, ...]] = []
    used: set[str] = set()
    for lines, preferred in zip_longest(regions, first, fillvalue=()):
        piles: dict[Role, list[str]] = defaultdict(list)
        for line in chance.shuffled(preferred) + chance.shuffled(lines):
            pile = piles[role := role_of(line)]
            if line not in used and len(pile) < sum(roles.count(role) for roles in _LEVELS):
                pile.append(line)
                used.add(line)
        for pile in piles.values():
            pile.sort(key=lambda line: -len(_MONSTER.findall(line)))
        levels += (tuple(piles[role].pop() for role in roles) for roles in _LEVELS)
    return tuple(levels)
