"""Choosing the weapon, the armor and the rings."""

from sixrooms.rogue.bot import odds
from sixrooms.rogue.bot.pack import Thing
from sixrooms.rogue.bot.situation import Move, Situation, use
from sixrooms.rogue.content.items import ARMORS, RINGS, WEAPONS
from sixrooms.rogue.content.kinds import Kind
from sixrooms.rogue.content.monsters import Trait

_HANDS = 2
_STALKER_DEPTH = 16
# For each point of its bonus, if it has one.
RING_WORTH = {
    "regeneration": 9,
    "stealth": 7,
    "see invisible": 6,
    "slow digestion": 5,
    "protection": 3,
    "increase damage": 3,
    "add strength": 3,
    "dexterity": 2,
}


def equip(now: Situation) -> Move | None:
    return _wear_best(now, Kind.ARMOR) or _wear_best(now, Kind.WEAPON) or _change_rings(now)


def dress_for_fight(now: Situation) -> Move | None:
    """A rust monster harms only armor, so it is fought without."""
    if not all(monster.has(Trait.RUSTS) for monster in now.threats):
        return _wear_best(now, Kind.ARMOR) if not now.pack.in_use(Kind.ARMOR) else None
    armor = now.pack.in_use(Kind.ARMOR)
    near = any(now.range_of(monster) <= 2 for monster in now.threats)
    return use(armor) if near and armor and not armor.cursed else None


def worth(thing: Thing) -> float:
    """Of a weapon or of armor, among its kind."""
    bonus = thing.bonus or 0
    if thing.kind is Kind.ARMOR:
        return bonus - ARMORS[thing.name].armor_class
    return odds.mean(WEAPONS[thing.name].wielded) + thing.damage_bonus + bonus / 2


def _wear_best(now: Situation, kind: Kind) -> Move | None:
    worn = now.pack.in_use(kind)
    spare = [each for each in now.pack.of_kind(kind) if not (each.in_use or each.cursed)]
    best = max(spare, key=worth, default=None)
    if best is None or (worn and (worn.cursed or worth(best) <= worth(worn))):
        return None
    return use(best)


def _change_rings(now: Situation) -> Move | None:
    rings = now.pack.of_kind(Kind.RING)
    ranked = sorted(rings, key=lambda ring: (-_ring_worth(now, ring), not ring.in_use))
    wanted = [ring for ring in ranked[:_HANDS] if _ring_worth(now, ring) > 0]
    changes = [ring for ring in rings if ring.in_use and ring not in wanted]
    changes += [ring for ring in wanted if not ring.in_use]
    return use(changes[0]) if changes else None


def _ring_worth(now: Situation, ring: Thing) -> int:
    idle = {
        "regeneration": now.status.health > (0.99 if ring.in_use else 0.8)
        and not now.pack.has_amulet,
        "slow digestion": now.pack.has_amulet,
        "see invisible": now.status.depth < _STALKER_DEPTH,
        "stealth": now.status.depth < 10,
    }
    if ring.name not in RING_WORTH or idle.get(ring.name):
        return 0
    return RING_WORTH[ring.name] * ((ring.bonus or 0) if RINGS[ring.name].has_bonus else 1)
