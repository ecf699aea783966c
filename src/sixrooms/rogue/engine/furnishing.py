"""Putting a level in place, with all on it that is the same under any rules."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.stage import Stage, Terms
from sixrooms.rogue.engine.story.changing import is_the_files_own, item_for
from sixrooms.rogue.engine.terrain.locks import open_cleared_rooms, weigh_plates
from sixrooms.rogue.engine.terrain.moving import signal_arrival
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.building.build import FIXTURES, build_level
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.faces import UNSEEN
from sixrooms.rogue.level.ground import ICE
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan

_FIXED = frozenset({*FIXTURES, Kind.BOULDER, Kind.PLATE})


def furnish(game: Game, depth: int, plan: Plan, terms: Terms, add: Callable[[Thing], None]) -> None:
    """`add` is given each monster, trap and item that is the rules' own."""
    level = build_level(plan.rooms, terms.hallways, plan.is_tight)
    of_kind = partial(_of_kind, level.things)
    boulders = frozenset(thing.cell for thing in of_kind(Kind.BOULDER))
    if plan.story:
        left_behind = {design.name for design in game.story.monsters}
        game.followers = tuple(it for it in game.followers if it.kind not in left_behind)
        game.story = plan.story
    is_puzzle = game.story.ends or (
        not terms.live and (bool(boulders) or any(ICE.code in row for row in level.ground))
    )
    stage: Stage[Monster] = Stage(
        terms._replace(
            has_terrain=level.has_terrain or terms.has_terrain, puzzle=is_puzzle, last=plan.last
        ),
        level.ground,
        [UNSEEN.code * len(row) for row in level.ground],
        level.chambers,
        level.secret_doors,
        labels=level.labels,
        plates={thing.cell: thing.name or "" for thing in of_kind(Kind.PLATE)},
        key_counts=dict(Counter(thing.name or "" for thing in of_kind(Kind.KEY))),
        boulders=boulders,
        beneath=level.beneath,
        cues=level.cues,
    )
    game.stage, game.hero.cell, game.level_name = stage, level.start, plan.name
    game.depth, game.deepest = depth, max(depth, game.deepest)
    for thing in level.things:
        if is_the_files_own(thing):
            stage.put_item(thing.cell, item_for(game, thing))
        elif thing.kind not in _FIXED:
            add(thing)
    guarded = {*map(stage.room_at, stage.monsters)}
    guarded.update(room for room, cue in stage.cues if cue.brings_monsters)
    stage.pending = frozenset(
        number for number, it in enumerate(stage.chambers) if it.sealed and number in guarded
    )
    _bring_followers(game)
    told = len(game.events)
    open_cleared_rooms(game)
    stage.signals = ()  # A room that starts empty has not been cleared by anybody.
    for name in dict.fromkeys(stage.plates.values()):
        weigh_plates(game, name)
    signal_arrival(game, None)
    del game.events[told:]  # What is open from the start is no news.
    look(game)


def _of_kind(things: list[Thing], kind: Kind) -> list[Thing]:
    return [thing for thing in things if thing.kind is kind]


def _bring_followers(game: Game) -> None:
    stage, start = game.stage, game.hero.cell
    for monster in game.followers:
        floor = stage.chambers[stage.room_at(start) or 0].walls.inside.cells()
        places = [cell for cell in floor if stage.is_clear(cell) and cell.steps_to(start) > 1]
        if places:
            monster.cell = min(places, key=start.steps_to)
            stage.monsters[monster.cell] = monster
    game.followers = ()
