"""The arithmetic of a fight, from the figures in the guide."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from sixrooms.rogue.bots.classic.reading.pack import Thing
from sixrooms.rogue.bots.classic.reading.tracker import Monster
from sixrooms.rogue.bots.classic.reading.view import Status
from sixrooms.rogue.classic.catalogue import BARE_HANDS, WEAPONS
from sixrooms.rogue.classic.dice import Dice
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS
from sixrooms.rogue.classic.monsters.traits import GRIPS

_Spread = dict[int, float]  # The chance of each amount of damage.

_HIT_DIE = 8
_SQUEEZE = (Dice(2, 6),)  # A fungus's grip tightens; this stands for a whole fight's average.


def mean(dice: Dice) -> float:
    return dice.number * (dice.sides + 1) / 2


@cache
def harm(kind: str, armor_class: int) -> float:
    """The damage to expect of it in a turn."""
    return sum(damage * chance for damage, chance in _spread((kind,), armor_class).items())


def chance_of(damage: int, attackers: Iterable[Monster], armor_class: int) -> float:
    """That they do at least this much in a turn."""
    spread = _spread(tuple(sorted(monster.kind for monster in attackers)), armor_class)
    return sum(chance for amount, chance in spread.items() if amount >= damage)


def life_left(monster: Monster) -> float:
    level = MONSTERS[monster.kind].level
    return max(mean(Dice(level, _HIT_DIE)) - monster.wounds, level)


def turns_to_kill(monster: Monster, status: Status, weapon: Thing | None) -> float:
    row = MONSTERS[monster.kind]
    # Close enough to the guide's table of strength.
    to_hit, damage = max(status.strength - 15, 0) // 2, max(status.strength - 16, 0) + 0.5
    if weapon:
        to_hit += weapon.bonus or 0
        damage += weapon.damage_bonus
    damage += mean(WEAPONS[weapon.name].wielded if weapon else BARE_HANDS)
    hits = max(_chance_to_hit(status.level + to_hit, row.armor_class), 0.01)
    return max(life_left(monster) / damage, 1) / hits


def _chance_to_hit(skill: int, armor_class: int) -> float:
    return min(max(skill + armor_class, 0), 20) / 20


@cache
def _spread(kinds: tuple[str, ...], armor_class: int) -> _Spread:
    total = {0: 1.0}
    for row in map(MONSTERS.__getitem__, kinds):
        hits = _chance_to_hit(row.level, armor_class)
        for dice in _SQUEEZE if GRIPS in row.traits else row.attacks:
            blow = {0: hits}
            for _ in range(dice.number):
                blow = _sum(blow, dict.fromkeys(range(1, dice.sides + 1), 1 / dice.sides))
            total = _sum(total, blow | {0: blow.get(0, 0) + 1 - hits})
    return total


def _sum(one: _Spread, other: _Spread) -> _Spread:
    total: _Spread = defaultdict(float)
    for amount, chance in one.items():
        for more, its_chance in other.items():
            total[amount + more] += chance * its_chance
    return total
