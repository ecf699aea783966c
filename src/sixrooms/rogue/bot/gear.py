"""Choosing the weapon, the armor and the rings."""

from sixrooms.rogue.bot import odds
from sixrooms.rogue.bot.pack import Pack, Thing
from sixrooms.rogue.bot.situation import Move, Situation, use
from sixrooms.rogue.content.items import ARMORS, RINGS, UNARMORED, WEAPONS
from sixrooms.rogue.content.kinds import Kind
from sixrooms.rogue.content.monsters import Trait

_HANDS = 2
_RUSTY_DEPTHS = range(9, 16)  # Here the best armor is kept in the pack until it is needed.
_BIG_GAIN = 2
_HARD_FIGHT = 0.4  # Of the hit points.
# For each point of its bonus, if it has one.
RING_WORTH = {
    "regeneration": 9,
    "stealth": 8,
    "see invisible": 6,
    "slow digestion": 5,
    "protection": 3,
    "increase damage": 3,
    "add strength": 3,
    "dexterity": 2,
}


def equip(now: Situation) -> Move | None:
    suits = _suits(now.pack)
    if (
        now.status.depth in _RUSTY_DEPTHS
        and not now.pack.has_amulet
        and suits
        and _is_tried(suits[0])
    ):
        suits = suits[1:] or suits
    weapons = best_first(now.pack, Kind.WEAPON)
    return _change_to(now, suits) or _change_to(now, weapons) or _change_rings(now)


def dress_for_fight(now: Situation) -> Move | None:
    """A rust monster harms only armor, so it is fought without."""
    armor = now.pack.in_use(Kind.ARMOR)
    is_hard = now.cost_of(*now.threats) > _HARD_FIGHT * now.status.hit_points
    rusters = [monster for monster in now.threats if monster.has(Trait.RUSTS)]
    if not rusters:
        suits = _suits(now.pack)
        gain = worth(suits[0]) - worth(armor) if armor and suits else 0
        return _change_to(now, suits) if not armor or (is_hard and gain > _BIG_GAIN) else None
    near = any(monster in now.close_threats for monster in rusters)
    return use(armor) if near and armor and not armor.cursed and not is_hard else None


def best_first(pack: Pack, kind: Kind) -> list[Thing]:
    """The weapons, or the armor, that would do."""
    usable = [thing for thing in pack.of_kind(kind) if thing.in_use or not thing.cursed]
    return sorted(usable, key=lambda thing: (-worth(thing), thing.letter))


def worth(thing: Thing) -> float:
    bonus = thing.bonus or 0
    if thing.kind is Kind.ARMOR:
        return bonus - ARMORS[thing.name].armor_class
    return odds.mean(WEAPONS[thing.name].wielded) + thing.damage_bonus + bonus / 2


def _suits(pack: Pack) -> list[Thing]:
    """One suit in five is cursed, so a new one is tried only with a cure, or for a big gain."""
    suits = best_first(pack, Kind.ARMOR)
    if pack.find(Kind.SCROLL, "remove curse", "enchant armor"):
        return suits
    best_tried = max(map(worth, filter(_is_tried, suits)), default=-UNARMORED)
    return [suit for suit in suits if _is_tried(suit) or worth(suit) >= best_tried + _BIG_GAIN]


def _is_tried(thing: Thing) -> bool:
    return thing.tried or thing.in_use


def _change_to(now: Situation, choices: list[Thing]) -> Move | None:
    if not choices:
        return None
    worn = now.pack.in_use(choices[0].kind)
    return None if worn and (worn.cursed or worth(worn) == worth(choices[0])) else use(choices[0])


def _change_rings(now: Situation) -> Move | None:
    rings = now.pack.of_kind(Kind.RING)
    worths = {ring: _ring_worth(now, ring) for ring in rings}
    ranked = sorted(rings, key=lambda ring: (-worths[ring], not ring.in_use))
    wanted = [ring for ring in ranked[:_HANDS] if worths[ring] > 0]
    changes = [ring for ring in rings if ring.in_use and ring not in wanted]
    changes += [ring for ring in wanted if not ring.in_use]
    return use(changes[0]) if changes else None


def _ring_worth(now: Situation, ring: Thing) -> float:
    if ring.cursed:
        return float("inf") if ring.in_use else 0
    if not ring.name:  # Most are good, and a bad one soon gives itself away.
        return ring.in_use or now.pack.find(Kind.SCROLL, "remove curse") is not None
    if ring.name not in RING_WORTH or _is_idle(now, ring):
        return 0
    return RING_WORTH[ring.name] * (ring.bonus or 1 if RINGS[ring.name].has_bonus else 1)


def _is_idle(now: Situation, ring: Thing) -> bool:
    if ring.name == "regeneration":  # It triples hunger.
        return not now.hurries and now.status.health >= (1 if ring.in_use else 0.8)
    if ring.name == "slow digestion":
        return now.hurries and now.pack.rations > 0
    return ring.name in ("stealth", "see invisible") and not now.hurries
