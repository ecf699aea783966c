"""Wielding, wearing, taking off and dropping. Each returns whether it took a turn."""

from sixrooms.rogue.classic.catalogue import RINGS
from sixrooms.rogue.classic.lore.handling import VERBS
from sixrooms.rogue.classic.state import Rogue
from sixrooms.rogue.engine.carrying import take_one
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.kinds import Kind

_HANDS = 2


def toggle(game: Rogue, item: Item) -> bool:
    if item not in game.hero.equipment:
        return _equip(game, item)
    if not release(game, item):
        return False
    game.tell(f"You {VERBS[item.kind][1]} {{item}}.", item=item)
    return True


def drop(game: Rogue, item: Item) -> bool:
    """A bundle of weapons goes whole, and other stacks one at a time."""
    hero = game.hero
    if item.kind is Kind.AMULET:
        game.tell("The Amulet is only for carrying home.")
        return False
    if item.kind is Kind.KEY:
        game.tell("You may need that key yet.")
        return False
    if not release(game, item):
        return False
    if item.kind is Kind.WEAPON:
        hero.pack.remove(item)
    else:
        item = take_one(hero, item)
    game.stage.put_item(hero.cell, item)
    game.report(EventKind.DROPPED, item=item)
    return True


def release(game: Rogue, item: Item | None) -> bool:
    """Moves it to the pack if it is in use. False if a curse holds it."""
    hero = game.hero
    if item is None or item not in hero.equipment:
        return True
    if item.cursed:
        game.tell("Your {noun} is cursed, and will not come off.", item=item)
        return False
    hero.stop_using(item)
    return True


def _equip(game: Rogue, item: Item) -> bool:
    hero = game.hero
    if item.kind is Kind.RING and len(hero.rings) == _HANDS:
        game.tell("You have a ring on each hand; take one off first.")
        return False
    if not release(game, {Kind.WEAPON: hero.weapon, Kind.ARMOR: hero.armor}.get(item.kind)):
        return False
    hero.pack.remove(item)
    item.identified |= item.kind is Kind.ARMOR or (
        item.kind is Kind.RING and RINGS[item.name].shows_bonus
    )
    game.tell(f"You {VERBS[item.kind][0]} {{item}}.", item=item)
    if item.kind is Kind.WEAPON:
        hero.weapon = item
    elif item.kind is Kind.ARMOR:
        hero.armor = item
    else:
        _put_on_ring(game, item)
    return True


def _put_on_ring(game: Rogue, ring: Item) -> None:
    game.hero.rings.append(ring)
    type_ = RINGS[ring.name]
    if type_.shows_bonus or (type_.when_put_on and type_.when_put_on(game)):
        game.learn(ring)
