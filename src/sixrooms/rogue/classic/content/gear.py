"""The weapons and the armor."""

from sixrooms.rogue.classic.catalogue import ARMORS, WEAPONS, ArmorType, WeaponType
from sixrooms.rogue.classic.dice import dice

WEAPONS.update(
    {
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
)

ARMORS.update(
    {
        "leather armor": ArmorType(20, 8),
        "ring mail": ArmorType(15, 7),
        "studded leather armor": ArmorType(15, 7),
        "scale mail": ArmorType(13, 6),
        "chain mail": ArmorType(12, 5),
        "splint mail": ArmorType(10, 4),
        "banded mail": ArmorType(10, 4),
        "plate mail": ArmorType(5, 3),
    }
)
