"""The hero's body: wounds, strength, experience, hunger and passing conditions."""

from sixrooms.rogue.classic.catalogue import RINGS
from sixrooms.rogue.classic.hero import stats
from sixrooms.rogue.classic.state import Beast, Condition, Rogue
from sixrooms.rogue.engine.turn import hurt_hero
from sixrooms.rogue.level.geometry import DIRECTIONS, Direction

_FULL_STOMACH = 2000
_WORN_OFF = {
    Condition.HELPLESS: "You can move again.",
    Condition.TRAPPED: "You pull free.",
    Condition.CONFUSED: "Your head clears.",
    Condition.BLIND: "You can see again.",
    Condition.HASTED: "You slow down.",
    Condition.SEES_INVISIBLE: "Your sight dulls to normal.",
    Condition.SENSES_MONSTERS: "You no longer sense the monsters.",
}


def hurt(game: Rogue, damage: int, killer: str, by: Beast | None = None) -> None:
    game.hero.quiet_turns = 0
    hurt_hero(game, damage, killer, by)


def weaken(game: Rogue, amount: int) -> None:
    hero = game.hero
    if ring := hero.ring("sustain strength"):
        game.tell("A weakness passes over you and fades.")
        game.learn(ring)
    else:
        hero.strength = max(hero.strength - amount, stats.MIN_STRENGTH)
        game.tell("You lose strength.")


def gain_experience(game: Rogue, amount: int) -> None:
    hero, old_level = game.hero, game.hero.level
    hero.experience += amount
    while hero.experience >= stats.experience_for(hero.level + 1):
        gained = game.chance.between(1, 10)
        hero.level += 1
        hero.max_hit_points += gained
        hero.hit_points += gained
    if hero.level > old_level:
        game.tell("You rise to experience level {amount}!", amount=hero.level)


def add_condition(game: Rogue, condition: Condition, turns: int) -> None:
    """It lasts that many turns after this one."""
    conditions = game.hero.conditions
    conditions[condition] = conditions.get(condition, 1) + turns


def end_condition(game: Rogue, condition: Condition) -> None:
    if game.hero.conditions.pop(condition, None) is not None:
        game.tell(_WORN_OFF[condition])


def incapacitate(game: Rogue, turns: int) -> None:
    """Unlike other conditions it does not add up, or the hero might never move again."""
    if Condition.HELPLESS not in game.hero.conditions:
        add_condition(game, Condition.HELPLESS, turns)


def staggers(game: Rogue) -> bool:
    """Whether confusion sends this move off at random."""
    return Condition.CONFUSED in game.hero.conditions and not game.chance.one_in(5)


def aim(game: Rogue, direction: Direction) -> Direction:
    way = game.chance.pick(DIRECTIONS) if staggers(game) else direction
    if way is not direction:
        game.tell("In your confusion you aim the wrong way.")
    return way


def eat(game: Rogue) -> None:
    game.hero.food = min(game.hero.food + 1100 + game.chance.below(400), _FULL_STOMACH)
    game.tell("You eat a ration, and feel better for it.")


def live_a_turn(game: Rogue) -> None:
    hero = game.hero
    if hero.hit_points < hero.max_hit_points:
        _heal(game)
    if game.stage.terms.live and not hero.has_amulet:
        _digest(game)
    for condition in tuple(hero.conditions) if hero.conditions else ():
        hero.conditions[condition] -= 1
        if not hero.conditions[condition]:
            end_condition(game, condition)


def _heal(game: Rogue) -> None:
    hero = game.hero
    hero.quiet_turns += 1
    if hero.quiet_turns >= (21 - 2 * hero.level if hero.level < 8 else 3):
        hero.quiet_turns = 0
        regained = 1 + game.chance.below(max(hero.level - 7, 0))
        hero.hit_points = min(hero.hit_points + regained, hero.max_hit_points)


def _digest(game: Rogue) -> None:
    hero, before = game.hero, game.hero.food
    eaten = 1
    if hero.rings:
        sixths = 6 + sum(RINGS[ring.name].appetite for ring in hero.rings)
        eaten = (sixths + game.chance.below(6)) // 6
    hero.food = before - eaten if before > eaten else 0
    if hero.food >= stats.HUNGRY_BELOW:
        return
    if hero.food < stats.WEAK_BELOW <= before:
        game.tell("You are weak with hunger; eat soon!")
    elif hero.food < stats.HUNGRY_BELOW <= before:
        game.tell("You are getting hungry.")
    elif not (hero.food or Condition.HELPLESS in hero.conditions) and game.chance.brings_mishap(
        1, 5
    ):
        game.tell("You faint from hunger.")
        incapacitate(game, 4 + game.chance.below(8))
