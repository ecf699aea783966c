"""The potions."""

from collections.abc import Callable

from sixrooms.grammar import counted
from sixrooms.rogue.classic.catalogue import POTIONS, Effect, PotionType
from sixrooms.rogue.classic.content.telling import fizzles, shows
from sixrooms.rogue.classic.hero import body, pack, stats
from sixrooms.rogue.classic.state import Condition, Rogue
from sixrooms.rogue.level.faces import SENSED_MAGIC

_LONG_WHILE = 850
_HIGHEST_LEVEL = 50  # Experience doubles with each, and a save holds no number over 64 bits.


def potion(name: str, share: int, note: str) -> Callable[[Effect], None]:
    return lambda effect: POTIONS.update({name: PotionType(share, note, effect)})


@potion("gain strength", 15, "adds 1 to strength")
def _gain_strength(game: Rogue) -> bool:
    hero = game.hero
    hero.strength = min(hero.strength + 1, stats.MAX_STRENGTH)
    hero.max_strength = max(hero.max_strength, hero.strength)
    return shows(game, "Your muscles swell.")


@potion("healing", 15, "heals a little; cures blindness")
def _healing(game: Rogue) -> bool:
    return _heal(game, sides=4)


@potion("restore strength", 14, "brings back lost strength")
def _restore_strength(game: Rogue) -> bool:
    hero = game.hero
    was_weak, hero.strength = hero.strength < hero.max_strength, hero.max_strength
    return shows(game, "Your strength comes back.") if was_weak else fizzles(game)


@potion("paralysis", 10, "costs you two turns")
def _paralysis(game: Rogue) -> bool:
    body.incapacitate(game, 2)
    return shows(game, "Your limbs lock.")


@potion("confusion", 8, "makes you stagger for a while")
def _confusion(game: Rogue) -> bool:
    _cause(game, Condition.CONFUSED, 20, spread=8)
    return shows(game, "The floor tilts, and your feet go their own way.")


@potion("poison", 8, "takes 1 to 3 strength")
def _poison(game: Rogue) -> bool:
    game.tell("Your stomach knots.")
    body.weaken(game, game.chance.between(1, 3))
    return True


@potion("monster detection", 6, "shows all monsters for a while")
def _monster_detection(game: Rogue) -> bool:
    body.add_condition(game, Condition.SENSES_MONSTERS, 20)
    count = len(game.stage.monsters)
    return shows(
        game, f"You sense {counted(count, 'monster') if count else 'no monsters'} on this level."
    )


@potion("magic detection", 6, "marks magic items with $")
def _magic_detection(game: Rogue) -> bool:
    cells = game.stage.cells_holding(pack.is_magic)
    for cell in cells:
        game.stage.sense(cell, SENSED_MAGIC)
    sensed = f"magic in {counted(len(cells), 'place')}" if cells else "no magic"
    return shows(game, f"You sense {sensed} on this level.")


@potion("extra healing", 5, "heals a lot; cures blindness")
def _extra_healing(game: Rogue) -> bool:
    return _heal(game, sides=8)


@potion("haste", 4, "two moves a turn, briefly")
def _haste(game: Rogue) -> bool:
    _cause(game, Condition.HASTED, 4, spread=4)
    return shows(game, "Everything else slows down.")


@potion("blindness", 4, "blinds you for a long time")
def _blindness(game: Rogue) -> bool:
    _cause(game, Condition.BLIND, _LONG_WHILE)
    return shows(game, "All goes black.")


@potion("see invisible", 2, "shows the invisible for a long time")
def _see_invisible(game: Rogue) -> bool:
    _cause(game, Condition.SEES_INVISIBLE, _LONG_WHILE)
    return shows(game, "Your eyes sting, and the air looks clearer.")


@potion("raise level", 2, "gives an experience level")
def _raise_level(game: Rogue) -> bool:
    if game.hero.level >= _HIGHEST_LEVEL:
        return fizzles(game)
    body.gain_experience(game, stats.experience_for(game.hero.level + 1) - game.hero.experience)
    return True


@potion("water", 1, "does nothing")
def _water(game: Rogue) -> bool:
    return shows(game, "It is cool, and tastes of nothing.")


def _heal(game: Rogue, sides: int) -> bool:
    hero, before = game.hero, game.hero.hit_points
    hero.hit_points += game.chance.roll(hero.level, sides)
    if hero.hit_points > hero.max_hit_points:
        hero.hit_points = hero.max_hit_points = hero.max_hit_points + 1
    game.tell(f"Warmth spreads through you (+{hero.hit_points - before} Hp).")
    body.end_condition(game, Condition.BLIND)
    return True


def _cause(game: Rogue, condition: Condition, turns: int, spread: int = 0) -> None:
    body.add_condition(game, condition, turns + game.chance.below(spread))
