"""The hero's body: wounds, strength, experience, hunger and passing conditions."""

from sixrooms.rogue.content.items import RINGS
from sixrooms.rogue.engine import stats
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.things import Condition

_FULL_STOMACH = 2000


def hurt(game: Game, damage: int, killer: str) -> None:
    hero = game.hero
    hero.hit_points = max(hero.hit_points - damage, 0)
    hero.quiet_turns = 0
    if not hero.hit_points and not game.outcome:
        game.outcome, game.killer = Outcome.DIED, killer
        game.tell(What.DIED)


def weaken(game: Game, amount: int) -> None:
    hero = game.hero
    if ring := hero.ring("sustain strength"):
        game.tell(What.SUSTAINED)
        game.learn(ring)
    else:
        hero.strength = max(hero.strength - amount, stats.MIN_STRENGTH)
        game.tell(What.WEAKENED)


def gain_experience(game: Game, amount: int) -> None:
    hero, old_level = game.hero, game.hero.level
    hero.experience += amount
    while hero.experience >= stats.experience_for(hero.level + 1):
        gained = game.chance.between(1, 10)
        hero.level += 1
        hero.max_hit_points += gained
        hero.hit_points += gained
    if hero.level > old_level:
        game.tell(What.LEVEL_GAINED, amount=hero.level)


def add_condition(game: Game, condition: Condition, turns: int) -> None:
    """It lasts that many turns after this one."""
    conditions = game.hero.conditions
    conditions[condition] = conditions.get(condition, 1) + turns


def end_condition(game: Game, condition: Condition) -> None:
    if game.hero.conditions.pop(condition, None) is not None:
        game.tell(What.WORE_OFF, name=condition)


def incapacitate(game: Game, turns: int) -> None:
    """Unlike other conditions it does not add up, or the hero might never move again."""
    if Condition.HELPLESS not in game.hero.conditions:
        add_condition(game, Condition.HELPLESS, turns)


def staggers(game: Game) -> bool:
    """Whether confusion sends this move off at random."""
    return Condition.CONFUSED in game.hero.conditions and not game.chance.one_in(5)


def eat(game: Game) -> None:
    game.hero.food = min(game.hero.food + 1100 + game.chance.below(400), _FULL_STOMACH)
    game.tell(What.ATE)


def live_a_turn(game: Game) -> None:
    hero = game.hero
    if hero.hit_points < hero.max_hit_points:
        _heal(game)
    if game.stage.live and not hero.has_amulet:
        _digest(game)
    for condition in tuple(hero.conditions):
        hero.conditions[condition] -= 1
        if not hero.conditions[condition]:
            end_condition(game, condition)


def _heal(game: Game) -> None:
    hero = game.hero
    hero.quiet_turns += 1
    if hero.quiet_turns >= (21 - 2 * hero.level if hero.level < 8 else 3):
        hero.quiet_turns = 0
        regained = 1 + game.chance.below(max(hero.level - 7, 0))
        hero.hit_points = min(hero.hit_points + regained, hero.max_hit_points)


def _digest(game: Game) -> None:
    hero, before = game.hero, game.hero.food
    eaten = 1
    if hero.rings:
        sixths = 6 + sum(RINGS[ring.name].appetite for ring in hero.rings)
        eaten = (sixths + game.chance.below(6)) // 6
    hero.food = max(before - eaten, 0)
    if hero.food < stats.WEAK_BELOW <= before:
        game.tell(What.STARVING)
    elif hero.food < stats.HUNGRY_BELOW <= before:
        game.tell(What.HUNGRY)
    elif not hero.food and Condition.HELPLESS not in hero.conditions and game.chance.one_in(5):
        game.tell(What.FAINTED)
        incapacitate(game, 4 + game.chance.below(8))
