"""What a monster does, and the real odds of fighting it."""

from itertools import count

from sixrooms.grammar import counted, listed
from sixrooms.rogue.classic.dice import Attack
from sixrooms.rogue.classic.hero import stats
from sixrooms.rogue.classic.monsters.traits import GRIPS, MEAN
from sixrooms.rogue.classic.state import Beast, Rogue
from sixrooms.rogue.engine.naming import introduction
from sixrooms.rogue.engine.things import Mood

_MOODS = {
    Mood.HELD: "held until struck",
    Mood.ROAMING: "roaming",
    Mood.GUARDING: "on guard",
    Mood.HUNTING: "hunting you",
}


def monster_note(game: Rogue, monster: Beast) -> str:
    hero, row = game.hero, monster.type
    yours = _percent(stats.melee_attack(hero), row.armor_class)
    its = _percent(Attack(row.level, row.attacks[0]), stats.armor_class(hero))
    return " ".join(
        [
            f"{introduction(monster)}, {_state(game, monster)}.",
            *(trait.note for trait in row.traits if trait.note and monster.has(trait)),
            *["It flies."] * (monster.flies and game.stage.terms.has_terrain),
            f"You hit it {yours}% of the time; it hits you {its}%.",
            _worst_case(hero.hit_points, monster) if its else "It cannot hit you.",
        ]
    )


def _state(game: Rogue, monster: Beast) -> str:
    if monster.mood is not Mood.ASLEEP:
        states = [_MOODS[monster.mood]]
    elif not game.stage.terms.live:
        room = game.stage.chambers[game.stage.room_at(monster.cell) or 0]
        states = ["still until it sees you" if room.live else "still until struck"]
    else:
        states = ["sleeping lightly" if monster.has(MEAN) else "fast asleep"]
    if monster.hit_points < monster.max_hit_points:
        states.append("badly hurt" if monster.hit_points * 3 <= monster.max_hit_points else "hurt")
    if monster.confused:
        states.append("confused")
    if monster.speed:
        states.append("fast" if monster.speed > 0 else "slow")
    return listed(states)


def _percent(attack: Attack, armor_class: int) -> int:
    return 5 * min(max(21 - attack.roll_needed(armor_class), 0), 20)


def _worst_case(hit_points: int, monster: Beast) -> str:
    most = [dice.number * dice.sides for dice in monster.type.attacks]
    if monster.has(GRIPS):
        blows = next(n for n in count(1) if n * monster.grip + n * (n + 1) // 2 >= hit_points)
    elif any(most):
        blows = -(-hit_points // max(most))
    else:
        return "It does no damage."
    turns = -(-hit_points // (sum(most) * (2 if monster.speed > 0 else 1))) if any(most) else blows
    sooner = f", or {counted(turns, 'turn')}" if turns < blows else ""
    return f"It could kill you in {counted(blows, 'blow')}{sooner}."
