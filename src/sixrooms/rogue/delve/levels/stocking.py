"""Items, wares and the boons on offer."""

from sixrooms.chance import Chance
from sixrooms.rogue.delve.catalogue import (
    BOONS,
    MENDING,
    SUPPLIES,
    WEAPONS,
    hero_type_of,
    region_of,
)
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind

MENDING_PRICE = 45  # Were it in place of a boon, a hurt hero's build would stop growing.

_WEAPON_PRICE, _BOON_PRICE = 35, 100
_BEGUN, _NATIVE = 3, 8  # One in so many boons of such a school goes to the front.
_STAND_INS = {Kind.FOOD: "healing", Kind.ARMOR: "warding"}


def boons_on_offer(game: Delve, chance: Chance) -> list[str]:
    """The first to be offered is last. Those of the hero's schools come often."""
    held = game.hero.boons
    names = chance.shuffled(
        name
        for name, boon in BOONS.items()
        if name not in held and not boon.hero and (not boon.suits or boon.suits(game))
    )
    odds = {hero_type_of(game).school: _NATIVE} | {BOONS[name].school: _BEGUN for name in held}
    kindred = [
        it for it in names if BOONS[it].school in odds and chance.one_in(odds[BOONS[it].school])
    ]
    others = [name for name in names if name not in kindred]
    places = {name: (index, 0) for index, name in enumerate(kindred)}
    places |= {name: (index, 1) for index, name in enumerate(others)}
    return sorted(names, key=places.__getitem__, reverse=True)


def make_item(game: Delve, thing: Thing) -> Item:
    if thing.kind not in (Kind.BOON, Kind.WARE):
        return item_of(game, game.chance, thing)
    name = thing.name if thing.name in (*BOONS, MENDING) else None
    return Item(
        Kind.BOON, name or [MENDING, *boons_on_offer(game, game.chance)][-1], title=thing.text
    )


def item_of(game: Delve, chance: Chance, thing: Thing) -> Item:
    kind, _, name, title, bonus = thing
    if kind is Kind.GOLD:
        return Item(kind, "gold", int(name) if name else chance.between(5, 12), title=title)
    if kind is Kind.WEAPON:
        keenness = int(region_of(game.depth) > 2) if bonus is None else bonus
        others = [
            each
            for each in WEAPONS
            if not game.hero.weapon or each != game.hero.weapon.name or keenness
        ]
        return Item(kind, name or chance.pick(others), damage_bonus=keenness, title=title)
    name = (
        name
        or _STAND_INS.get(kind)
        or chance.weighted((each, it.share) for each, it in SUPPLIES.items() if it.kind is kind)
    )
    return Item(SUPPLIES[name].kind, name, title=title)


def ware(game: Delve, chance: Chance, boons: list[str]) -> Item:
    """Every shop has a healing flask, then a boon, then a weapon, and then whatever comes."""
    stocked = len(game.stage.cells_holding(lambda item: item.price > 0 and item.name != MENDING))
    if stocked == 1 and boons:
        return Item(Kind.BOON, boons.pop(), price=_BOON_PRICE, slot=stocked)
    kind = Kind.WEAPON if stocked == 2 else chance.pick((Kind.POTION, Kind.SCROLL))
    item = item_of(game, chance, Thing(kind, Cell(0, 0), None if stocked else "healing"))
    item.slot = stocked  # Its number in the shop, which stays when others are sold.
    item.price = (
        _WEAPON_PRICE * (1 + item.damage_bonus)
        if kind is Kind.WEAPON
        else SUPPLIES[item.name].price
    )
    return item
