"""Starting a game, and filling each level with what suits its depth."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from sixrooms.chance import Chance
from sixrooms.rogue.delve.catalogue import (
    ANY_BOON,
    BOONS,
    HEROES,
    LAST_LEVEL,
    LEVELS_IN_REGION,
    MENDING,
    REGIONS,
    SUPPLIES,
    WEAPONS,
    region_of,
)
from sixrooms.rogue.delve.levels.carving import carve
from sixrooms.rogue.delve.levels.dealing import Library, deal
from sixrooms.rogue.delve.levels.joining import joined
from sixrooms.rogue.delve.monsters.bestiary import Gait, breeds_of
from sixrooms.rogue.delve.senses import chart_room
from sixrooms.rogue.delve.state import Delve, Delver, Foe
from sixrooms.rogue.engine.carrying import add_to_pack
from sixrooms.rogue.engine.changing import item_for
from sixrooms.rogue.engine.furnishing import furnish
from sixrooms.rogue.engine.rules import Options, Rules
from sixrooms.rogue.engine.stage import Terms, empty_stage
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import CRACKED_WALL, TRAP
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan, Pool, Room, Story

SPIKES = "spike trap"

_TERMS = Terms(live=True, hallways=True, in_view=False, has_terrain=True, charted=True)
_FROM_ABOVE = 25  # The percentage of unnamed monsters that come from an earlier region.
_WEAPON_PRICE, _BOON_PRICE = 35, 80
_RECRUITS = (0, 0, 4, 2, 3, 3, 2, 3, 2, 5, 5, 3)  # By level, beyond those that are written.
_STAND_INS = {Kind.FOOD: "healing", Kind.ARMOR: "warding"}


def new_delve(
    library: Library, own: Pool, rules: Rules[Delve], seed: int, options: Options
) -> Delve:
    options = options._replace(hero=options.hero or next(iter(HEROES)))
    hero_type, chance = HEROES[options.hero], Chance.seeded(seed)
    hero = Delver(Cell(0, 0), [], hero_type.hit_points, hero_type.hit_points)
    hero.weapon = Item(Kind.WEAPON, hero_type.weapon, handled=True)
    add_to_pack(hero, Item(SUPPLIES[hero_type.supply].kind, hero_type.supply, handled=True))
    game = Delve(
        rules=rules,
        seed=seed,
        chance=chance,
        options=options,
        hero=hero,
        stage=empty_stage(),
        levels_ahead=(),
        guests=own.monsters,
    )
    revive(library, game)
    if own.rooms:  # They are shared out among the regions in turn. Ours stay in their own.
        ours = {room for region in range(len(REGIONS)) for room in library.rooms_of(region)}
        rooms = {room._replace(line=0): room for room in reversed(own.rooms)}
        new = sorted((rooms[it] for it in rooms.keys() - ours), key=lambda room: room.line)
        for region in range(len(REGIONS)):
            _deal(library, game, region, new[region :: len(REGIONS)])
    return game


def revive(library: Library, game: Delve) -> None:
    _know_breeds(library, game, game.story)
    for foe in (*game.stage.monsters.values(), *game.followers):
        assert isinstance(foe, Foe)
        foe.breed = game.breeds[foe.kind]


def _know_breeds(library: Library, game: Delve, story: Story) -> None:
    game.breeds = breeds_of((*chain(*library.monsters), *game.guests, *story.monsters))


def _deal(library: Library, game: Delve, region: int, first: Sequence[Room] = ()) -> None:
    levels = deal(Chance.seeded(game.seed, 0, region), library.rooms_of(region), first, game.breeds)
    game.deck = game.deck | dict(enumerate(levels, region * LEVELS_IN_REGION + 1))


def enter_level(library: Library, game: Delve, depth: int) -> None:
    """The next level of the files, or below them the Delve's own of that depth."""
    chance = Chance.seeded(game.seed, depth)
    is_dealt = not game.levels_ahead
    if is_dealt:
        plan, terms = _dealt_plan(library, game, chance, min(depth, LAST_LEVEL)), _TERMS
    else:
        plan, game.levels_ahead = game.levels_ahead[0], game.levels_ahead[1:]
        plan = plan._replace(last=plan.last or (depth >= LAST_LEVEL and not game.levels_ahead))
        terms = _TERMS._replace(hallways=game.options.hallways)
    if plan.story:
        _know_breeds(library, game, plan.story)
    if plan.story and plan.story.gear is not None and not game.stage.ground:
        _outfit(game, plan.story.gear)
    game.depth = depth  # Which boons suit the hero depends on it.
    boons = _boons_on_offer(game, chance)
    terms = terms._replace(tone=REGIONS[region_of(depth)].tone)
    furnish(game, depth, plan, terms, partial(_add_thing, library, game, chance, boons))
    for foe in game.stage.monsters.values():
        foe.home = foe.cell
    for cell in game.stage.secret_doors:
        game.stage.set_ground(cell, CRACKED_WALL)
    for chamber in game.stage.chambers if is_dealt else ():
        carve(game.stage, chamber.walls)
    chart_room(game)


