"""Picking things up, carrying them, and letting them go."""

from itertools import count

from sixrooms.rogue.content.items import WEAPONS
from sixrooms.rogue.content.kinds import FLOOR, HALLWAY, Kind
from sixrooms.rogue.engine.events import What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Hero, Item
from sixrooms.rogue.level.geometry import Cell

_BARE_GROUND = FLOOR + HALLWAY


def pick_up(game: Game) -> None:
    hero = game.hero
    if hero.cell not in game.stage.items:
        return
    for item in _gathered(game.stage.take_items(hero.cell)):
        # As in Rogue. A scroll that could be laid down again and again would end all danger.
        if item.handled and is_scary(item):
            game.tell(What.CRUMBLED, item=item)
            continue
        _record_find(game, item)
        if item.kind is Kind.GOLD:
            hero.gold += item.count
        else:
            _stow(hero, item)
        hero.has_amulet |= item.kind is Kind.AMULET
        game.tell(What.TOOK_AMULET if item.kind is Kind.AMULET else What.PICKED_UP, item=item)


def _gathered(items: list[Item]) -> list[Item]:
    """Like things as one stack, so that five spent arrows are lifted once."""
    stacks: dict[object, Item] = {}
    for item in items:
        key = (_traits(item), item.handled, item.identified) if _stacks(item) else item
        if stacks.setdefault(key, item) is not item:
            stacks[key].count += item.count
    return list(stacks.values())


def _stow(hero: Hero, item: Item) -> None:
    belongings = hero.belongings
    if _stacks(item):
        for stack in belongings:
            if _traits(stack) == _traits(item):
                stack.count += item.count
                stack.identified |= item.identified
                return
    used = {each.slot for each in belongings}
    item.slot = next(slot for slot in count() if slot not in used)
    hero.pack.append(item)


def take_one(hero: Hero, stack: Item) -> Item:
    """Removes one thing from a stack in the pack."""
    if stack.count == 1:
        hero.pack.remove(stack)
        return stack
    stack.count -= 1
    one = stack.copy()
    one.count = 1
    return one


def let_fall(stage: Stage, cell: Cell, item: Item) -> None:
    """Beside a door, stairs or a trap rather than on it, so that neither hides the other."""
    nearby = (cell, *cell.neighbours())
    stage.put_item(next((each for each in nearby if stage.tile(each) in _BARE_GROUND), cell), item)


def is_magic(item: Item) -> bool:
    if item.kind in (Kind.WEAPON, Kind.ARMOR):
        return bool(item.bonus or item.damage_bonus)
    return item.kind not in (Kind.GOLD, Kind.FOOD)


def is_gold(item: Item) -> bool:
    return item.kind is Kind.GOLD


def is_scary(item: Item) -> bool:
    return item.name == "scare monster"


def is_warded(stage: Stage, cell: Cell) -> bool:
    return cell in stage.items and any(map(is_scary, stage.items[cell]))


def _record_find(game: Game, item: Item) -> None:
    if item.handled:
        return
    item.handled = True
    found = item.count
    if item.kind is Kind.GOLD:
        game.gold_found += item.count
        found = 1
    game.picked_up[item.kind, item.name] = game.picked_up.get((item.kind, item.name), 0) + found


def _stacks(item: Item) -> bool:
    if item.kind is Kind.WEAPON:
        return WEAPONS[item.name].bundled
    return item.kind in (Kind.FOOD, Kind.POTION, Kind.SCROLL)


def _traits(item: Item) -> tuple[object, ...]:
    return item.kind, item.name, item.bonus, item.damage_bonus, item.cursed
