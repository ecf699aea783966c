"""What things are called, as far as the hero knows them."""

from sixrooms.rogue.content.kinds import Kind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import Item

_PLAIN_NOUNS = {Kind.GOLD: "pile of gold", Kind.FOOD: "ration of food"}


def noun(game: Game, kind: Kind, name: str, reveal: bool = False) -> str:
    """`blue potion` until it is known, and then `potion of healing`."""
    if kind not in game.looks:
        return _PLAIN_NOUNS.get(kind, name)
    look = game.looks[kind][name]
    if not reveal and (kind, name) not in game.known:
        return look
    return f"{'staff' if look.endswith('staff') else kind} of {name}"


def item_name(game: Game, item: Item, reveal: bool = False) -> str:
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


def things(kind: Kind, count: int, name: str) -> str:
    if kind is Kind.AMULET:
        return f"the {name}"
    if kind is Kind.ARMOR:
        return name if count == 1 else counted(count, f"suit of {name}")
    return one(name) if count == 1 else counted(count, name)


def one(name: str) -> str:
    return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"


def counted(count: int, name: str) -> str:
    return f"{count} {name if count == 1 else plural(name)}"


def plural(name: str) -> str:
    for joint in (" of ", " titled "):
        if joint in name:
            return name.replace(joint, f"s{joint}", 1)
    return name.removesuffix("us") + "i" if name.endswith("fungus") else f"{name}s"


def listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]
