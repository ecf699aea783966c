"""What to do while a monster is near and awake: strike, shoot, give ground or run."""

from sixrooms.rogue.bot import cells, evasion, gear, odds, phrases, rescues
from sixrooms.rogue.bot.cells import around, beside
from sixrooms.rogue.bot.situation import REST, Move, Situation, step, use
from sixrooms.rogue.bot.tracker import Monster
from sixrooms.rogue.content.items import WEAPONS
from sixrooms.rogue.content.kinds import Kind
from sixrooms.rogue.content.monsters import Trait

_FAIR_RISK = 0.01  # Of being brought down to the reserve in one turn.
_RESERVE = 0.2  # Of full hit points, kept for whatever comes next.
_OUTMATCHED = 1.2  # When a fight would cost this much of full hit points, it is not worth having.
_HURRIED = 0.5
_TOLL = 0.5
_WAND = 1.3
_CROWD = 0.3  # Several monsters that would cost this much of the hit points are met in a doorway.


def fight(now: Situation) -> Move | None:
    if now.hero & now.chart.ward:
        return _hold_ward(now)
    if not now.threats:
        return None
    if now.on_stairs:
        return _hold_stairs(now)
    if not now.can_flee:
        return _stagger_off(now) or rescues.rescue(now) or _stand(now)
    is_fit = _can_trade_blows(now, _RESERVE)
    must_go = not is_fit and (now.hurries or now.can_leave or now.status.health == 1)
    if (must_go or _is_best_avoided(now)) and (escape := _way_out(now)):
        return _follow(now, escape)
    if is_fit or now.status.health == 1:
        return (
            gear.dress_for_fight(now) or _seek_doorway(now) or _open_with_wand(now) or _stand(now)
        )
    return _follow(now, evasion.circle(now))


def strike(monster: Monster) -> Move:
    return Move("", monster.cell, monster)


def shoot(now: Situation, monster: Monster) -> Move | None:
    if monster is now.lurker or monster.turns_unseen > 1 or not (side := now.aim_at(monster)):
        return None
    for name in ("bolt", "arrow"):
        missile = now.pack.find(Kind.WEAPON, name)
        if missile and now.pack.find(Kind.WEAPON, WEAPONS[name].launcher or ""):
            return Move(f"t{missile.letter}", side, monster, missile)
    return None


def _is_best_avoided(now: Situation) -> bool:
    if now.can_leave and any(monster.has(Trait.DRAINS) for monster in now.threats):
        return True
    bearable = _HURRIED if now.hurries else _OUTMATCHED
    return now.cost_of(*now.threats) > bearable * now.status.max_hit_points


def _hold_stairs(now: Situation) -> Move:
    """With a way out underfoot, it is safe to try things."""
    if now.attackers and (_is_best_avoided(now) or not _can_trade_blows(now, _RESERVE)):
        return now.take_stairs()
    return gear.dress_for_fight(now) or rescues.try_wand(now) or _stand(now)


def _can_trade_blows(now: Situation, reserve: float) -> bool:
    status = now.status
    to_spare = max(status.hit_points - int(reserve * status.max_hit_points), 1)
    foes = now.attackers or [min(now.threats, key=now.range_of)]
    return odds.chance_of(to_spare, foes, status.armor_class) <= _FAIR_RISK


def _stand(now: Situation) -> Move:
    """Lets them come, so as to have the first blow."""
    if now.attackers:
        worst = max(now.attackers, key=lambda it: (now.harm_from(it) + 1) / now.turns_to_kill(it))
        return strike(worst)
    return shoot(now, min(now.threats, key=now.range_of)) or REST


def _hold_ward(now: Situation) -> Move | None:
    """Nothing can strike here, so nothing seems awake."""
    near = [monster for monster in now.monsters if monster.cell & beside(now.hero)]
    if near:
        return strike(near[0])
    if now.status.suffers(phrases.WEAK) and (food := now.pack.find(Kind.FOOD, "ration")):
        return use(food)
    return REST if now.threats else None


def _seek_doorway(now: Situation) -> Move | None:
    crowded = len(now.threats) > 1 and now.cost_of(*now.threats) > _CROWD * now.status.hit_points
    if not crowded or now.hero & now.chart.passages:
        return None
    escape = evasion.make_for(now, now.chart.passages | now.chart.stairs)
    return None if not escape or escape.harm or escape.step == now.hero else step(escape.step)


def _way_out(now: Situation) -> evasion.Escape | None:
    """To the stairs, or on in search of them."""
    chart = now.chart
    stairs = 0 if now.seeks_amulet and len(now.threats) == 1 else chart.stairs
    goals = (chart.amulet, stairs, around(chart.leads), around(chart.unknown), chart.stairs)
    escape = evasion.make_for(now, next(filter(now.can_reach, goals), 0))
    return escape if escape and escape.harm < _TOLL * now.status.hit_points else None


def _stagger_off(now: Situation) -> Move | None:
    """Even a confused step is most often a step out of reach."""
    if not now.status.suffers(phrases.CONFUSED) or _can_trade_blows(now, _RESERVE):
        return None
    if rescues.is_dire(now) and (move := rescues.rescue(now)):
        return move
    return _follow(now, evasion.circle(now))


def _open_with_wand(now: Situation) -> Move | None:
    return (
        rescues.zap(now, *rescues.WANDS)
        if now.cost_of(*now.threats) > _WAND * now.status.hit_points
        else None
    )


def _follow(now: Situation, escape: evasion.Escape) -> Move:
    cornered = any(monster.cell & beside(escape.step) for monster in now.threats)
    if cornered and (move := rescues.rescue(now, escape.harm)):
        return move
    return _stand(now) if escape.step == now.hero else step(escape.step)
