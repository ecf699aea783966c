"""Starting a game, and filling each level with what suits its depth."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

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
    region_of,
)
from sixrooms.rogue.delve.levels.carving import carve
from sixrooms.rogue.delve.levels.casting import Casting, is_open
from sixrooms.rogue.delve.levels.dealing import Library, deal
from sixrooms.rogue.delve.levels.joining import Order, Prize, joined
from sixrooms.rogue.delve.levels.stocking import MENDING_PRICE, boons_on_offer, item_of, ware
from sixrooms.rogue.delve.monsters.bestiary import breeds_of
from sixrooms.rogue.delve.ranks import Rank
from sixrooms.rogue.delve.senses import chart_room
from sixrooms.rogue.delve.state import Delve, Delver, Foe
from sixrooms.rogue.engine.carrying import add_to_pack
from sixrooms.rogue.engine.furnishing import furnish
from sixrooms.rogue.engine.rules import Options, Rules
from sixrooms.rogue.engine.stage import Terms, empty_stage
from sixrooms.rogue.engine.story.changing import item_for
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import CRACKED_WALL, TRAP
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan, Pool, Room, Story

SPIKES = "spike trap"

_TERMS = Terms(live=True, hallways=True, in_view=False, has_terrain=True, charted=True)
_CROWDS = (4, 6, 7, 7, 7, 7, 7, 7, 8, 8, 8, 8)  # In a fight, by level.
_CHAMPIONS = 5  # The percentage of fights that have one, for each level below the first.
_GOLD, _HEALING, _VIGOUR = (Kind.GOLD, "25"), (Kind.POTION, "healing"), (Kind.POTION, "vigour")
_BOON, _HOARD = (Kind.BOON, ANY_BOON), (Kind.GOLD, "45")
_PRIZES: tuple[tuple[Prize, Prize], ...] = (  # For the dares of each level of a region.
    ([(Kind.WEAPON, None), _GOLD], [(Kind.POTION, None), _GOLD]),
    ([_BOON, _BOON], [_HOARD]),
    ([_VIGOUR, _HEALING], [(Kind.SCROLL, None), _HOARD]),
)
_FRAILTY = 2


def new_delve(
    library: Library, own: Pool, rules: Rules[Delve], seed: int, options: Options
) -> Delve:
    options = options._replace(hero=options.hero or next(iter(HEROES)))
    hero_type, chance = HEROES[options.hero], Chance.seeded(seed)
    hit_points = hero_type.hit_points - _FRAILTY * (options.rank >= Rank.FRAILTY)
    hero = Delver(Cell(0, 0), [], hit_points, hit_points)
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
        if own.bands:
            new = [Casting(game.breeds, own.bands).cast(chance, room) for room in new]
        for region in range(len(REGIONS)):
            _deal(library, game, region, new[region :: len(REGIONS)])
    return game


def revive(library: Library, game: Delve) -> None:
    _know_breeds(library, game, game.story)
    game.usual_help = library.stories[region_of(game.depth)].monsters[0].name
    for foe in (*game.stage.monsters.values(), *game.followers):
        assert isinstance(foe, Foe)
        foe.breed = game.breeds[foe.kind]


def _know_breeds(library: Library, game: Delve, story: Story) -> None:
    game.breeds = breeds_of((*library.monsters, *game.guests, *story.monsters))


def _deal(library: Library, game: Delve, region: int, first: Sequence[Room] = ()) -> None:
    levels = deal(Chance.seeded(game.seed, 0, region), library.rooms_of(region), first, game.breeds)
    game.deck = game.deck | dict(enumerate(levels, region * LEVELS_IN_REGION + 1))


def enter_level(library: Library, game: Delve, depth: int) -> None:
    """The next level of the files, or below them the Delve's own of that depth."""
    chance = Chance.seeded(game.seed, depth)
    game.depth, game.is_dealt = depth, (is_dealt := not game.levels_ahead)
    game.dares, game.help, game.wisp = frozenset(), None, None
    game.usual_help = library.stories[region_of(depth)].monsters[0].name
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
    if not is_dealt:
        casting = _casting(library, game, plan.story or game.story)
        rooms = (
            casting.cast(chance, it) if any(map(is_open, it.things)) else it for it in plan.rooms
        )
        plan = plan._replace(rooms=tuple(rooms))
    boons = boons_on_offer(game, chance)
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
    boons = boons_on_offer(game, game.chance) if thing.kind in (Kind.BOON, Kind.WARE) else []
    _add_thing(library, game, game.chance, boons, thing)


def _dealt_plan(library: Library, game: Delve, chance: Chance, depth: int) -> Plan:
    if depth not in game.deck:
        _deal(library, game, region_of(depth))
    written, is_last, rank = game.deck[depth], depth == LAST_LEVEL, game.options.rank
    game.deck = {each: rooms for each, rooms in game.deck.items() if each > depth}
    order = Order(
        Kind.AMULET if is_last else Kind.STAIRS,
        _CROWDS[depth - 1],
        int(rank >= Rank.CROWDS),
        _CHAMPIONS * (depth - 1) * (2 if rank >= Rank.CHAMPIONS else 1),
        _PRIZES[(depth - 1) % LEVELS_IN_REGION],
        [_BOON] * 3 * (depth == 1),  # So that a build begins at once.
    )
    plan, game.dares = joined(chance, written, order, _casting(library, game, game.story))
    return plan._replace(name=REGIONS[region_of(depth)].name, last=is_last)


def _casting(library: Library, game: Delve, story: Story) -> Casting:
    """A file's own bands, if it has any, and else the region's."""
    own = () if game.is_dealt else story.bands
    return Casting(game.breeds, own or library.stories[region_of(game.depth)].bands)


def _add_thing(
    library: Library, game: Delve, chance: Chance, boons: list[str], thing: Thing
) -> None:
    stage, (kind, cell, name, title, _) = game.stage, thing
    if kind is Kind.MONSTER:
        if is_open(thing):  # An event brings it.
            casting = _casting(library, game, game.story)
            name = casting.one(chance, chance.pick(casting.bands), name, stage.ground_at(cell))
        game.new_foe(name or "", cell, title)
    elif kind is Kind.TRAP:  # Nothing is hidden that would have to be searched for.
        stage.traps[cell] = SPIKES
        stage.set_ground(cell, TRAP)
    elif kind is Kind.WARE:
        stage.put_item(cell, replace(ware(game, chance, boons), title=title))
    elif kind is Kind.BOON:
        boon = (boons.pop() if boons else MENDING) if name == ANY_BOON else name or MENDING
        price = MENDING_PRICE * (boon == MENDING and game.is_dealt)
        stage.put_item(cell, Item(kind, boon, title=title, price=price))
    else:
        stage.put_item(cell, item_of(game, chance, thing))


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
