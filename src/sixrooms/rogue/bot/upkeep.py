"""What to eat, drink, read and throw away while all is quiet."""

from sixrooms.rogue.bot import gear, phrases, rescues
from sixrooms.rogue.bot.pack import Thing
from sixrooms.rogue.bot.situation import Move, Situation, drop, use
from sixrooms.rogue.content.items import RINGS
from sixrooms.rogue.content.kinds import Kind

_TRIAL_DEPTH = 2
_LAST_ANT_DEPTH = 12
_DEEP = 18
_KEPT = {
    Kind.POTION: {"gain strength", "restore strength", "healing", "extra healing", "haste"}
    | {"raise level", "see invisible"},
    Kind.SCROLL: {"identify", "enchant weapon", "enchant armor", "remove curse", "genocide"}
    | {"teleportation", "hold monster", "scare monster", "magic mapping", "monster confusion"}
    | {"light"},
    Kind.WAND: {*rescues.WANDS, "drain life", "light"},
    Kind.RING: set(gear.RING_WORTH),
    Kind.WEAPON: {"short bow", "arrow", "crossbow", "bolt"},
    Kind.ARMOR: set(),
}
_WORTH_IDENTIFYING = (Kind.RING, Kind.WAND, Kind.SCROLL, Kind.POTION, Kind.ARMOR, Kind.WEAPON)


def eat(now: Situation) -> Move | None:
    food = now.pack.find(Kind.FOOD, "ration")
    pressing = now.status.suffers(phrases.FAINTING) or (
        now.status.suffers(phrases.WEAK, phrases.HUNGRY) and not now.threats
    )
    return use(food) if food and pressing else None


def use_known_magic(now: Situation) -> Move | None:
    thing = now.pack.find(Kind.POTION, *_due_potions(now))
    thing = thing or now.pack.find(Kind.SCROLL, *_due_scrolls(now))
    return use(thing) if thing else None


def try_unknown_magic(now: Situation) -> Move | None:
    """Only in good health, since it may bring sleep or a monster."""
    if now.status.depth < _TRIAL_DEPTH or now.status.health < 0.9 or now.status.conditions:
        return None
    thing = now.pack.find(Kind.SCROLL, "") or now.pack.find(Kind.POTION, "")
    return use(thing) if thing else None


def discard(now: Situation) -> Move | None:
    """For just before leaving a level, or it would be picked up again."""
    return next((drop(thing) for thing in now.pack.things if _is_junk(now, thing)), None)


def best_to_identify(things: list[Thing]) -> Thing:
    return min(things, key=lambda it: (not _is_mystery(it), _WORTH_IDENTIFYING.index(it.kind)))


def _due_potions(now: Situation) -> list[str]:
    status = now.status
    lost = now.best_strength - status.strength
    due = {
        "restore strength": lost >= (1 if status.depth > _LAST_ANT_DEPTH else 2),
        "gain strength": lost <= 0 or now.hurries,
        "healing": status.suffers(phrases.BLIND),
        "extra healing": status.suffers(phrases.BLIND),
        "see invisible": now.hurries
        and now.status.depth % 4 == 0
        and now.chart.trodden == now.hero,
        "raise level": status.depth >= _DEEP,
    }
    return [name for name, is_due in due.items() if is_due]


def _due_scrolls(now: Situation) -> list[str]:
    things = now.pack.things
    due = {
        "identify": any(_is_mystery(it) and it.kind in (Kind.RING, Kind.WAND) for it in things),
        "enchant weapon": True,
        "enchant armor": _is_worth_enchanting(now),
        "genocide": True,
        "remove curse": any(thing.in_use and thing.cursed for thing in things),
        "magic mapping": now.status.depth >= _DEEP and not now.chart.stairs,
    }
    return [name for name, is_due in due.items() if is_due]


def _is_worth_enchanting(now: Situation) -> bool:
    armor = now.pack.in_use(Kind.ARMOR)
    return armor is not None and (armor.cursed or now.hurries)


def _is_mystery(thing: Thing) -> bool:
    if thing.kind is Kind.RING and thing.name:
        return RINGS[thing.name].has_bonus and thing.bonus is None
    return not thing.name


def _is_junk(now: Situation, thing: Thing) -> bool:
    if thing.in_use or not thing.name or thing.kind not in _KEPT:
        return False
    if thing.kind is Kind.ARMOR:
        return thing not in gear.best_first(now.pack, Kind.ARMOR)[:2]
    return thing.cursed or thing.charges == 0 or thing.name not in _KEPT[thing.kind]
