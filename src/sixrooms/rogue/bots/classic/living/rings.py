"""Choosing the two rings to wear."""

from sixrooms.rogue.bots.classic.moves import Move, use
from sixrooms.rogue.bots.classic.reading.pack import Thing
from sixrooms.rogue.bots.classic.situation import Situation
from sixrooms.rogue.classic.catalogue import RINGS
from sixrooms.rogue.level.kinds import Kind

_HANDS = 2
_WORTH_REGENERATING = 0.8
# For each point of its bonus, if it has one.
WORTH = {
    "regeneration": 9,
    "stealth": 8,
    "see invisible": 6,
    "slow digestion": 5,
    "protection": 3,
    "increase damage": 3,
    "add strength": 3,
    "dexterity": 2,
}


def change(now: Situation) -> Move | None:
    rings = now.pack.of_kind(Kind.RING)
    worths = {ring: _worth(now, ring) for ring in rings}
    ranked = sorted(rings, key=lambda ring: (-worths[ring], not ring.in_use))
    wanted = [ring for ring in ranked[:_HANDS] if worths[ring] > 0]
    changes = [ring for ring in rings if ring.in_use and ring not in wanted]
    changes += [ring for ring in wanted if not ring.in_use]
    return use(changes[0]) if changes else None


def _worth(now: Situation, ring: Thing) -> float:
    if ring.cursed:
        return float("inf") if ring.in_use else 0
    if not ring.name:  # Most are good, and a bad one soon gives itself away.
        return 1 if ring.in_use or now.pack.find(Kind.SCROLL, "remove curse") else 0
    if ring.name not in WORTH or _is_idle(now, ring):
        return 0
    return WORTH[ring.name] * (ring.bonus or 1 if RINGS[ring.name].has_bonus else 1)


def _is_idle(now: Situation, ring: Thing) -> bool:
    if ring.name == "regeneration":  # It triples hunger.
        return not now.hurries and now.status.health >= (1 if ring.in_use else _WORTH_REGENERATING)
    if ring.name == "slow digestion":
        return now.hurries and now.pack.rations > 0
    # Until the dive, sleepers are wanted for the experience, and nothing is invisible.
    return ring.name in ("stealth", "see invisible") and not now.hurries
