"""From a file's levels to a new game, under the rules that they ask for."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from sixrooms.rogue.engine.carrying import add_to_pack
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options, Rules
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan
from sixrooms.rogue.rulebooks.by_name import CLASSIC, DELVE, rules_named

if TYPE_CHECKING:
    from sixrooms.rogue.delve.state import Delve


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