def add_thing(library: Library, game: Delve, thing: Thing) -> None:
    boons = _boons_on_offer(game, game.chance) if thing.kind in (Kind.BOON, Kind.WARE) else []
    _add_thing(library, game, game.chance, boons, thing)


def make_item(game: Delve, thing: Thing) -> Item:
    if thing.kind not in (Kind.BOON, Kind.WARE):
        return _item(game, game.chance, thing)
    name = thing.name if thing.name in (*BOONS, MENDING) else None
    return Item(
        Kind.BOON, name or [*_boons_on_offer(game, game.chance), MENDING][0], title=thing.text
    )


def _boons_on_offer(game: Delve, chance: Chance) -> list[str]:
    return chance.shuffled(
        name
        for name, boon in BOONS.items()
        if name not in game.hero.boons and (not boon.suits or boon.suits(game))
    )


def _dealt_plan(library: Library, game: Delve, chance: Chance, depth: int) -> Plan:
    if depth not in game.deck:
        _deal(library, game, region_of(depth))
    written, is_last = game.deck[depth], depth == LAST_LEVEL
    game.deck = {each: rooms for each, rooms in game.deck.items() if each > depth}
    drops = {name: breed.drops for name, breed in game.breeds.items() if breed.drops}
    way_on = Kind.AMULET if is_last else Kind.STAIRS
    plan = joined(chance, written, way_on, _RECRUITS[depth - 1], drops)
    return plan._replace(name=REGIONS[region_of(depth)].name, last=is_last)


def _add_thing(
    library: Library, game: Delve, chance: Chance, boons: list[str], thing: Thing
) -> None:
    stage, (kind, cell, name, title, _) = game.stage, thing
    if kind is Kind.MONSTER:
        game.new_foe(name or _any_monster(library, game, chance, cell), cell, title)
    elif kind is Kind.TRAP:  # Nothing is hidden that would have to be searched for.
        stage.traps[cell] = SPIKES
        stage.set_ground(cell, TRAP)
    elif kind is Kind.WARE:
        stage.put_item(cell, replace(_ware(game, chance, boons), title=title))
    elif kind is Kind.BOON:
        boon = (boons.pop() if boons else MENDING) if name == ANY_BOON else name or MENDING
        stage.put_item(cell, Item(kind, boon, title=title))
    else:
        stage.put_item(cell, _item(game, chance, thing))


def _any_monster(library: Library, game: Delve, chance: Chance, cell: Cell) -> str:
    region = region_of(game.depth)
    if region and chance.percent(_FROM_ABOVE):
        region = chance.below(region)
    ground = game.stage.ground_at(cell)
    natives = breeds_of((*chain(*library.monsters),))
    return chance.pick(
        [
            name
            for name, breed in ((it.name, natives[it.name]) for it in library.monsters[region])
            for _ in range(1 + bool(breed.bite))  # Marks need something to pin the hero down.
            if not breed.is_boss
            and breed.gait is not Gait.ROOTED  # Those need an author to place them.
            and (breed.gait is not Gait.SWIMS or ground.conducts)
            and (not breed.hides or ground.stops_sight)
        ]
    )


def _item(game: Delve, chance: Chance, thing: Thing) -> Item:
    kind, _, name, title, bonus = thing
    if kind is Kind.GOLD:
        return Item(kind, "gold", int(name) if name else chance.between(5, 12), title=title)
    if kind is Kind.WEAPON:
        keenness = int(region_of(game.depth) > 1) if bonus is None else bonus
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


def _ware(game: Delve, chance: Chance, boons: list[str]) -> Item:
    """Every shop has a healing flask, then a boon, then a weapon, and then whatever comes."""
    stocked = len(game.stage.cells_holding(lambda item: item.price > 0))
    if stocked == 1 and boons:
        return Item(Kind.BOON, boons.pop(), price=_BOON_PRICE)
    kind = Kind.WEAPON if stocked == 2 else chance.pick((Kind.POTION, Kind.SCROLL))
    item = _item(game, chance, Thing(kind, Cell(0, 0), None if stocked else "healing"))
    item.price = (
        _WEAPON_PRICE * (1 + item.damage_bonus)
        if kind is Kind.WEAPON
        else SUPPLIES[item.name].price
    )
    return item


def _outfit(game: Delve, gear: Iterable[Thing]) -> None:
    hero = game.hero
    hero.pack, hero.weapon = [], None
    for thing in gear:
        if thing.kind in (Kind.BOON, Kind.WARE):
            if thing.name in BOONS:
                hero.boons += (thing.name,)
                if on_take := BOONS[thing.name].on_take:
                    on_take(game)
            continue
        item = item_for(game, thing)
        item.handled = True
        if item.kind is Kind.GOLD:
            hero.gold += item.count
            continue
        add_to_pack(hero, item)
        if item.kind is Kind.WEAPON and not hero.weapon:
            hero.weapon = hero.pack.pop()
    game.events.clear()
