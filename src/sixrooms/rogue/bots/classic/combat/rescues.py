"""Spending potions, scrolls and wands on a fight that is going to be lost."""

from math import inf

from sixrooms.rogue.bots.classic.combat import odds
from sixrooms.rogue.bots.classic.combat.attacks import BOLTS, zap
from sixrooms.rogue.bots.classic.moves import Move, drop
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.pack import UNKNOWN
from sixrooms.rogue.bots.classic.situation import Situation
from sixrooms.rogue.level.kinds import Kind

WANDS = ("teleport away", "polymorph", "slow monster", *BOLTS)

_DIRE_RISK = 0.04  # Of dying this turn.
_WORTH_A_GAMBLE = 0.4  # Short of this risk, a blow does more good than an unknown thing.
_LOSING = 0.8  # A fight that would cost this much of the hit points left.
_WORTH_HEALING = 0.7


def from_death(now: Situation) -> Move | None:
    """Anything at all, if the next blows may be the last."""
    status = now.status
    risk = odds.chance_of(status.hit_points, now.close_threats, status.armor_class)
    if risk <= _DIRE_RISK:
        return None
    move = _get_away(now) or _heal(now) or zap(now, *WANDS)
    return move or (_gamble(now) if risk > _WORTH_A_GAMBLE else None)


def from_defeat(now: Situation, cost_of_flight: float = inf) -> Move | None:
    """Wands first, since they last longer than scrolls; but not while the aim is confused."""
    if move := from_death(now):
        return move
    cost = min(now.cost_of(*now.close_threats), cost_of_flight)
    if cost < _LOSING * now.status.hit_points or now.status.suffers(phrases.CONFUSED):
        return None
    return zap(now, *WANDS) or _drain(now) or _gain_an_edge(now) or _get_away(now)


def _get_away(now: Situation) -> Move | None:
    if ward := now.pack.find(Kind.SCROLL, "scare monster"):
        return drop(ward)
    return now.use_any(Kind.SCROLL, "hold monster", "teleportation")


def _heal(now: Situation) -> Move | None:
    is_hurt = now.status.health < _WORTH_HEALING
    return now.use_any(Kind.POTION, "extra healing", "healing") if is_hurt else None


def _drain(now: Situation) -> Move | None:
    kills = len(now.threats) == 1 and now.status.hit_points > odds.life_left(now.threats[0])
    return zap(now, "drain life") if kills else None


def _gain_an_edge(now: Situation) -> Move | None:
    return now.use_any(Kind.POTION, "haste") or now.use_any(Kind.SCROLL, "monster confusion")


def _gamble(now: Situation) -> Move | None:
    return (
        zap(now, UNKNOWN) or now.use_any(Kind.POTION, UNKNOWN) or now.use_any(Kind.SCROLL, UNKNOWN)
    )
