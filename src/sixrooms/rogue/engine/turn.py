"""One turn: the hero acts, and then the world does."""

from sixrooms.rogue.content.kinds import Kind
from sixrooms.rogue.engine import (
    body,
    combat,
    equipment,
    monsters,
    pack,
    potions,
    rings,
    scrolls,
    traps,
    walking,
    wands,
)
from sixrooms.rogue.engine.actions import Action, Drop, Rest, Strike, TakeStairs, Throw, Use, Walk
from sixrooms.rogue.engine.events import Event, What
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import look
from sixrooms.rogue.engine.things import Condition, Item
from sixrooms.rogue.level.geometry import DIRECTIONS, Direction


def act(game: Game, action: Action) -> list[Event]:
    if not game.outcome and _perform(game, action):
        _pass_turn(game)
        while Condition.HELPLESS in game.hero.conditions and not game.outcome:
            _pass_turn(game)
    events, game.events = game.events, []
    return events


def _perform(game: Game, action: Action) -> bool:
    """Whether the action took a turn."""
    match action:
        case Walk():
            return walking.walk(game, action.direction)  # It looks about by itself.
        case Strike(direction):
            way = _aim(game, direction)
            if monster := game.stage.monsters.get(game.hero.cell.step(way)):
                combat.strike(game, monster)
            took_turn = monster is not None or way is not direction
        case Rest():
            traps.search(game)
            took_turn = True
        case TakeStairs(up):
            took_turn = walking.take_stairs(game, up)
        case Use(item, target):
            took_turn = _use(game, item, target)
        case Throw(item, direction):
            way = _aim(game, direction)
            took_turn = combat.throw(game, item, way) or way is not direction
        case Drop(item):
            took_turn = equipment.drop(game, item)
    look(game)
    return took_turn


def _aim(game: Game, direction: Direction) -> Direction:
    way = game.chance.pick(DIRECTIONS) if body.staggers(game) else direction
    if way is not direction:
        game.tell(What.AIM_STRAYED)
    return way


def _use(game: Game, item: Item, target: Direction | Item | str | None) -> bool:
    match item.kind:
        case Kind.FOOD:
            pack.take_one(game.hero, item)
            body.eat(game)
        case Kind.POTION:
            potions.drink(game, item)
        case Kind.SCROLL:
            return scrolls.read(game, item, target)
        case Kind.WAND:
            way = _aim(game, target) if isinstance(target, Direction) else Direction.NORTH
            wands.zap(game, item, way)
        case Kind.AMULET:
            game.tell(What.KEPT_AMULET)
            return False
        case _:
            return equipment.toggle(game, item)
    return True


def _pass_turn(game: Game) -> None:
    hero = game.hero
    hero.moved_in_haste = Condition.HASTED in hero.conditions and not hero.moved_in_haste
    if not hero.moved_in_haste:
        game.turns += 1
        for part in (monsters.take_turns, body.live_a_turn, rings.work):
            if not game.outcome:
                part(game)
    if game.events:  # Whatever changes the view is told.
        look(game)
