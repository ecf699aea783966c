"""The Delve's rooms, monsters and heroes. Its code is imported only when they are asked for."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from operator import index
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex

from sixrooms.errors import Refusal
from sixrooms.files import asset_path, read_text
from sixrooms.grammar import listed
from sixrooms.rogue.engine.rules import Options, Rules
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.designs import Design
from sixrooms.rogue.level.room import Pool, Room, Story
from sixrooms.rogue.roomfile.reader import read_heads, read_rooms

if TYPE_CHECKING:
    from sixrooms.rogue.delve.catalogue import HeroType, Region


def delve_rules(own: Pool = Pool()) -> Rules[Any]:  # noqa: B008  It is a tuple.
    from sixrooms.rogue.delve.levels.dealing import Library
    from sixrooms.rogue.delve.rules import rules_with

    return rules_with(Library(_delve_heads(), delve_rooms), own)


@cache
def delve_rooms(region: int) -> tuple[Room, ...]:
    file = read_rooms(_delve_texts()[region], "", delve_rules().lexicon)
    return tuple(plan.rooms[0] for plan in file.levels)


def delve_monsters() -> tuple[tuple[Design, ...], ...]:
    """By region."""
    return tuple(story.monsters for story in _delve_heads())


@cache
def _delve_heads() -> tuple[Story, ...]:
    from sixrooms.rogue.delve.rules import lexicon_with

    return read_heads(_delve_texts(), lexicon_with(()))


@cache
def _delve_texts() -> list[str]:
    folder = asset_path("delve")
    return [read_text(os.path.join(folder, name)).text for name in sorted(os.listdir(folder))]


@cache
def delve_heroes() -> Mapping[str, "HeroType"]:
    import sixrooms.rogue.delve.content  # noqa: F401  It fills the catalogue.
    from sixrooms.rogue.delve.catalogue import HEROES

    return HEROES


def hero_named(name: str | None) -> str:
    """One of the Delve's; by default the first."""
    heroes = delve_heroes()
    if name is not None and name not in heroes:
        raise Refusal(f"there is no hero '{name}'; choose {listed([*heroes], 'or')}")
    return name or next(iter(heroes))


def delve_options(hero: str | None, rank: SupportsIndex) -> Options:
    """From what a program asked for."""
    from sixrooms.rogue.delve.ranks import Rank

    if not (isinstance(rank, SupportsIndex) and 0 <= index(rank) <= max(Rank)):
        raise Refusal(f"the rank must be a whole number from 0 to {max(Rank)}")
    return Options(hero=hero_named(hero), rank=index(rank))


class DelveFacts(NamedTuple):
    """What the Delve's own screens show of its rules."""

    regions: Sequence["Region"]
    levels_in_region: int
    pack_size: int
    price_of: Callable[[Any, Item], int]
    has_room_for: Callable[[Any, Item], bool]
    can_be_had: Callable[[Any, Item], bool]
    build_of: Callable[[Any], str]


def delve_facts() -> DelveFacts:
    from sixrooms.rogue.delve.belongings import can_be_had, has_room_for, price_of
    from sixrooms.rogue.delve.catalogue import LEVELS_IN_REGION, PACK_SIZE, REGIONS, build_of

    return DelveFacts(
        REGIONS, LEVELS_IN_REGION, PACK_SIZE, price_of, has_room_for, can_be_had, build_of
    )
