"""What things are called, as far as the hero knows them."""

from sixrooms.grammar import counted
from sixrooms.rogue.classic.state import Rogue
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.kinds import Kind, things

_PLAIN_NOUNS = {Kind.GOLD: "pile of gold", Kind.FOOD: "ration of food"}


def noun(game: Rogue, kind: Kind, name: str, reveal: bool = False) -> str:
    """`blue potion` until it is known, and then `potion of healing`."""
    if kind not in game.looks:
        return _PLAIN_NOUNS.get(kind, name)
    look = game.looks[kind][name]
    if not reveal and (kind, name) not in game.known:
        return look
    return f"{'staff' if look.endswith('staff') else kind} of {name}"


def item_name(game: Rogue, item: Item, reveal: bool = False) -> str:
    """`a +1,+1 mace`, `37 gold pieces`, `2 blue potions`."""
    if item.kind is Kind.GOLD:
        return counted(item.count, "gold piece")
    name = noun(game, item.kind, item.name, reveal)
    if not (item.identified or reveal):
        return things(item.kind, item.count, name)
    if item.kind is Kind.WEAPON and (item.bonus or item.damage_bonus):
        name = f"{item.bonus:+},{item.damage_bonus:+} {name}"
    elif item.bonus:
        name = f"{item.bonus:+} {name}"
    name = things(item.kind, item.count, f"cursed {name}" if item.cursed else name)
    if item.kind is Kind.WAND:
        return f"{name} ({counted(item.charges, 'charge')})"
    return name


def item_truth(game: Rogue, item: Item) -> str:
    was = "" if game.knows(item) else f", your {noun(game, item.kind, item.name)}"
    return item_name(game, item, reveal=True) + was
