"""Wielding, wearing, taking off and dropping. Each returns whether it took a turn."""

from sixrooms.rogue.content.kinds import Kind
from sixrooms.rogue.engine import moods, pack
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import Item

_HANDS = 2
_SHOWN_BY_THE_STATUS_LINE = ("protection", "add strength")


def toggle(game: Game, item: Item) -> bool:
    if item not in game.hero.equipment:
        return _equip(game, item)
    if not release(game, item):
        return False
    game.tell(What.UNEQUIPPED, item=item)
    return True


def drop(game: Game, item: Item) -> bool:
    """A bundle of weapons goes whole, and other stacks one at a time."""
    hero = game.hero
    if item.kind is Kind.AMULET:
        game.tell(What.KEPT_AMULET)
        return False
    if not release(game, item):
        return False
    if item.kind is Kind.WEAPON:
        hero.pack.remove(item)
    else:
        item = pack.take_one(hero, item)
    game.stage.put_item(hero.cell, item)
    game.tell(What.DROPPED, item=item)
    return True


def release(game: Game, item: Item | None) -> bool:
    """Moves it to the pack if it is in use. False if a curse holds it."""
    hero = game.hero
    if item is None or item not in hero.equipment:
        return True
    if item.cursed:
        game.tell(What.CURSED, item=item)
        return False
    if item is hero.weapon:
        hero.weapon = None
    elif item is hero.armor:
        hero.armor = None
    else:
        hero.rings.remove(item)
    hero.pack.append(item)
    return True


def _equip(game: Game, item: Item) -> bool:
    hero = game.hero
    if item.kind is Kind.RING and len(hero.rings) == _HANDS:
        game.tell(What.HANDS_FULL)
        return False
    if not release(game, {Kind.WEAPON: hero.weapon, Kind.ARMOR: hero.armor}.get(item.kind)):
        return False
    hero.pack.remove(item)
    item.identified |= item.kind is Kind.ARMOR or item.name in _SHOWN_BY_THE_STATUS_LINE
    game.tell(What.EQUIPPED, item=item)
    if item.kind is Kind.WEAPON:
        hero.weapon = item
    elif item.kind is Kind.ARMOR:
        hero.armor = item
    else:
        _put_on_ring(game, item)
    return True


def _put_on_ring(game: Game, ring: Item) -> None:
    game.hero.rings.append(ring)
    if ring.name in _SHOWN_BY_THE_STATUS_LINE:
        game.learn(ring)
    elif ring.name == "aggravate monster":
        moods.aggravate(game)
        game.learn(ring)
