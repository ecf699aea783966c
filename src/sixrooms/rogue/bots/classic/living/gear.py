"""Choosing the weapon and the armor."""

from sixrooms.rogue.bots.classic.combat import odds
from sixrooms.rogue.bots.classic.moves import Move, use
from sixrooms.rogue.bots.classic.reading.pack import Pack, Thing
from sixrooms.rogue.bots.classic.situation import Situation
from sixrooms.rogue.classic.catalogue import ARMORS, UNARMORED, WEAPONS
from sixrooms.rogue.classic.content.monsters import RUSTS
from sixrooms.rogue.level.kinds import Kind

_RUSTY_DEPTHS = range(9, 16)  # Here the best armor is kept in the pack until it is needed.
_BIG_GAIN = 2
_HARD_FIGHT = 0.4  # Of the hit points.


def equip(now: Situation) -> Move | None:
    suits = _suits(now.pack)
    fears_rust = now.status.depth in _RUSTY_DEPTHS and not now.pack.has_amulet
    if fears_rust and len(suits) > 1 and suits[0].tried:
        del suits[0]
    return _change_to(now, suits) or _change_to(now, best_first(now.pack, Kind.WEAPON))


def dress_for_fight(now: Situation) -> Move | None:
    """A rust monster harms only armor, so it is fought without."""
    armor = now.pack.in_use(Kind.ARMOR)
    is_hard = now.cost_of(*now.threats) > _HARD_FIGHT * now.status.hit_points
    rusters = [monster for monster in now.threats if monster.has(RUSTS)]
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
    best_tried = max((worth(suit) for suit in suits if suit.tried), default=-UNARMORED)
    return [suit for suit in suits if suit.tried or worth(suit) >= best_tried + _BIG_GAIN]


def _change_to(now: Situation, choices: list[Thing]) -> Move | None:
    if not choices:
        return None
    worn = now.pack.in_use(choices[0].kind)
    return None if worn and (worn.cursed or worth(worn) == worth(choices[0])) else use(choices[0])
