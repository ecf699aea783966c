"""From actions to the keys that a player would press, and back through the game's own keyboard."""

from functools import cache

from sixrooms.rogue.controls import DEFAULT_BINDINGS, STEPS, Command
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
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.planning.effort import Work
from sixrooms.rogue.screens.menus.pack_menus import DROP_KEY, SLOT_KEYS, letter_of

_key = cache(DEFAULT_BINDINGS.label)  # Piped keys always have these.
_STEP_KEYS = {direction: _key(command) for command, direction in STEPS.items()}


def has_a_key(item: Item) -> bool:
    """On the pack's first page."""
    return item.slot < len(SLOT_KEYS)


def keys_for(game: Game, action: Action) -> str:
    match action:
        case Walk(direction):
            return _STEP_KEYS[direction]
        case Strike(direction):
            return _key(Command.FIGHT) + _STEP_KEYS[direction] * (len(adjacent_monsters(game)) > 1)
        case OwnMove(direction):
            return _key(Command.OWN_MOVE) + _STEP_KEYS[direction]
        case Use(item, target):
            aim = _STEP_KEYS[target] if isinstance(target, Direction) else ""
            return _key(Command.USE) + letter_of(item) + aim
        case Throw(item, direction):
            return _key(Command.THROW) + letter_of(item) + _STEP_KEYS[direction]
        case Drop(item):
            return _key(Command.PACK) + letter_of(item) + DROP_KEY
        case Choose(number):
            return str(number + 1)
        case Take():
            return _key(Command.TAKE)
    return _key(Command.DOWN if isinstance(action, TakeStairs) else Command.REST)


def after_typing(game: Game, keys: str) -> Work[Game]:
    """As when they are piped in."""
    played = HeadlessGame.of(game.copy())
    for key in keys:
        played.type(key)
        yield
    return played.session.game
