"""Dice, and the two rolls of a fight."""

from typing import NamedTuple

from sixrooms.chance import Chance


class Dice(NamedTuple):
    number: int
    sides: int


def dice(notation: str) -> Dice:
    """Reads `2d4`."""
    number, sides = notation.split("d")
    return Dice(int(number), int(sides))


class Attack(NamedTuple):
    level: int
    dice: Dice
    hit_bonus: int = 0
    damage_bonus: int = 0

    def roll_needed(self, armor_class: int) -> int:
        """On a twenty-sided die."""
        return 21 - self.level - armor_class - self.hit_bonus


def roll_attack(chance: Chance, attack: Attack, armor_class: int) -> int | None:
    """The damage, or None for a miss."""
    if chance.between(1, 20) < attack.roll_needed(armor_class):
        return None
    return max(chance.roll(*attack.dice) + attack.damage_bonus, 0)


def saves(chance: Chance, level: int, against_magic: bool = False) -> bool:
    return chance.between(1, 20) >= (17 if against_magic else 14) - level // 2
