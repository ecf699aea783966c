"""What a monster does, and the real odds of fighting it."""

from itertools import count

from sixrooms.rogue.content.monsters import Trait
from sixrooms.rogue.engine import stats
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import Monster, Mood
from sixrooms.rogue.ui import names

_HABITS = {
    Trait.FLITS: "It flits about at random.",
    Trait.DRIFTS: "It drifts off course now and then.",
    Trait.ROOTED: "It cannot move.",
    Trait.GREEDY: "It guards gold.",
    Trait.INVISIBLE: "It can go unseen.",
    Trait.MIMICS: "It can pass for an item.",
    Trait.GAZES: "Its first glance confuses.",
    Trait.REGENERATES: "It heals as it fights.",
    Trait.STINGS: "Its sting saps strength.",
    Trait.FREEZES: "Its touch freezes you for a few turns.",
    Trait.GRIPS: "It holds you, and squeezes ever harder.",
    Trait.STEALS_GOLD: "It steals gold and vanishes.",
    Trait.STEALS_MAGIC: "It steals a magic item and vanishes.",
    Trait.RUSTS: "Its touch rusts armor.",
    Trait.DRAINS: "It can drain experience levels.",
}
_MOODS = {
    Mood.HELD: "held until struck",
    Mood.ROAMING: "roaming",
    Mood.GUARDING: "on guard",
    Mood.HUNTING: "hunting you",
}


def monster_note(game: Game, monster: Monster) -> str:
    hero, row = game.hero, monster.type
    yours = _percent(stats.melee_attack(hero), row.armor_class)
    its = _percent(stats.Attack(row.level, row.attacks[0]), stats.armor_class(hero))
    return " ".join(
        [
            f"{names.sentence(names.one(monster.kind))}, {_state(game, monster)}.",
            *(_HABITS[trait] for trait in _HABITS if monster.has(trait)),
            f"You hit it {yours}% of the time; it hits you {its}%.",
            _worst_case(hero.hit_points, monster) if its else "It cannot hit you.",
        ]
    )


def _state(game: Game, monster: Monster) -> str:
    if monster.mood is not Mood.ASLEEP:
        states = [_MOODS[monster.mood]]
    elif not game.stage.live:
        states = ["still until struck"]
    else:
        states = ["sleeping lightly" if monster.has(Trait.MEAN) else "fast asleep"]
    if monster.hit_points < monster.max_hit_points:
        states.append("badly hurt" if monster.hit_points * 3 <= monster.max_hit_points else "hurt")
    if monster.confused:
        states.append("confused")
    if monster.speed:
        states.append("fast" if monster.speed > 0 else "slow")
    return names.listed(states)


def _percent(attack: stats.Attack, armor_class: int) -> int:
    return 5 * min(max(21 - attack.roll_needed(armor_class), 0), 20)


def _worst_case(hit_points: int, monster: Monster) -> str:
    most = [dice.number * dice.sides for dice in monster.type.attacks]
    if monster.has(Trait.GRIPS):
        blows = next(n for n in count(1) if n * monster.grip + n * (n + 1) // 2 >= hit_points)
    elif any(most):
        blows = -(-hit_points // max(most))
    else:
        return "It does no damage."
    turns = -(-hit_points // (sum(most) * (2 if monster.speed > 0 else 1))) if any(most) else blows
    sooner = f", or {names.counted(turns, 'turn')}" if turns < blows else ""
    return f"It could kill you in {names.counted(blows, 'blow')}{sooner}."
