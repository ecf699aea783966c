"""The figures of a fight, worked out from the hero's body and gear."""

from sixrooms.rogue.classic.catalogue import ARMORS, BARE_HANDS, UNARMORED, WEAPONS
from sixrooms.rogue.classic.dice import Attack, Dice
from sixrooms.rogue.classic.state import Adventurer
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.kinds import Kind

MIN_STRENGTH = 3
MAX_STRENGTH = 23
HUNGRY_BELOW = 300
WEAK_BELOW = 150

# To hit and to damage.
_STRENGTH_BONUSES = {
    **{strength: (strength - 7, strength - 7) for strength in range(MIN_STRENGTH, 7)},
    **dict.fromkeys(range(7, 16), (0, 0)),
    16: (0, 1),
    17: (1, 1),
    18: (1, 2),
    19: (1, 3),
    20: (2, 3),
    21: (2, 4),
    22: (2, 5),
    23: (3, 6),
}


def is_hungry(hero: Adventurer) -> bool:
    return hero.food < HUNGRY_BELOW and not hero.has_amulet


def ring_bonus(hero: Adventurer, name: str) -> int:
    return sum(ring.bonus for ring in hero.rings if ring.name == name) if hero.rings else 0


def strength(hero: Adventurer) -> int:
    total = hero.strength + ring_bonus(hero, "add strength")
    return min(max(total, MIN_STRENGTH), MAX_STRENGTH)


def class_of(armor: Item) -> int:
    return ARMORS[armor.name].armor_class - armor.bonus


def armor_class(hero: Adventurer) -> int:
    return (class_of(hero.armor) if hero.armor else UNARMORED) - ring_bonus(hero, "protection")


def experience_for(level: int) -> int:
    return 10 << (level - 2) if level > 1 else 0


def melee_attack(hero: Adventurer) -> Attack:
    dice = WEAPONS[hero.weapon.name].wielded if hero.weapon else BARE_HANDS
    return hero_attack(hero, dice, hero.weapon)


def thrown_attack(hero: Adventurer, missile: Item) -> Attack:
    launcher, weapon = launcher_for(hero, missile), WEAPONS[missile.name]
    return hero_attack(hero, weapon.launched if launcher else weapon.thrown, missile, launcher)


def launcher_for(hero: Adventurer, missile: Item) -> Item | None:
    """The best one carried, going by what is known of them."""
    name = WEAPONS[missile.name].launcher
    carried = [item for item in hero.belongings if item.kind is Kind.WEAPON and item.name == name]
    return max(carried, key=lambda it: it.identified * (it.bonus + it.damage_bonus), default=None)


def hero_attack(hero: Adventurer, dice: Dice, *gear: Item | None) -> Attack:
    to_hit, to_damage = _STRENGTH_BONUSES[strength(hero)]
    return Attack(
        hero.level,
        dice,
        to_hit + ring_bonus(hero, "dexterity") + sum(item.bonus for item in gear if item),
        to_damage
        + ring_bonus(hero, "increase damage")
        + sum(item.damage_bonus for item in gear if item),
    )
