"""Starting a game, and starting each of its levels."""

from collections.abc import Sequence

from sixrooms.chance import Chance
from sixrooms.rogue.content.kinds import UNSEEN, Kind, Trap
from sixrooms.rogue.content.looks import deal_looks
from sixrooms.rogue.content.monsters import Trait
from sixrooms.rogue.engine import creation
from sixrooms.rogue.engine.game import Game, Options
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Hero, Item, Mood
from sixrooms.rogue.level.build import Level, build_level
from sixrooms.rogue.level.generator import Order, generate_rooms
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.room import Room, Thing

MAX_SEED = 2**63 - 1
_FOODLESS_LEVELS = 3
_NOWHERE = Level([], [], [], [], Cell(0, 0))


def new_game(seed: int, levels: Sequence[list[Room]], options: Options, depth: int = 1) -> Game:
    chance = Chance.seeded(seed)
    game = Game(
        seed=seed,
        chance=chance,
        options=options,
        hero=_new_hero(chance),
        stage=_empty_stage(_NOWHERE, options, from_file=False),
        levels_ahead=[*levels],
        looks=deal_looks(chance),
        known=[],
        picked_up={},
        extinct=[],
        events=[],
    )
    enter_level(game, depth)
    return game


def enter_level(game: Game, depth: int) -> None:
    hero = game.hero
    # On the way down, a level depends on the seed alone and not on how the game has gone.
    chance = Chance.seeded(game.seed, depth, game.turns if hero.has_amulet else 0)
    from_file = bool(game.levels_ahead)
    if from_file:
        rooms = game.levels_ahead.pop(0)
    else:
        food_first = game.levels_without_food >= _FOODLESS_LEVELS
        rooms = generate_rooms(chance, Order(depth, not hero.has_amulet, food_first))
    level = build_level(rooms, game.options.hallways or not from_file)
    game.stage = _empty_stage(level, game.options, from_file)
    game.depth, game.deepest = depth, max(depth, game.deepest)
    has_food = from_file or any(thing.kind is Kind.FOOD for thing in level.things)
    game.levels_without_food = 0 if has_food else game.levels_without_food + 1
    hero.cell = level.start
    for thing in level.things:
        _add_thing(game, chance, thing)
    look(game)


def _empty_stage(level: Level, options: Options, from_file: bool) -> Stage:
    return Stage(
        tiles=level.tiles,
        surface=level.tiles[:],
        remembered=[UNSEEN * len(row) for row in level.tiles],
        chambers=level.chambers,
        secret_doors=level.secret_doors,
        from_file=from_file,
        live=options.combat or not from_file,
        hallways=options.hallways or not from_file,
        items={},
        monsters={},
        traps={},
    )


def _add_thing(game: Game, chance: Chance, thing: Thing) -> None:
    kind, cell, name = thing
    if kind is Kind.MONSTER:
        _add_monster(game, chance, name or creation.monster_kind(chance, game.depth), cell)
    elif kind is Kind.TRAP:
        game.stage.traps[cell] = chance.pick(tuple(Trap))
    elif kind is not Kind.STAIRS:
        game.stage.put_item(cell, creation.new_item(chance, kind, name, game.depth))


def _add_monster(game: Game, chance: Chance, kind: str, cell: Cell) -> None:
    stage, monster = game.stage, creation.new_monster(chance, kind, cell)
    if stage.from_file and stage.live:
        monster.mood = Mood.ROAMING
    if not stage.from_file and monster.has(Trait.MIMICS):
        monster.disguise = creation.new_disguise(chance, game.depth)
    if kind not in game.extinct:
        stage.monsters[cell] = monster
        stage.repaint(cell)


def _new_hero(chance: Chance) -> Hero:
    mace = Item(Kind.WEAPON, "mace", bonus=1, damage_bonus=1)
    mail = Item(Kind.ARMOR, "ring mail", bonus=1)
    pack = [
        Item(Kind.WEAPON, "short bow", bonus=1),
        Item(Kind.WEAPON, "arrow", 25 + chance.below(15)),
        Item(Kind.FOOD, "ration"),
    ]
    hero = Hero(Cell(0, 0), conditions={}, rings=[], pack=pack, weapon=mace, armor=mail)
    for slot, item in enumerate(hero.belongings):
        item.slot, item.identified, item.handled = slot, True, True
    return hero
