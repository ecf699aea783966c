"""What to do while a monster is near and awake: stand, give ground or run."""

from sixrooms.rogue.bots.classic.combat import attacks, evasion, odds, rescues
from sixrooms.rogue.bots.classic.living import gear
from sixrooms.rogue.bots.classic.moves import Move, step
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.pack import UNKNOWN
from sixrooms.rogue.bots.classic.reading.screen import around, beside
from sixrooms.rogue.bots.classic.situation import Situation
from sixrooms.rogue.classic.content.monsters import DRAINS

_FAIR_RISK = 0.01  # Of being brought down to the reserve in one turn.
_QUICK_HEALER = 8  # The experience level from which wounds mend fast.
_SAFE_FROM_BOLTS = 30  # Hit points, should an unknown wand's bolt bounce back.
# Shares of full hit points.
_RESERVE = 0.2  # Kept for whatever comes next.
_BEARABLE = 1.2  # The most that a fight is worth, with pauses to heal.
# Shares of the hit points left.
_CROWD = 0.3  # Several monsters that would cost this much are met in a doorway.
_TOLL = 0.5  # The most to pay for getting past.
_HOPELESS = 1.3  # A fight that would cost this much is opened with a wand.


def fight(now: Situation) -> Move | None:
    if not now.threats:
        return None
    if now.hero & now.chart.ward:
        return attacks.stand(now)
    if now.on_stairs:
        return _hold_stairs(now)
    is_fit = _can_trade_blows(now, _RESERVE)
    if now.status.suffers(phrases.CONFUSED) and not is_fit:
        # Even a stagger is most often a step out of reach.
        return rescues.from_death(now) or _follow(now, evasion.circle(now))
    if not now.can_flee:
        return rescues.from_defeat(now) or attacks.stand(now)
    must_go = not is_fit and (now.hurries or now.can_leave or now.status.health == 1)
    if (must_go or _is_best_avoided(now)) and (escape := _way_out(now)):
        return _follow(now, escape)
    if is_fit or not _can_wait(now):
        return _engage(now)
    return _follow(now, evasion.circle(now))


def _can_trade_blows(now: Situation, reserve: float) -> bool:
    status = now.status
    to_spare = max(status.hit_points - int(reserve * status.max_hit_points), 1)
    foes = now.attackers or [now.nearest_threat]
    return odds.chance_of(to_spare, foes, status.armor_class) <= _FAIR_RISK


def _can_wait(now: Situation) -> bool:
    """Wounds mend slowly at first, and waiting long only brings a second monster."""
    if now.status.level < _QUICK_HEALER and _can_trade_blows(now, reserve=0):
        return False
    return now.status.health < 1


def _is_best_avoided(now: Situation) -> bool:
    if now.can_leave and any(monster.has(DRAINS) for monster in now.threats):
        return True
    return now.cost_of(*now.threats) > _BEARABLE * now.status.max_hit_points


def _hold_stairs(now: Situation) -> Move:
    """With a way out underfoot, it is safe to try a wand."""
    if now.close_threats and (_is_best_avoided(now) or not _can_trade_blows(now, _RESERVE)):
        return now.take_stairs()
    trial = attacks.zap(now, UNKNOWN) if now.status.hit_points >= _SAFE_FROM_BOLTS else None
    return gear.dress_for_fight(now) or trial or attacks.stand(now)


def _engage(now: Situation) -> Move:
    is_hopeless = now.cost_of(*now.threats) > _HOPELESS * now.status.hit_points
    return (
        gear.dress_for_fight(now)
        or _seek_doorway(now)
        or (attacks.zap(now, *rescues.WANDS) if is_hopeless else None)
        or (rescues.from_death(now) if now.attackers else None)
        or attacks.stand(now)
    )


def _seek_doorway(now: Situation) -> Move | None:
    crowded = len(now.threats) > 1 and now.cost_of(*now.threats) > _CROWD * now.status.hit_points
    if not crowded or now.hero & now.chart.passages:
        return None
    escape = evasion.make_for(now, now.chart.passages | now.chart.stairs)
    return step(escape.step) if escape and not escape.harm and escape.step != now.hero else None


def _way_out(now: Situation) -> evasion.Escape | None:
    """To the stairs, or on in search of them."""
    chart = now.chart
    stairs = 0 if now.seeks_amulet and len(now.threats) == 1 else chart.stairs
    goals = (chart.amulet, stairs, around(chart.leads), around(chart.unknown), chart.stairs)
    escape = evasion.make_for(now, next(filter(now.can_reach, goals), 0))
    return escape if escape and escape.harm < _TOLL * now.status.hit_points else None


def _follow(now: Situation, escape: evasion.Escape) -> Move:
    cornered = any(monster.cell & beside(escape.step) for monster in now.threats)
    # The plan sees only a few turns ahead, so its harm is the least to expect.
    if cornered and (move := rescues.from_defeat(now, cost_of_flight=2 * escape.harm)):
        return move
    return attacks.stand(now) if escape.step == now.hero else step(escape.step)
