"""Every item, with its share of 100 among its kind."""

from typing import NamedTuple

from sixrooms.rogue.content.kinds import Dice, Kind, dice

AMULET_DEPTH = 26

KIND_SHARES = {
    Kind.POTION: 27,
    Kind.SCROLL: 27,
    Kind.FOOD: 18,
    Kind.WEAPON: 9,
    Kind.ARMOR: 9,
    Kind.RING: 5,
    Kind.WAND: 5,
}

POTIONS = {
    "gain strength": 15,
    "healing": 15,
    "restore strength": 14,
    "paralysis": 10,
    "confusion": 8,
    "poison": 8,
    "monster detection": 6,
    "magic detection": 6,
    "extra healing": 5,
    "haste": 4,
    "blindness": 4,
    "see invisible": 2,
    "raise level": 2,
    "water": 1,
}

SCROLLS = {
    "identify": 21,
    "light": 10,
    "enchant weapon": 10,
    "enchant armor": 8,
    "monster confusion": 8,
    "remove curse": 8,
    "teleportation": 7,
    "magic mapping": 5,
    "sleep": 5,
    "create monster": 5,
    "scare monster": 4,
    "gold detection": 4,
    "hold monster": 2,
    "aggravate monsters": 1,
    "blank paper": 1,
    "genocide": 1,
}


class WandType(NamedTuple):
    share: int
    aimed: bool = True
    charges: range = range(3, 8)


WANDS = {
    "polymorph": WandType(15),
    "light": WandType(12, aimed=False, charges=range(10, 20)),
    "slow monster": WandType(11),
    "magic missile": WandType(10),
    "striking": WandType(9),
    "haste monster": WandType(9),
    "drain life": WandType(9, aimed=False),
    "teleport away": WandType(5),
    "teleport to": WandType(5),
    "cancellation": WandType(5),
    "lightning": WandType(3),
    "fire": WandType(3),
    "cold": WandType(3),
    "nothing": WandType(1),
}


class RingType(NamedTuple):
    share: int
    has_bonus: bool = False
    cursed: bool = False
    appetite: int = 0  # Extra food eaten in six turns; the hero alone eats 6.


RINGS = {
    "aggravate monster": RingType(11, cursed=True),
    "searching": RingType(10, appetite=2),
    "see invisible": RingType(10),
    "teleportation": RingType(9, cursed=True),
    "protection": RingType(9, has_bonus=True),
    "add strength": RingType(9, has_bonus=True),
    "slow digestion": RingType(9, appetite=-3),
    "dexterity": RingType(8, has_bonus=True),
    "increase damage": RingType(8, has_bonus=True),
    "stealth": RingType(7),
    "sustain strength": RingType(5, appetite=6),
    "regeneration": RingType(4, appetite=12),
    "adornment": RingType(1),
}


class WeaponType(NamedTuple):
    wielded: Dice
    thrown: Dice
    bundled: bool = False
    launcher: str | None = None
    launched: Dice = Dice(0, 0)


WEAPONS = {
    "mace": WeaponType(dice("2d4"), dice("1d3")),
    "long sword": WeaponType(dice("1d10"), dice("1d2")),
    "two-handed sword": WeaponType(dice("3d6"), dice("1d2")),
    "spear": WeaponType(dice("1d8"), dice("1d6")),
    "dagger": WeaponType(dice("1d6"), dice("1d4")),
    "short bow": WeaponType(dice("1d1"), dice("1d1")),
    "crossbow": WeaponType(dice("1d1"), dice("1d1")),
    "sling": WeaponType(dice("0d0"), dice("0d0")),
    "dart": WeaponType(dice("1d1"), dice("1d3"), True),
    "arrow": WeaponType(dice("1d1"), dice("1d1"), True, "short bow", dice("1d6")),
    "bolt": WeaponType(dice("1d2"), dice("1d2"), True, "crossbow", dice("1d10")),
    "rock": WeaponType(dice("1d2"), dice("1d2"), True, "sling", dice("1d4")),
}
BARE_HANDS = dice("1d4")


class ArmorType(NamedTuple):
    share: int
    armor_class: int  # Lower is better.


ARMORS = {
    "leather armor": ArmorType(20, 8),
    "ring mail": ArmorType(15, 7),
    "studded leather armor": ArmorType(15, 7),
    "scale mail": ArmorType(13, 6),
    "chain mail": ArmorType(12, 5),
    "splint mail": ArmorType(10, 4),
    "banded mail": ArmorType(10, 4),
    "plate mail": ArmorType(5, 3),
}
UNARMORED = 10

SHARES: dict[Kind, dict[str, int]] = {
    Kind.GOLD: {"gold": 1},
    Kind.FOOD: {"ration": 1},
    Kind.POTION: POTIONS,
    Kind.SCROLL: SCROLLS,
    Kind.WAND: {name: wand.share for name, wand in WANDS.items()},
    Kind.RING: {name: ring.share for name, ring in RINGS.items()},
    # A file's `w` is one weapon; bundles are asked for by name.
    Kind.WEAPON: {name: int(not weapon.bundled) for name, weapon in WEAPONS.items()},
    Kind.ARMOR: {name: armor.share for name, armor in ARMORS.items()},
    Kind.AMULET: {"Amulet": 1},
}
