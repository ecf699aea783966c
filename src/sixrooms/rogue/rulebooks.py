"""The sets of rules, by the names under which games are stored."""

import os
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import chain
from operator import index
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, TypeGuard

from sixrooms.errors import Refusal
from sixrooms.files import Decoded, asset_path, read_text, split_lines
from sixrooms.rogue.engine.carrying import add_to_pack
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options, Rules
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.grammar import listed
from sixrooms.rogue.level.cues import folded
from sixrooms.rogue.level.designs import Design
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan, Pool, Room, Story
from sixrooms.rogue.roomfile.headers import declared_rules
from sixrooms.rogue.roomfile.reader import RoomFile, read_heads, read_rooms

if TYPE_CHECKING:
    from sixrooms.rogue.classic.state import Rogue
    from sixrooms.rogue.delve.catalogue import HeroType, Region
    from sixrooms.rogue.delve.state import Delve

CLASSIC = "classic"
DELVE = "delve"


@cache
def rules_named(name: str) -> Rules[Any]:
    """Each is imported only by a game that plays it."""
    if name == DELVE:
        return delve_rules()
    from sixrooms.rogue.classic.rules import RULES

    return RULES


def delve_rules(own: Pool = Pool()) -> Rules[Any]:  # noqa: B008  It is a tuple.
    from sixrooms.rogue.delve.levels.dealing import Library
    from sixrooms.rogue.delve.rules import rules_with

    return rules_with(Library(_delve_heads(), delve_rooms), own)


def is_rogue(game: Game) -> TypeGuard["Rogue"]:
    return game.rules.name == CLASSIC


def is_delve(game: Game) -> TypeGuard["Delve"]:
    """Unlike `isinstance`, this needs no import of the Delve."""
    return game.rules.name == DELVE


def rank_in(game: Game) -> int | None:
    """None where no rank was chosen and none can be won: in Rogue, and on a file's levels."""
    return game.options.rank or (0 if is_delve(game) and game.is_dealt else None)


@cache
def delve_rooms(region: int) -> tuple[Room, ...]:
    file = read_rooms(_delve_texts()[region], "", rules_named(DELVE).lexicon)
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
    folder = asset_path(DELVE)
    return [read_text(os.path.join(folder, name)).text for name in sorted(os.listdir(folder))]


@cache
def delve_heroes() -> Mapping[str, "HeroType"]:
    import sixrooms.rogue.delve.content  # noqa: F401  It fills the catalogue.
    from sixrooms.rogue.delve.catalogue import HEROES

    return HEROES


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


def read_file(
    text: str | Decoded,
    name: str,
    m_is_monster: bool = False,
    hallways: bool = False,
    delve: bool = False,
) -> RoomFile:
    """With the names of monsters and items that its own rules have."""
    lines = split_lines(text if isinstance(text, str) else text.text)
    rules = rules_named(DELVE if delve or DELVE in declared_rules(lines) else CLASSIC)
    elsewhere = partial(_in_the_other_rules, rules.name)
    return read_rooms(text, name, rules.lexicon, m_is_monster, hallways, elsewhere=elsewhere)


def _in_the_other_rules(rules: str, word: str) -> str:
    names, _, parts, attack_parts = rules_named(CLASSIC if rules == DELVE else DELVE).lexicon
    if folded(word) not in map(folded, chain(*names.values(), parts, attack_parts)):
        return ""
    if rules == DELVE:
        return "that is one of Rogue's, and this file has the Delve's rules"
    return "that is one of the Delve's, which 'rules: delve' brings"


def rules_for(levels: Sequence[Plan], options: Options) -> Rules[Game]:
    """The rules that these levels ask for. Only the Delve has heroes to name."""
    asked = {DELVE in plan.story.rules for plan in levels if plan.story}
    return rules_named(DELVE if any(asked) or options.hero else CLASSIC)


def game_of(levels: Sequence[Plan], seed: int, options: Options, depth: int = 1) -> Game:
    return new_game(rules_for(levels, options), seed, levels, options, depth)


def as_written(plan: Plan) -> Plan:
    """To be looked at, and not played: none of its events happens."""
    return plan._replace(rooms=tuple(room._replace(cues=()) for room in plan.rooms))


def seed_of(levels: Sequence[Plan], given: int | None) -> int | None:
    """One that is given overrules the file's own."""
    story = levels[0].story if levels else None
    return story.seed if story and given is None else given


def practice_game(
    rules: Rules[Game], seed: int, levels: Sequence[Plan], options: Options, depth: int
) -> Game:
    """A game that starts on that level, with the keys of the levels above it."""
    story = next((plan.story for plan in reversed(levels[:depth]) if plan.story), None)
    ahead = [levels[depth - 1]._replace(story=story), *levels[depth:]]
    game = new_game(rules, seed, ahead, options, depth)
    game.practice = True
    for room in (room for plan in levels[: depth - 1] for room in plan.rooms):
        for key in (thing for thing in room.things if thing.kind is Kind.KEY):
            add_to_pack(game.hero, Item(Kind.KEY, key.name or "", handled=True, title=key.text))
    return game


def rehearsal(levels: Sequence[Plan], depth: int) -> Game:
    """For an author: from that level, and the same each time."""
    seed = seed_of(levels, None) or 0
    return practice_game(rules_for(levels, Options()), seed, levels, Options(), depth)


def practice_delve(rules: Rules[Any], seed: int, options: Options, depth: int) -> Game:
    """A Delve that starts on that level, with a build that suits it."""
    from sixrooms.rogue.delve.levels.practice import outfit_for

    game: Delve = rules.start(rules, seed, options)
    outfit_for(game, depth)
    rules.enter_level(game, depth)
    game.practice = True
    return game


def delve_options(hero: str | None, rank: SupportsIndex) -> Options:
    """From what a program asked for."""
    from sixrooms.rogue.delve.ranks import Rank

    if not (isinstance(rank, SupportsIndex) and 0 <= index(rank) <= max(Rank)):
        raise Refusal(f"the rank must be a whole number from 0 to {max(Rank)}")
    return Options(hero=hero_named(hero), rank=index(rank))


def hero_named(name: str | None) -> str:
    """One of the Delve's; by default the first."""
    heroes = delve_heroes()
    if name is not None and name not in heroes:
        raise Refusal(f"there is no hero '{name}'; choose {listed([*heroes], 'or')}")
    return name or next(iter(heroes))
