"""Spending potions, scrolls and wands on a fight that cannot be fled."""

from math import inf

from sixrooms.rogue.bot import odds
from sixrooms.rogue.bot.situation import Move, Situation, drop, use
from sixrooms.rogue.content.kinds import Kind

_LOSING = 0.8  # A fight that would cost this much of the hit points left.
_SAFE_FROM_BOLTS = 30
_DIRE_RISK = 0.04  # Of dying this turn.

WANDS = ("teleport away", "polymorph", "slow monster", "lightning", "fire", "cold")
_ONCE_IS_ENOUGH = ("slow monster", "")


def rescue(now: Situation, harm_in_flight: float = inf) -> Move | None:
    status = now.status
    foes = now.attackers or [each for each in now.threats if now.range_of(each) <= 2]
    dire = is_dire(now)
    if not dire and min(now.cost_of(*foes), 2 * harm_in_flight) < _LOSING * status.hit_points:
        return None
    if dire:
        return _get_away(now) or _heal(now) or zap(now, *WANDS) or _gamble(now)
    return zap(now, *WANDS) or _drain(now) or _confuse(now) or _get_away(now) or zap(now, "")


def is_dire(now: Situation) -> bool:
    foes = now.attackers or [each for each in now.threats if now.range_of(each) <= 2]
    return odds.chance_of(now.status.hit_points, foes, now.status.armor_class) > _DIRE_RISK


def try_wand(now: Situation) -> Move | None:
    return zap(now, "") if now.status.hit_points >= _SAFE_FROM_BOLTS else None


def _get_away(now: Situation) -> Move | None:
    if ward := now.pack.find(Kind.SCROLL, "scare monster"):
        return drop(ward)
    scroll = now.pack.find(Kind.SCROLL, "hold monster", "teleportation")
    return use(scroll) if scroll else None


def _heal(now: Situation) -> Move | None:
    potion = now.pack.find(Kind.POTION, "extra healing", "healing")
    return use(potion) if potion and now.status.health < 0.7 else None


def _drain(now: Situation) -> Move | None:
    kills = len(now.threats) == 1 and now.status.hit_points > odds.life_left(now.threats[0])
    return zap(now, "drain life") if kills else None


def _confuse(now: Situation) -> Move | None:
    thing = now.pack.find(Kind.POTION, "haste") or now.pack.find(Kind.SCROLL, "monster confusion")
    return use(thing) if thing else None


def zap(now: Situation, *names: str) -> Move | None:
    if not now.attackers:
        return None
    foe = max(now.attackers, key=now.cost_of)
    spent = foe.zapped_by.intersection(_ONCE_IS_ENOUGH)
    wand = now.pack.find(Kind.WAND, *(name for name in names if name not in spent))
    return Move(use(wand).keys, foe.cell, foe, wand) if wand else None


def _gamble(now: Situation) -> Move | None:
    thing = now.pack.find(Kind.POTION, "") or now.pack.find(Kind.SCROLL, "")
    return zap(now, "") or (use(thing) if thing else None)
