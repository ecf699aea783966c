"""Starting a game, and starting each of its levels."""

from collections.abc import Sequence

from sixrooms.chance import Chance
from sixrooms.rogue.classic.catalogue import TRAPS
from sixrooms.rogue.classic.levels import creation
from sixrooms.rogue.classic.levels.generator import Order, generate_rooms
from sixrooms.rogue.classic.levels.looks import deal_looks
from sixrooms.rogue.classic.monsters.traits import MIMICS
from sixrooms.rogue.classic.state import Adventurer, Rogue
from sixrooms.rogue.engine.game import Options
from sixrooms.rogue.engine.rules import Rules
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.stage import Terms, empty_stage, nowhere
from sixrooms.rogue.engine.things import Item, Mood
from sixrooms.rogue.level.build import build_level
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Room, Thing

_FOODLESS_LEVELS = 3
_DUNGEON = Terms(live=True, hallways=True, in_view=False, wanderers=True)


def new_rogue(rules: Rules[Rogue], seed: int, options: Options) -> Rogue:
    chance = Chance.seeded(seed)
    return Rogue(
        rules=rules,
        seed=seed,
        chance=chance,
        options=options,
        hero=_new_hero(chance),
        stage=nowhere(),
        levels_ahead=(),
        looks=deal_looks(chance),
    )


def enter_level(game: Rogue, depth: int) -> None:
    """The next level of the files, or below them one of the dungeon."""
    hero = game.hero
    # On the way down, a level depends on the seed alone and not on how the game has gone.
    chance = Chance.seeded(game.seed, depth, game.turns if hero.has_amulet else 0)
    if game.levels_ahead:
        rooms: Sequence[Room] = game.levels_ahead[0].rooms
        terms = Terms(live=game.options.combat, hallways=game.options.hallways)
        game.levels_ahead, has_food = game.levels_ahead[1:], True
    else:
        food_first = game.levels_without_food >= _FOODLESS_LEVELS
        rooms, terms = (
            generate_rooms(chance, Order(depth, not hero.has_amulet, food_first)),
            _DUNGEON,
        )
        has_food = any(thing.kind is Kind.FOOD for room in rooms for thing in room.things)
    level = build_level(rooms, terms.hallways)
    game.stage, game.turns_since_wanderer = empty_stage(level, terms), 0
    game.depth, game.deepest = depth, max(depth, game.deepest)
    game.levels_without_food = 0 if has_food else game.levels_without_food + 1
    hero.cell = level.start
    for thing in level.things:
        _add_thing(game, chance, thing)
    look(game)


def _add_thing(game: Rogue, chance: Chance, thing: Thing) -> None:
    kind, cell, name = thing
    if kind is Kind.MONSTER:
        _add_monster(game, chance, name or creation.monster_kind(chance, game.depth), cell)
    elif kind is Kind.TRAP:
        game.stage.traps[cell] = chance.pick(tuple(TRAPS))
    elif kind is not Kind.STAIRS:
        game.stage.put_item(cell, creation.new_item(chance, kind, name, game.depth))


def _add_monster(game: Rogue, chance: Chance, kind: str, cell: Cell) -> None:
    stage, monster = game.stage, creation.new_monster(chance, kind, cell)
    if stage.terms.in_view and stage.terms.live:
        monster.mood = Mood.ROAMING
    if not stage.terms.in_view and monster.has(MIMICS):
        monster.disguise = creation.new_disguise(chance, game.depth)
    if kind not in game.extinct:
        stage.monsters[cell] = monster
        stage.repaint(cell)


def _new_hero(chance: Chance) -> Adventurer:
    mace = Item(Kind.WEAPON, "mace", bonus=1, damage_bonus=1)
    mail = Item(Kind.ARMOR, "ring mail", bonus=1)
    pack = [
        Item(Kind.WEAPON, "short bow", bonus=1),
        Item(Kind.WEAPON, "arrow", 25 + chance.below(15)),
        Item(Kind.FOOD, "ration"),
    ]
    hero = Adventurer(Cell(0, 0), pack, hit_points=12, max_hit_points=12, weapon=mace, armor=mail)
    for slot, item in enumerate(hero.belongings):
        item.slot, item.identified, item.handled = slot, True, True
    return hero
