"""Picking things up, buying them, choosing a boon, and using what is carried."""

from sixrooms.rogue.delve.catalogue import (
    BOONS,
    MENDING,
    MENDING_HEALS,
    PACK_SIZE,
    SUPPLIES,
    boons_of,
)
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.delve.wounds import heal
from sixrooms.rogue.engine.carrying import add_to_pack, record_find, win
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.naming import item_note
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.level.kinds import Kind


def price_of(game: Delve, item: Item) -> int:
    return item.price * (100 - sum(boon.discount for boon in boons_of(game))) // 100


def has_room_for(game: Delve, item: Item) -> bool:
    return item.kind not in (Kind.POTION, Kind.SCROLL, Kind.WEAPON) or game.hero.burden < PACK_SIZE


def is_taken_unasked(game: Delve, item: Item) -> bool:
    """On the generator's levels, weapons would soon crowd out all else."""
    hero = game.hero
    is_one_too_many = (
        game.is_dealt
        and item.kind is Kind.WEAPON
        and any(it.kind is Kind.WEAPON for it in hero.pack)
    )
    return has_room_for(game, item) and not (item.is_offer or is_one_too_many)


def can_be_had(game: Delve, item: Item) -> bool:
    return has_room_for(game, item) or _can_be_drunk_here(item)


def _can_be_drunk_here(item: Item) -> bool:
    return item.kind is Kind.POTION and not SUPPLIES[item.name].aimed


def pick_up(game: Delve) -> None:
    """What must be chosen, or does not fit, stays. What the hero put down is picked up last."""
    stage, here = game.stage, game.hero.cell
    if here not in stage.items:
        return
    items = stage.take_items(here)
    for item in sorted(items, key=lambda item: item.handled):
        if is_taken_unasked(game, item):
            items.remove(item)
            _gain(game, item)
        else:
            _describe(game, item)
    for item in sorted(items, key=lambda item: item.is_offer):  # An offer lies on top, to be taken.
        item.passed_over = True
        stage.put_item(here, item)
    if any(item.is_offer for item in items):
        for offer in game.offers_in(stage.room_at(here)).values():
            offer.passed_over = True  # One visit does for them all.


def receive(game: Delve, item: Item) -> None:
    """What does not fit is left at the hero's feet."""
    if has_room_for(game, item):
        _gain(game, item)
    else:
        _describe(game, item)
        game.stage.put_item(game.hero.cell, item)


def _describe(game: Delve, item: Item) -> None:
    if item.is_offer:
        sentence = "{item}: {name}. Press {key_take} to " + ("shop." if item.price else "choose.")
    elif has_room_for(game, item):
        sentence = "{item}: {name}. Press {key_take} to take it."
    else:
        drink = " Press {key_take} to drink it." * _can_be_drunk_here(item)
        rule = ": {name}" * (item.kind is Kind.WEAPON)
        sentence = f"Your pack is too full for {{item}}{rule}.{drink}"
    game.tell(sentence, item=item, name=item_note(game, item), routine=item.passed_over)


def take(game: Delve) -> bool:
    stage, hero = game.stage, game.hero
    if not (item := stage.top_item(hero.cell)):
        game.tell("There is nothing here to take.")
    elif (price := price_of(game, item)) > hero.gold:
        game.tell(f"You are {price - hero.gold} gold short.")
    elif price and item.name == MENDING and hero.hit_points == hero.max_hit_points:
        game.tell("You are not hurt.")
    elif not can_be_had(game, item):
        game.tell("Your pack is full; use or drop something.")
    elif not has_room_for(game, item):
        return _drink_here(game, item, price)
    else:
        _lift(game)
        if item.is_offer and not item.price:
            _close_shrine(game)
        _pay(game, item, price)
        _gain(game, item)
        return True
    return False


def _drink_here(game: Delve, item: Item, price: int) -> bool:
    game.hero.pack.append(item)
    if not use(game, item, Direction.NORTH):
        game.hero.pack.remove(item)
        return False
    _lift(game)
    _pay(game, item, price)
    record_find(game, item)
    return True


def _pay(game: Delve, item: Item, price: int) -> None:
    if price:
        game.tell(f"You pay {price} gold.", routine=True)
    game.hero.gold, item.price = game.hero.gold - price, 0


def _lift(game: Delve) -> None:
    """The top thing underfoot."""
    stage, here = game.stage, game.hero.cell
    for other in stage.take_items(here)[:-1]:
        stage.put_item(here, other)


def use(game: Delve, item: Item, direction: Direction) -> bool:
    hero = game.hero
    if item.kind is Kind.WEAPON:
        if item is hero.weapon:
            game.tell("It is in your hand already.")
            return False
        hero.pack = [each for each in (*hero.pack, hero.weapon) if each and each is not item]
        hero.weapon = item
        game.tell("You wield {item}.", item=item, routine=True)
        return True
    if (
        item.name not in SUPPLIES
        or item.kind is Kind.KEY
        or not SUPPLIES[item.name].effect(game, direction)
    ):
        game.tell("That would do nothing, so you keep it.")
        return False
    is_thrown = item.kind is Kind.POTION and SUPPLIES[item.name].aimed
    if is_thrown and any(boon.refills for boon in boons_of(game)) and hero.spends("refill"):
        game.tell("You have another.", routine=True)
    else:
        hero.pack.remove(item)
    for boon in boons_of(game):
        if boon.on_use:
            boon.on_use(game)
    return True


def drop(game: Delve, item: Item) -> bool:
    if item is game.hero.weapon or item.kind is Kind.KEY:
        game.tell("You will need that.")
        return False
    game.hero.pack.remove(item)
    item.passed_over = True
    game.stage.items.setdefault(game.hero.cell, []).insert(0, item)
    game.stage.repaint(game.hero.cell)
    game.report(EventKind.DROPPED, item=item)
    return True


def _gain(game: Delve, item: Item) -> None:
    hero = game.hero
    record_find(game, item)
    if item.kind is not Kind.BOON:
        game.report(EventKind.PICKED_UP, item=item, routine=True)
    if item.kind is Kind.GOLD:
        hero.gold += item.count
    elif item.kind is Kind.AMULET:
        hero.has_amulet = True
        win(game)
    elif item.kind is not Kind.BOON:
        add_to_pack(hero, item)
    elif item.name == MENDING:
        heal(game, MENDING_HEALS)
    elif item.name not in hero.boons:
        hero.boons += (item.name,)
        game.tell("You gain {item}.", item=item)
        if on_take := BOONS[item.name].on_take:
            on_take(game)


def _close_shrine(game: Delve) -> None:
    stage = game.stage
    for cell in stage.cells_holding(lambda item: item.kind is Kind.BOON and not item.price):
        if stage.room_at(cell) == stage.room_at(game.hero.cell):
            for item in stage.take_items(cell):
                if item.kind is not Kind.BOON:
                    stage.put_item(cell, item)
