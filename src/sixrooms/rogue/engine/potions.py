"""What each potion does. An effect returns whether it gave away what the potion was."""

from collections.abc import Callable
from functools import partial

from sixrooms.rogue.content.kinds import DETECTED_MAGIC
from sixrooms.rogue.engine import body, pack, stats
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.things import Condition, Item

_LONG_WHILE = 850
_SENSING_TURNS = 20
_HIGHEST_LEVEL = 50  # Experience doubles with each, and a save holds no number over 64 bits.


def drink(game: Game, stack: Item) -> None:
    potion = pack.take_one(game.hero, stack)
    if _EFFECTS[potion.name](game):
        game.learn(potion)


def _gain_strength(game: Game) -> bool:
    hero = game.hero
    hero.strength = min(hero.strength + 1, stats.MAX_STRENGTH)
    hero.max_strength = max(hero.max_strength, hero.strength)
    game.tell(What.STRONGER)
    return True


def _restore_strength(game: Game) -> bool:
    hero = game.hero
    was_weak, hero.strength = hero.strength < hero.max_strength, hero.max_strength
    game.tell(What.RESTORED if was_weak else What.NOTHING_HAPPENED)
    return was_weak


def _heal(sides: int, game: Game) -> bool:
    hero, before = game.hero, game.hero.hit_points
    hero.hit_points += game.chance.roll(hero.level, sides)
    if hero.hit_points > hero.max_hit_points:
        hero.hit_points = hero.max_hit_points = hero.max_hit_points + 1
    game.tell(What.HEALED, amount=hero.hit_points - before)
    body.end_condition(game, Condition.BLIND)
    return True


def _paralyse(game: Game) -> bool:
    game.tell(What.PARALYSED)
    body.incapacitate(game, 2)
    return True


def _poison(game: Game) -> bool:
    game.tell(What.POISONED)
    body.weaken(game, game.chance.between(1, 3))
    return True


def _cause(condition: Condition, what: What, turns: int, spread: int, game: Game) -> bool:
    game.tell(what)
    body.add_condition(game, condition, turns + game.chance.below(spread))
    return True


def _detect_monsters(game: Game) -> bool:
    body.add_condition(game, Condition.SENSES_MONSTERS, _SENSING_TURNS)
    game.tell(What.SENSED_MONSTERS, amount=len(seen_monsters(game)))
    return True


def _detect_magic(game: Game) -> bool:
    cells = game.stage.cells_holding(pack.is_magic)
    for cell in cells:
        game.stage.sense(cell, DETECTED_MAGIC)
    game.tell(What.SENSED_MAGIC, amount=len(cells))
    return True


def _raise_level(game: Game) -> bool:
    if game.hero.level >= _HIGHEST_LEVEL:
        game.tell(What.NOTHING_HAPPENED)
        return False
    body.gain_experience(game, stats.experience_for(game.hero.level + 1) - game.hero.experience)
    return True


def _water(game: Game) -> bool:
    game.tell(What.TASTED_WATER)
    return True


_EFFECTS: dict[str, Callable[[Game], bool]] = {
    "gain strength": _gain_strength,
    "healing": partial(_heal, 4),
    "extra healing": partial(_heal, 8),
    "restore strength": _restore_strength,
    "paralysis": _paralyse,
    "confusion": partial(_cause, Condition.CONFUSED, What.CONFUSED, 20, 8),
    "poison": _poison,
    "monster detection": _detect_monsters,
    "magic detection": _detect_magic,
    "haste": partial(_cause, Condition.HASTED, What.HASTED, 4, 4),
    "blindness": partial(_cause, Condition.BLIND, What.BLINDED, _LONG_WHILE, 0),
    "see invisible": partial(
        _cause, Condition.SEES_INVISIBLE, What.SIGHT_SHARPENED, _LONG_WHILE, 0
    ),
    "raise level": _raise_level,
    "water": _water,
}
