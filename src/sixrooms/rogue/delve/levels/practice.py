"""A hero who starts deep down, with about what a game would have given by then."""

from sixrooms.chance import Chance
from sixrooms.rogue.delve.belongings import receive
from sixrooms.rogue.delve.catalogue import BOONS, region_of
from sixrooms.rogue.delve.levels.stocking import boons_on_offer
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.kinds import Kind

_HIT_POINTS_A_LEVEL = 1
_GOLD_A_LEVEL = 10


def outfit_for(game: Delve, depth: int) -> None:
    chance, hero, region = Chance.seeded(game.seed, depth, 2), game.hero, region_of(depth)
    forms = chance.shuffled(it for it, boon in BOONS.items() if boon.hero == game.options.hero)
    for level in range(1, depth):
        game.depth = level  # Which boons suit the hero depends on it.
        receive(game, Item(Kind.BOON, boons_on_offer(game, chance)[-1], handled=True))
    hero.boons += tuple(forms[:region])
    hero.max_hit_points += _HIT_POINTS_A_LEVEL * (depth - 1)
    hero.hit_points, hero.gold = hero.max_hit_points, _GOLD_A_LEVEL * (depth - 1)
    if hero.weapon:
        hero.weapon.damage_bonus = int(region > 2)
    for name in ("healing", "fire")[: min(depth - 1, 2)]:
        receive(game, Item(Kind.POTION, name, handled=True))
    game.events.clear()
