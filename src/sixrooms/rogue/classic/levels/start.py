"""Starting a game, and starting each of its levels."""

from collections.abc import Iterable
from functools import partial

from sixrooms.chance import Chance
from sixrooms.rogue.classic.catalogue import TRAPS
from sixrooms.rogue.classic.hero.pack import stow
from sixrooms.rogue.classic.levels import creation
from sixrooms.rogue.classic.levels.generator import LevelRequest, generate_rooms
from sixrooms.rogue.classic.levels.looks import deal_looks
from sixrooms.rogue.classic.monsters.bestiary import types_with
from sixrooms.rogue.classic.monsters.traits import MIMICS
from sixrooms.rogue.classic.state import Adventurer, Beast, Rogue
from sixrooms.rogue.engine.furnishing import furnish
from sixrooms.rogue.engine.rules import Options, Rules
from sixrooms.rogue.engine.stage import Terms, empty_stage
from sixrooms.rogue.engine.story.changing import item_for
from sixrooms.rogue.engine.things import Item, Mood
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan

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
        stage=empty_stage(),
        levels_ahead=(),
        looks=deal_looks(chance),
    )


def enter_level(game: Rogue, depth: int) -> None:
    """The next level of the files, or below them one of the dungeon."""
    hero = game.hero
    # On the way down, a level depends on the seed alone and not on how the game has gone.
    chance = Chance.seeded(game.seed, depth, game.turns if hero.has_amulet else 0)
    if game.levels_ahead:
        plan, game.levels_ahead, has_food = game.levels_ahead[0], game.levels_ahead[1:], True
        terms = Terms(live=game.options.combat, hallways=game.options.hallways)
    else:
        food_first = game.levels_without_food >= _FOODLESS_LEVELS
        rooms = generate_rooms(chance, LevelRequest(depth, not hero.has_amulet, food_first))
        plan, terms = Plan(tuple(rooms)), _DUNGEON
        has_food = any(thing.kind is Kind.FOOD for room in rooms for thing in room.things)
    if plan.story and plan.story.gear is not None and not game.stage.ground:
        _outfit(game, plan.story.gear)
    game.levels_without_food = 0 if has_food else game.levels_without_food + 1
    game.turns_since_wanderer = 0
    furnish(game, depth, plan, terms, partial(_add_thing, game, chance))


def revive(game: Rogue) -> None:
    types = types_with(game.story.monsters)
    for monster in (*game.stage.monsters.values(), *game.followers):
        assert isinstance(monster, Beast)
        monster.type = types[monster.kind]


def add_thing(game: Rogue, thing: Thing) -> None:
    _add_thing(game, game.chance, thing)


def make_item(game: Rogue, thing: Thing) -> Item:
    """As gear is, it is known for what it is."""
    is_plain = thing.bonus is None and thing.kind in (Kind.WEAPON, Kind.ARMOR)
    item = _item(game, game.chance, thing._replace(bonus=0) if is_plain else thing)
    item.identified = True
    if not game.knows(item):
        game.known += ((item.kind, item.name),)
    return item


def _add_thing(game: Rogue, chance: Chance, thing: Thing) -> None:
    kind, cell, name, title, _ = thing
    if kind is Kind.MONSTER:
        _add_monster(game, chance, name or creation.monster_kind(chance, game.depth), cell, title)
    elif kind is Kind.TRAP:
        game.stage.traps[cell] = name or chance.pick(tuple(TRAPS))
    else:
        game.stage.put_item(cell, _item(game, chance, thing))


def _item(game: Rogue, chance: Chance, thing: Thing) -> Item:
    item = creation.new_item(chance, thing.kind, thing.name, game.depth)
    item.title = thing.text
    if thing.bonus is not None:
        item.bonus, item.cursed, item.identified = thing.bonus, thing.bonus < 0, True
        item.damage_bonus = thing.bonus * (thing.kind is Kind.WEAPON)
    return item


def _outfit(game: Rogue, gear: Iterable[Thing]) -> None:
    """The first weapon is in hand and the first armor worn, and all of it is known."""
    hero = game.hero
    hero.pack, hero.weapon, hero.armor = [], None, None
    for thing in gear:
        item = item_for(game, thing)
        item.handled = True
        if item.kind is Kind.GOLD:
            hero.gold += item.count
        else:
            stow(hero, item)
    hero.weapon, hero.armor = (
        next((item for item in hero.pack if item.kind is kind), None)
        for kind in (Kind.WEAPON, Kind.ARMOR)
    )
    hero.pack = [item for item in hero.pack if item not in hero.equipment]


def _add_monster(game: Rogue, chance: Chance, kind: str, cell: Cell, title: str) -> None:
    stage, monster = game.stage, creation.new_monster(chance, kind, cell, game.story.monsters)
    monster.title = title
    is_sealed_in = stage.chambers[stage.room_at(cell) or 0].sealed
    if stage.terms.in_view and stage.terms.live and not is_sealed_in:
        monster.mood = Mood.ROAMING
    if not stage.terms.in_view and monster.has(MIMICS):
        monster.disguise = creation.new_disguise(chance, game.depth)
    if is_sealed_in or kind not in game.extinct:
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
