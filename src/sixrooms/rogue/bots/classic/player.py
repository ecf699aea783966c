"""The bot's turn: look, choose a move, and type it."""

from typing import NoReturn

from sixrooms.rogue.bots.classic.combat import fighting
from sixrooms.rogue.bots.classic.living import gear, rings, roaming, upkeep
from sixrooms.rogue.bots.classic.moves import REST, Move
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.memory import Memory
from sixrooms.rogue.bots.classic.reading.pack import listed_things, read_pack
from sixrooms.rogue.bots.classic.reading.screen import sides
from sixrooms.rogue.bots.classic.reading.view import Dialogue, Screen, View, read_view
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS

# The first of these that has a move to offer is followed.
_PRIORITIES = (
    upkeep.eat,
    fighting.fight,
    gear.equip,
    rings.change,
    upkeep.drink,
    upkeep.read,
    roaming.rest,
    roaming.hunt,
    upkeep.try_the_unknown,
    roaming.explore,
    roaming.leave,
)
_DIRECTION_KEYS = "wads"  # In the order of `Grid.sides`.
_MOST_FEARED = ("umber hulk", "xorn", "invisible stalker", "troll", "wraith", "vampire")


def play(screen: Screen) -> Dialogue[NoReturn]:
    """Yields keys for as long as it is sent the text of the 80×24 screens that they bring up."""
    view = yield from read_view(screen)
    memory = Memory(view, (yield from read_pack()))
    move = REST
    while True:
        now = yield from memory.update(move, view)
        offers = (priority(now) for priority in _PRIORITIES)
        move = next(filter(None, offers), None) or roaming.clear_the_way(now)
        view = yield from read_view((yield from _type(move, view)))


def _type(move: Move, view: View) -> Dialogue[Screen]:
    """Makes the move, and answers what the game asks about it."""
    direction = _DIRECTION_KEYS[sides(view.hero).index(move.toward)] if move.toward else ""
    screen = yield move.keys or direction
    if phrases.WHICH_WAY.search(screen[0]):
        return (yield direction)
    if not move.thing or any(map(phrases.STATUS.match, screen)):
        return screen
    return (yield from _answer_scroll(screen))


def _answer_scroll(menu: Screen) -> Dialogue[Screen]:
    """Identify lists things, and genocide lists monsters."""
    entries = filter(None, map(phrases.ENTRY.match, menu))
    if not any(entry[2] in MONSTERS for entry in entries):
        return (yield upkeep.best_to_identify(listed_things(menu)).letter)
    for kind in _MOST_FEARED:  # The letter of a kind that is gone already does nothing.
        if (screen := (yield MONSTERS[kind].letter)) != menu:
            break
    return screen
