"""Striking, shooting and zapping."""

from sixrooms.rogue.bots.classic.moves import REST, Move, use
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.pack import UNKNOWN
from sixrooms.rogue.bots.classic.reading.tracker import Monster
from sixrooms.rogue.bots.classic.situation import Situation
from sixrooms.rogue.classic.catalogue import WEAPONS
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS
from sixrooms.rogue.classic.monsters.traits import GRIPS
from sixrooms.rogue.level.kinds import Kind

BOLTS = ("lightning", "fire", "cold")

_WORTH_CHANGING = 6  # A monster of a lower level would most likely turn into a worse one.
_ONCE_IS_ENOUGH = ("slow monster", UNKNOWN)


def stand(now: Situation) -> Move:
    """Lets them come, so as to have the first blow."""
    if not now.attackers:
        return shoot(now, now.nearest_threat) or REST
    foes = [monster for monster in now.attackers if monster.has(GRIPS)] or now.attackers
    return strike(max(foes, key=lambda foe: (now.harm_from(foe) + 1) / now.turns_to_kill(foe)))


def strike(monster: Monster) -> Move:
    return Move("", monster.cell, monster)


def shoot(now: Situation, monster: Monster) -> Move | None:
    """Not on a guess, since a stray arrow may wake something worse."""
    if monster is now.lurker or monster.turns_unseen > 1 or not (side := now.aim_at(monster)):
        return None
    for name in ("bolt", "arrow"):
        missile = now.pack.find(Kind.WEAPON, name)
        if missile and now.pack.find(Kind.WEAPON, WEAPONS[name].launcher or ""):
            return Move(f"t{missile.letter}", side, monster, missile)
    return None


def zap(now: Situation, *wands: str) -> Move | None:
    """The first of these that will do, at the worst attacker."""
    if not now.attackers:
        return None
    foe = max(now.attackers, key=now.cost_of)
    useless = foe.zapped_by.intersection(_ONCE_IS_ENOUGH)
    if MONSTERS[foe.kind].level < _WORTH_CHANGING:
        useless.add("polymorph")
    if now.status.suffers(phrases.CONFUSED):  # A bolt that goes astray bounces back.
        useless.update(BOLTS)
    wand = now.pack.find(Kind.WAND, *(name for name in wands if name not in useless))
    return use(wand)._replace(toward=foe.cell, target=foe) if wand else None
