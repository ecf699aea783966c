"""From actions to the keys that a player would press, and back through the game's own keyboard."""

from sixrooms.rogue.engine.actions import (
    Action,
    Choose,
    Drop,
    OwnMove,
    Strike,
    Take,
    TakeStairs,
    Throw,
    Use,
    Walk,
)
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import adjacent_monsters
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.level.geometry import DIRECTIONS, Direction
from sixrooms.rogue.planning.effort import Work
from sixrooms.rogue.screens.pack_menus import letter_of

STEP_KEYS = dict(zip(DIRECTIONS, "wads", strict=True))

_SLOTS_ON_A_PAGE = 48


def has_a_key(item: Item) -> bool:
    """On the pack's first page."""
    return item.slot < _SLOTS_ON_A_PAGE


def keys_for(game: Game, action: Action) -> str:
    match action:
        case Walk(direction):
            return STEP_KEYS[direction]
        case Strike(direction):
            return "f" + STEP_KEYS[direction] * (len(adjacent_monsters(game)) > 1)
        case OwnMove(direction):
            return "c" + STEP_KEYS[direction]
        case Use(item, target):
            return f"e{letter_of(item)}{STEP_KEYS[target] if isinstance(target, Direction) else ''}"
        case Throw(item, direction):
            return f"t{letter_of(item)}{STEP_KEYS[direction]}"
        case Drop(item):
            return f"i{letter_of(item)}d"
        case Choose(number):
            return str(number + 1)
        case Take():
            return "g"
    return ">" if isinstance(action, TakeStairs) else "."


def after_typing(game: Game, keys: str) -> Work[Game]:
    """As when they are piped in."""
    played = HeadlessGame.of(game.copy())
    for key in keys:
        played.type(key)
        yield
    return played.session.game
