"""Rolling up new items and monsters."""

from sixrooms.chance import Chance
from sixrooms.rogue.classic.catalogue import ITEMS, RINGS, WANDS, WEAPONS
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS, types_with
from sixrooms.rogue.classic.monsters.traits import SETTLED
from sixrooms.rogue.classic.state import Beast
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.designs import Design
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind

_DISGUISES = (Kind.GOLD, Kind.POTION, Kind.SCROLL, Kind.WEAPON, Kind.ARMOR, Kind.RING, Kind.WAND)


def gold_pieces(chance: Chance, depth: int) -> int:
    return chance.below(50 + 10 * depth) + 2


def new_gold(pieces: int) -> Item:
    return Item(Kind.GOLD, "gold", pieces)


def new_item(chance: Chance, kind: Kind, name: str | None, depth: int) -> Item:
    if kind is Kind.GOLD:
        return new_gold(int(name) if name else gold_pieces(chance, depth))
    item = Item(
        kind, name or chance.weighted((each, row.share) for each, row in ITEMS[kind].items())
    )
    match kind:
        case Kind.WEAPON:
            _enchant(chance, item, cursed=10, blessed=5)
            item.count = 8 + chance.below(8) if WEAPONS[item.name].bundled else 1
        case Kind.ARMOR:
            _enchant(chance, item, cursed=20, blessed=8)
        case Kind.RING:
            ring = RINGS[item.name]
            item.bonus = chance.pick((1, 2, -1)) if ring.has_bonus else 0
            item.cursed = ring.cursed or item.bonus < 0
        case Kind.WAND:
            item.charges = chance.pick(WANDS[item.name].charges)
    return item


def monster_kind(chance: Chance, depth: int, wanderer: bool = False) -> str:
    by_danger = tuple(MONSTERS)
    while True:
        place = depth + chance.below(10) - 5
        if place < 1:
            place = 1 + chance.below(5)
        elif place > len(by_danger):
            place = len(by_danger) - 4 + chance.below(5)
        kind = by_danger[place - 1]
        if not (wanderer and SETTLED in MONSTERS[kind].traits):
            return kind


def new_monster(chance: Chance, kind: str, cell: Cell, designs: tuple[Design, ...] = ()) -> Beast:
    its_type = (types_with(designs) if designs else MONSTERS)[kind]
    hit_points = its_type.hit_points or chance.roll(its_type.level, 8)
    monster = Beast(kind, cell, hit_points, hit_points, drops=its_type.drops)
    monster.type = its_type
    return monster


def new_disguise(chance: Chance, depth: int) -> Item:
    kind = chance.pick((*_DISGUISES, Kind.STAIRS))
    return Item(kind, kind) if kind is Kind.STAIRS else new_item(chance, kind, None, depth)


def _enchant(chance: Chance, item: Item, cursed: int, blessed: int) -> None:
    sign = chance.weighted([(-1, cursed), (1, blessed), (0, 100 - cursed - blessed)])
    item.bonus = sign * chance.between(1, 3)
    item.cursed = sign < 0
