"""Picking things up, and stacking them."""

from sixrooms.rogue.classic.catalogue import WEAPONS
from sixrooms.rogue.classic.state import Adventurer, Beast, Rogue
from sixrooms.rogue.engine.carrying import add_to_pack, record_find, win
from sixrooms.rogue.engine.events import EventKind
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import PRIZE, Item
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind

SCARE = "scare monster"


def pick_up(game: Rogue) -> None:
    hero = game.hero
    if hero.cell not in game.stage.items:
        return
    for item in _gathered(game.stage.take_items(hero.cell)):
        # As in Rogue. A scroll that could be laid down again and again would end all danger.
        if item.handled and is_scary(item):
            game.tell("The {noun} crumbles as you lift it again.", item=item)
            continue
        receive(game, item)


def receive(game: Rogue, item: Item) -> None:
    hero = game.hero
    record_find(game, item)
    if item.kind is Kind.GOLD:
        hero.gold += item.count
    else:
        stow(hero, item)
    if item.name == PRIZE and item.kind is Kind.AMULET:
        game.report(EventKind.PICKED_UP, item=item)
        win(game)
    elif item.kind is Kind.AMULET:
        hero.has_amulet = True
        game.tell("You lift the Amulet! Now climb back to the surface.")
    else:
        game.report(EventKind.PICKED_UP, item=item, routine=True)


def _gathered(items: list[Item]) -> list[Item]:
    """Like things as one stack, so that five spent arrows are lifted once."""
    stacks: dict[object, Item] = {}
    for item in items:
        key = (_traits(item), item.handled, item.identified) if _stacks(item) else item
        if stacks.setdefault(key, item) is not item:
            stacks[key].count += item.count
    return list(stacks.values())


def stow(hero: Adventurer, item: Item) -> None:
    belongings = hero.belongings
    if _stacks(item):
        for stack in belongings:
            if _traits(stack) == _traits(item):
                stack.count += item.count
                stack.identified |= item.identified
                return
    add_to_pack(hero, item)


def is_magic(item: Item) -> bool:
    if item.kind in (Kind.WEAPON, Kind.ARMOR):
        return bool(item.bonus or item.damage_bonus)
    return item.kind not in (Kind.GOLD, Kind.FOOD, Kind.KEY)


def is_gold(item: Item) -> bool:
    return item.kind is Kind.GOLD


def is_scary(item: Item) -> bool:
    return item.name == SCARE and item.kind is Kind.SCROLL


def wards(stage: Stage[Beast]) -> list[Cell]:
    return [
        cell
        for cell, items in stage.items.items()
        for item in items
        if item.name == SCARE and is_scary(item)  # The name spares nearly every call.
    ]


def is_warded(stage: Stage[Beast], cell: Cell) -> bool:
    return cell in stage.items and any(map(is_scary, stage.items[cell]))


def _stacks(item: Item) -> bool:
    if item.kind is Kind.WEAPON:
        return WEAPONS[item.name].bundled
    return item.kind in (Kind.FOOD, Kind.POTION, Kind.SCROLL, Kind.KEY)


def _traits(item: Item) -> tuple[object, ...]:
    return item.kind, item.name, item.bonus, item.damage_bonus, item.cursed, item.title
