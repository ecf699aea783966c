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
_CROWD = 0.3  # Several monsters that would cost this much of the hit points are met in a doorway.


def fight(now: Situation) -> Move | None:
    if now.hero & now.chart.ward:
        return _hold_ward(now)
    if not now.threats:
        return None
    if now.on_stairs:
        stays = _can_trade_blows(now, reserve=0) and not _meets(now, Trait.DRAINS)
        return gear.dress_for_fight(now) or _stand(now) if stays else now.take_stairs()
    if not now.can_flee:
        return rescues.rescue(now) or _stand(now)
    if now.cost_of(*now.threats) > _OUTMATCHED * now.status.max_hit_points:
        return _run(now)
    if not _can_trade_blows(now, _RESERVE):
        return _recover(now)
    return gear.dress_for_fight(now) or _seek_doorway(now) or _stand(now)


def strike(now: Situation, monster: Monster) -> Move:
    # A confused step goes astray, but `f` needs a monster that can be seen.
    by_command = now.status.suffers(phrases.CONFUSED) and monster is not now.lurker
    return Move("f" if by_command else "", monster.cell, monster)


def shoot(now: Situation, monster: Monster) -> Move | None:
    if monster is now.lurker or not (side := now.aim_at(monster)):
        return None
    for name in ("bolt", "arrow"):
        missile = now.pack.find(Kind.WEAPON, name)
        if missile and now.pack.find(Kind.WEAPON, WEAPONS[name].launcher or ""):
            return Move(f"t{missile.letter}", side, monster, missile)
    return None


def _meets(now: Situation, trait: Trait) -> bool:
    return any(monster.has(trait) for monster in now.attackers)


def _can_trade_blows(now: Situation, reserve: float) -> bool:
    status = now.status
    to_spare = max(status.hit_points - int(reserve * status.max_hit_points), 1)
    foes = now.attackers or [min(now.threats, key=now.range_of)]
    return odds.chance_of(to_spare, foes, status.armor_class) <= _FAIR_RISK


def _stand(now: Situation) -> Move:
    """Lets them come, so as to have the first blow."""
    if now.attackers:
        worst = max(now.attackers, key=lambda it: (now.harm_from(it) + 1) / now.turns_to_kill(it))
        return strike(now, worst)
    return shoot(now, min(now.threats, key=now.range_of)) or REST


def _hold_ward(now: Situation) -> Move | None:
    """Nothing can strike here, so nothing seems awake."""
    near = [monster for monster in now.monsters if monster.cell & beside(now.hero)]
    if near:
        return strike(now, near[0])
    if now.status.suffers(phrases.WEAK) and (food := now.pack.find(Kind.FOOD, "ration")):
        return use(food)
    return REST if now.threats else None


def _seek_doorway(now: Situation) -> Move | None:
    crowded = len(now.threats) > 1 and now.cost_of(*now.threats) > _CROWD * now.status.hit_points
    if not crowded or now.hero & now.chart.passages:
        return None
    escape = evasion.evade(now, now.chart.passages | now.chart.stairs)
    return None if escape.harm or escape.step == now.hero else step(escape.step)


def _run(now: Situation) -> Move:
    """For the stairs, or on in search of them."""
    chart = now.chart
    goals = [chart.amulet, 0 if now.seeks_amulet else chart.stairs, around(chart.unknown)]
    for goal in (*goals, chart.stairs):
        if cells.first_steps(now.hero, goal & ~now.hero, now.footing):
            return _follow(now, evasion.evade(now, goal & ~now.hero))
    return rescues.rescue(now) or _stand(now)


def _recover(now: Situation) -> Move:
    """Keeps out of reach until it is safe to strike again."""
    if now.status.health == 1 or cells.first_steps(now.hero, now.chart.stairs, now.footing):
        return _run(now)
    proven = now.chart.floor & now.chart.trodden  # Free of hidden traps.
    return _follow(now, evasion.evade(now, proven, linger=True))


def _follow(now: Situation, escape: evasion.Escape) -> Move:
    cornered = any(monster.cell & beside(escape.step) for monster in now.threats)
    if cornered and (move := rescues.rescue(now)):
        return move
    return _stand(now) if escape.step == now.hero else step(escape.step)
