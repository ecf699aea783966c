"""What each written room costs the careful bot. One that costs nothing may ask nothing.

`python -m benchmarks.delve_rooms REGION [WORD...]` tries those of region 1 to 4 that have monsters,
or just those whose names hold one of the words.
"""

import sys
from itertools import chain
from statistics import mean
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.rogue.bots.game import BotGame
from sixrooms.rogue.delve.catalogue import (
    HEROES,
    LEVELS_IN_REGION,
)
from sixrooms.rogue.delve.fights.course import step_in
from sixrooms.rogue.delve.levels.dealing import role_of
from sixrooms.rogue.delve.monsters.bestiary import breeds_of
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.terrain.seals import way_in
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Room
from sixrooms.rogue.rulebooks.by_name import DELVE, is_delve, rules_named
from sixrooms.rogue.rulebooks.delve import delve_monsters, delve_rooms
from sixrooms.rogue.rulebooks.games import practice_delve
from sixrooms.rogue.session.session import Session

_TRIALS = 8  # Each hero twice, by chance doors and mirrorings.
_MOST_TURNS = 200
_HIT_POINTS = 60


class Cost(NamedTuple):
    damage: int
    turns: int


def cost_of(room: Room, region: int, trial: int) -> Cost:
    """From a door, for a hero with no pack and the build of that depth."""
    chance, rules, heroes = Chance.seeded(trial), rules_named(DELVE), [*HEROES]
    options = Options(hallways=True, hero=heroes[trial % len(heroes)])
    depth = region * LEVELS_IN_REGION + 2
    game = practice_delve(rules, trial, options, depth)
    assert is_delve(game)
    game.deck = {depth: (Room(5, 5),) * 3 + (room,) + (Room(5, 5),) * 2}
    rules.enter_level(game, depth)
    stage, hero = game.stage, game.hero
    hero.hit_points = hero.max_hit_points = _HIT_POINTS
    hero.pack = []
    hero.cell = chance.pick(next(it for it in stage.chambers if it.name == room.name).door_cells())
    hero.cell = way_in(stage, hero.cell) or hero.cell
    for cell in [*stage.items]:
        stage.take_items(cell)
    step_in(game)
    look(game)
    bot = BotGame(Session(game))
    while stage.fight and game.turns < _MOST_TURNS and not bot.outcome:
        bot.play_turn()
    return Cost(_HIT_POINTS - hero.hit_points, game.turns)


def main(region: int, words: list[str]) -> None:
    print(f"{'Room':28} {'Role':7} Monsters  Turns  Damage  In each trial")
    breeds = breeds_of((*chain(*delve_monsters()),))
    for room in delve_rooms(region):
        monsters = sum(thing.kind is Kind.MONSTER for thing in room.things)
        if monsters and (not words or any(word.lower() in room.name.lower() for word in words)):
            damages, turns = zip(*(cost_of(room, region, it) for it in range(_TRIALS)), strict=True)
            role = role_of(room, breeds).name.lower()
            print(
                f"{room.name:28} {role:7} {monsters:8} {mean(turns):6.0f}",
                f"{mean(damages):7.1f} ",
                *damages,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) - 1, sys.argv[2:])
