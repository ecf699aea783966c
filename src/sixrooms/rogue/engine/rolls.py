"""The two rolls of a fight."""

from sixrooms.chance import Chance
from sixrooms.rogue.engine.stats import Attack


def roll_attack(chance: Chance, attack: Attack, armor_class: int) -> int | None:
    """The damage, or None for a miss."""
    if chance.between(1, 20) < attack.roll_needed(armor_class):
        return None
    return max(chance.roll(*attack.dice) + attack.damage_bonus, 0)


def saves(chance: Chance, level: int, against_magic: bool = False) -> bool:
    return chance.between(1, 20) >= (17 if against_magic else 14) - level // 2
