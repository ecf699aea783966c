"""What to eat, drink, read and throw away while all is quiet."""

from sixrooms.rogue.bots.classic.combat import rescues
from sixrooms.rogue.bots.classic.living import gear, rings
from sixrooms.rogue.bots.classic.moves import Move, drop
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.pack import UNKNOWN, Thing
from sixrooms.rogue.bots.classic.situation import Situation
from sixrooms.rogue.classic.catalogue import RINGS
from sixrooms.rogue.level.kinds import Kind

_TRIAL_DEPTH = 4
_FIT_FOR_TRIALS = 0.9
_LAST_ANT_DEPTH = 12
_FEEBLE = 7  # From here to 15, strength makes no difference.
_DEEP = 18
_SUITS_KEPT = 2
_KEPT = {
    Kind.POTION: {"gain strength", "restore strength", "healing", "extra healing", "haste"}
    | {"raise level", "see invisible"},
    Kind.SCROLL: {"identify", "enchant weapon", "enchant armor", "remove curse", "magic mapping"}
    | {"teleportation", "hold monster", "scare monster", "monster confusion", "light"},
    Kind.WAND: {*rescues.WANDS, "drain life", "light"},
    Kind.RING: set(rings.WORTH),
    Kind.WEAPON: {"short bow", "arrow", "crossbow", "bolt"},
}
_WORTH_IDENTIFYING = (Kind.RING, Kind.WAND, Kind.SCROLL, Kind.POTION, Kind.ARMOR, Kind.WEAPON)


def eat(now: Situation) -> Move | None:
    can_wait = now.threats and not now.status.suffers(phrases.FAINTING)
    is_hungry = now.status.suffers(phrases.HUNGRY, phrases.WEAK, phrases.FAINTING)
    return now.use_any(Kind.FOOD, "ration") if is_hungry and not can_wait else None


def drink(now: Situation) -> Move | None:
    status = now.status
    is_weakened = status.strength < status.undrained_strength
    is_past_ants = status.depth > _LAST_ANT_DEPTH
    is_due = {
        "restore strength": is_weakened and (is_past_ants or status.strength < _FEEBLE),
        "gain strength": not is_weakened or now.hurries,  # Only then does it raise the most.
        "healing": status.suffers(phrases.BLIND),
        "extra healing": status.suffers(phrases.BLIND),
        "see invisible": status.depth >= _DEEP and now.chart.trodden == now.hero,
        "raise level": status.depth >= _DEEP,  # Each level is as dear as all those before it.
    }
    return now.use_any(Kind.POTION, *filter(is_due.get, is_due))


def read(now: Situation) -> Move | None:
    things, armor = now.pack.things, now.pack.in_use(Kind.ARMOR)
    is_deep, chart = now.status.depth >= _DEEP, now.chart
    is_due = {
        "identify": any(_is_mystery(it) for it in things if it.kind in (Kind.RING, Kind.WAND)),
        "enchant weapon": True,
        "enchant armor": armor and (armor.cursed or now.hurries),  # Past the worst of the rust.
        "genocide": True,
        "remove curse": any(thing.in_use and thing.cursed for thing in things),
        "magic mapping": is_deep and not chart.stairs,
    }
    return now.use_any(Kind.SCROLL, *filter(is_due.get, is_due))


def try_the_unknown(now: Situation) -> Move | None:
    """Only in good health, since it may bring sleep or a monster."""
    status = now.status
    if status.depth < _TRIAL_DEPTH or status.health < _FIT_FOR_TRIALS or status.conditions:
        return None
    return now.use_any(Kind.SCROLL, UNKNOWN) or now.use_any(Kind.POTION, UNKNOWN)


def discard(now: Situation) -> Move | None:
    """For just before leaving a level, or it would be picked up again."""
    return next((drop(thing) for thing in now.pack.things if _is_junk(now, thing)), None)


def best_to_identify(things: list[Thing]) -> Thing:
    return min(things, key=lambda it: (not _is_mystery(it), _WORTH_IDENTIFYING.index(it.kind)))


def _is_mystery(thing: Thing) -> bool:
    if thing.kind is Kind.RING and thing.name:
        return RINGS[thing.name].has_bonus and thing.bonus is None
    return not thing.name


def _is_junk(now: Situation, thing: Thing) -> bool:
    if thing.in_use or not thing.name:
        return False
    if thing.cursed or thing.charges == 0:
        return True
    if thing.kind is Kind.ARMOR:
        return not thing.tried and thing not in gear.best_first(now.pack, Kind.ARMOR)[:_SUITS_KEPT]
    return thing.kind in _KEPT and thing.name not in _KEPT[thing.kind]
