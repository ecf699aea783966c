"""The rings. Those with no effect here are asked for by name, where they change a roll."""

from sixrooms.rogue.classic.catalogue import RINGS, RingType
from sixrooms.rogue.classic.hero import moving, senses
from sixrooms.rogue.classic.monsters import moods
from sixrooms.rogue.classic.monsters.traits import INVISIBLE
from sixrooms.rogue.classic.state import Rogue


def _shows_the_invisible(game: Rogue) -> bool:
    stage = game.stage
    return not stage.terms.in_view and any(
        monster.has(INVISIBLE) and cell in stage.sight for cell, monster in stage.monsters.items()
    )


def _teleport(game: Rogue) -> bool:
    return game.chance.percent(2) and moving.teleport(game)


def _regenerate(game: Rogue) -> bool:
    hero = game.hero
    if is_hurt := hero.hit_points < hero.max_hit_points:
        hero.hit_points += 1
    return is_hurt


RINGS.update(
    {
        "aggravate monster": RingType(
            11, "monsters wake as you come", cursed=True, when_put_on=moods.aggravate
        ),
        "searching": RingType(
            10, "searches as you go; a little hunger", appetite=2, each_turn=senses.search
        ),
        "see invisible": RingType(10, "shows the invisible", each_turn=_shows_the_invisible),
        "teleportation": RingType(
            9, "teleports you now and then", cursed=True, each_turn=_teleport
        ),
        "protection": RingType(9, "changes armor class", has_bonus=True, shows_bonus=True),
        "add strength": RingType(9, "changes strength", has_bonus=True, shows_bonus=True),
        "slow digestion": RingType(9, "halves hunger", appetite=-3),
        "dexterity": RingType(8, "changes your chance to hit", has_bonus=True),
        "increase damage": RingType(8, "changes your damage", has_bonus=True),
        "stealth": RingType(7, "sleeping monsters sleep on"),
        "sustain strength": RingType(5, "guards strength; doubles hunger", appetite=6),
        "regeneration": RingType(
            4, "heals each turn; triples hunger", appetite=12, each_turn=_regenerate
        ),
        "adornment": RingType(1, "looks nice"),
    }
)
