"""The status line as numbers. What a set of rules does not have is 0."""

from sixrooms.gym.ids import name_id
from sixrooms.rogue.classic.hero.stats import armor_class, strength
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.by_name import is_delve, is_rogue

STATS = (
    *("hp", "max hp", "depth", "gold", "turns", "weapon"),
    *("strength", "max strength", "armor class", "level", "experience"),
    *("hungry", "weak", "fainting", "trapped", "confused", "blind", "fast"),
    *("hits to go", "burden", "ward", "wisp", "foes in"),
    *("a fight", "a dare", "in gas", "in fire", "marked"),
)


def stats_of(game: Game) -> list[int]:
    hero, status = game.hero, game.rules.lore.status(game)
    figures = {
        "hp": hero.hit_points,
        "max hp": hero.max_hit_points,
        "depth": game.depth,
        "gold": hero.gold,
        "turns": game.turns,
        "weapon": name_id(game, Kind.WEAPON, hero.weapon.name) if hero.weapon else 0,
    }
    if is_rogue(game):
        figures |= {
            "strength": strength(game.hero),
            "max strength": strength(game.hero) + game.hero.max_strength - game.hero.strength,
            "armor class": armor_class(game.hero),
            "level": game.hero.level,
            "experience": game.hero.experience,
        }
    elif is_delve(game):
        figures |= {"hits to go": game.hero.blows_to_go, "burden": game.hero.burden}
    for flag in map(str.lower, (*status.cautions, *status.alarms)):
        name, _, number = flag.rpartition(" ")
        figures |= {name: int(number)} if number.isdigit() else {flag: 1}
    return [figures.get(name, 0) for name in STATS]
