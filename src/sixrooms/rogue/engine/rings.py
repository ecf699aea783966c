"""Rings that act by themselves each turn. An effect returns whether it was noticed."""

from collections.abc import Callable

from sixrooms.rogue.content.monsters import Trait
from sixrooms.rogue.engine import arrival, traps
from sixrooms.rogue.engine.game import Game


def work(game: Game) -> None:
    for ring in game.hero.rings:
        if ring.name in _EFFECTS and _EFFECTS[ring.name](game):
            game.learn(ring)


def _teleport(game: Game) -> bool:
    return game.chance.percent(2) and arrival.teleport_hero(game)


def _regenerate(game: Game) -> bool:
    hero = game.hero
    if is_hurt := hero.hit_points < hero.max_hit_points:
        hero.hit_points += 1
    return is_hurt


def _shows_the_invisible(game: Game) -> bool:
    stage = game.stage
    return not stage.from_file and any(
        monster.has(Trait.INVISIBLE) and stage.in_sight(cell)
        for cell, monster in stage.monsters.items()
    )


_EFFECTS: dict[str, Callable[[Game], bool]] = {
    "teleportation": _teleport,
    "regeneration": _regenerate,
    "searching": traps.search,
    "see invisible": _shows_the_invisible,
}
