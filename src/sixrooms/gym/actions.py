"""Every command as a number, and which of them would do something.

The numbers are promised. After the commands that need no item come seven for each row of the pack.
"""

from collections.abc import Sequence
from enum import IntEnum

from sixrooms.rogue.delve.able import ways_of_own_move, ways_to_strike
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.actions import (
    Action,
    Drop,
    OwnMove,
    Rest,
    Strike,
    Take,
    TakeStairs,
    Throw,
    Use,
    Walk,
)
from sixrooms.rogue.engine.events import Question
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.terrain.locks import keys_missing
from sixrooms.rogue.engine.things import Item, Monster
from sixrooms.rogue.level.faces import BOULDER, FACES, GAS
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.level.ground import (
    GATE,
    GROUND,
    LOCKED_DOOR,
    ROCK,
    SIDE_WALL,
    SIGN,
    STAIRS,
    WALL,
)
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.by_name import is_rogue

COMPASS = Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST
PLAIN: tuple[Action, ...] = (
    *map(Walk, COMPASS),
    TakeStairs(),
    TakeStairs(up=True),
    Rest(),
    Take(),
    *map(Strike, COMPASS),
    *map(OwnMove, COMPASS),
)
_DOWN, _UP, _REST, _TAKE, _STRIKE, _OWN_MOVE = 4, 5, 6, 7, 8, 12


class Verb(IntEnum):
    USE = 0
    DROP = 1
    ANSWER = 2
    AIM = 3  # And the next three, round the compass.


PACK_ROWS = 48
_VERBS = Verb.AIM + len(COMPASS)
FIRST_FIVE = 5
ALL = len(PLAIN) + PACK_ROWS * _VERBS

_SOLID = frozenset(ground.code for ground in (ROCK, WALL, SIDE_WALL))
_LOCKS = GATE.code, LOCKED_DOOR.code
_OPEN = frozenset(FACES) - {
    BOULDER.code,
    GAS.code,  # It may hang over a gap.
    *(code for code, ground in GROUND.items() if not ground.underfoot),
}


def pack_rows(game: Game) -> dict[int, Item]:
    """A thing keeps its row. One that finds no row left borrows the first to come free."""
    items = sorted(game.hero.belongings, key=lambda item: item.slot)
    rows = {item.slot: item for item in items if item.slot < PACK_ROWS}
    if len(rows) == len(items):
        return rows
    free = (row for row in range(PACK_ROWS) if row not in rows)
    return rows | {row: item for item, row in zip(items[len(rows) :], free, strict=False)}


def stock_of(game: Game) -> object:
    """While this stays equal, so do the pack's rows, names and actions."""
    things = [(item, item.name, item.count) for item in game.hero.belongings]
    return things, game.hero.weapon, len(game.hero.pack), game.known if is_rogue(game) else ()


def item_actions(game: Game, rows: dict[int, Item]) -> dict[int, Action]:
    """What the pack's menus would offer, by number."""
    actions: dict[int, Action] = {}
    for row, item in rows.items():
        first, handling = _number(row, Verb.USE), game.rules.lore.handling(game, item)
        if handling.verb and not handling.aimed:
            actions[first] = Use(item)
        is_fixed = item is game.hero.weapon and not handling.verb  # It can only be swapped.
        if item.kind not in (Kind.KEY, Kind.AMULET) and not is_fixed:
            actions[first + Verb.DROP] = Drop(item)
        if handling.aimed or handling.throwable:
            for number, way in enumerate(COMPASS, first + Verb.AIM):
                actions[number] = Use(item, way) if handling.aimed else Throw(item, way)
    return actions


def answers(rows: dict[int, Item], asking: Item, question: Question) -> dict[int, Action]:
    """To the question that this item has just put."""
    _, items, words = question
    choices: dict[int, Item | str] = {row: item for row, item in rows.items() if item in items}
    choices |= {ord(letter) - ord("A"): word for letter, word in words}
    return {_number(row, Verb.ANSWER): Use(asking, it) for row, it in choices.items()}


def mark_steps(mask: bytearray, game: Game) -> None:
    """The first five. The map settles most, and what it leaves in doubt is tried out."""
    stage, (row, col) = game.stage, game.hero.cell
    known = stage.remembered
    north = known[row - 1][col] if row else ROCK.code
    east = known[row][col + 1 : col + 2] or ROCK.code
    south = known[row + 1][col] if row + 1 < len(known) else ROCK.code
    west = known[row][col - 1] if col else ROCK.code
    mask[0] = north in _OPEN or _gives_way(game, 0, north)
    mask[1] = east in _OPEN or _gives_way(game, 1, east)
    mask[2] = south in _OPEN or _gives_way(game, 2, south)
    mask[3] = west in _OPEN or _gives_way(game, 3, west)
    mask[_DOWN] = stage.ground[row][col] == STAIRS.code and not stage.fight


def mark_monsters(mask: bytearray, game: Game, monsters: Sequence[Monster]) -> None:
    """A monster beside the hero can be struck; on a calm level it blocks a step."""
    here, has_strikes = game.hero.cell, len(mask) > FIRST_FIVE
    for monster in monsters:
        if here.steps_to(monster.cell) == 1:
            way = COMPASS.index(here.direction_to(monster.cell))
            is_frozen = game.stage.is_sealed_off(monster.cell)
            mask[way] = (game.is_live_here and not is_frozen) or _takes_a_turn(game, PLAIN[way])
            if has_strikes and not is_frozen:
                mask[_STRIKE + way] = True
    if has_strikes and isinstance(game, Delve):  # A long weapon reaches further.
        for direction in ways_to_strike(game):
            mask[_STRIKE + COMPASS.index(direction)] = True


def mark_other_commands(mask: bytearray, game: Game) -> None:
    mask[_UP] = mask[_DOWN] and game.hero.has_amulet
    mask[_REST] = True
    if isinstance(game, Delve):
        mask[_TAKE] = game.hero.cell in game.stage.items and _takes_a_turn(game, PLAIN[_TAKE])
        for direction in ways_of_own_move(game):
            mask[_OWN_MOVE + COMPASS.index(direction)] = True


def _number(row: int, verb: Verb) -> int:
    return len(PLAIN) + row * _VERBS + verb


def _gives_way(game: Game, way: int, code: str) -> bool:
    """Reading a sign takes no turn, but is worth a step."""
    if code in _SOLID:
        return False
    if code in _LOCKS:
        name = game.stage.labels.get(game.hero.cell.step(COMPASS[way]))
        if name is not None and not game.stage.terms.live:
            return not keys_missing(game, name)
    return code == SIGN.code or _takes_a_turn(game, PLAIN[way])


def _takes_a_turn(game: Game, action: Action) -> bool:
    return game.rules.perform(game.copy(), action)
