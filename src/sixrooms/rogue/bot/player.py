"""The bot's turn: look, choose a move, and type it."""

from typing import NoReturn

from sixrooms.rogue.bot import cells, fighting, gear, phrases, roaming, upkeep
from sixrooms.rogue.bot.chart import Chart
from sixrooms.rogue.bot.pack import Pack, listed_things, read_pack
from sixrooms.rogue.bot.situation import REST, Move, Situation
from sixrooms.rogue.bot.tracker import Tracker
from sixrooms.rogue.bot.view import Dialogue, Screen, View, read_view
from sixrooms.rogue.content.monsters import MONSTERS

# The first of these that has a move to offer is followed.
_PRIORITIES = (
    upkeep.eat,
    fighting.fight,
    gear.equip,
    upkeep.use_known_magic,
    roaming.rest,
    roaming.hunt,
    upkeep.try_unknown_magic,
    roaming.explore,
    roaming.leave,
)
_DIRECTION_KEYS = "wads"  # In the order of `cells.sides`.
_MOST_FEARED = ("umber hulk", "xorn", "invisible stalker", "troll", "wraith", "vampire")


def play(screen: Screen) -> Dialogue[NoReturn]:
    """Yields keys for as long as it is sent the text of the 80×24 screens that they bring up."""
    view = yield from read_view(screen)
    memory = _Memory(view, (yield from read_pack()))
    while True:
        now = memory.situation()
        offers = (priority(now) for priority in _PRIORITIES)
        move = next(filter(None, offers), None) or roaming.clear_the_way(now)
        view = yield from read_view((yield from _type(move, view)))
        memory.update(move, view)
        if move.thing or phrases.PACK_CHANGED.search(view.message):
            memory.pack = yield from read_pack()


class _Memory:
    def __init__(self, view: View, pack: Pack) -> None:
        self.pack = pack
        self._view = view
        self._best_strength = view.status.strength
        self._chart, self._tracker = Chart(), Tracker()
        self.update(REST, view)

    def situation(self) -> Situation:
        return Situation(self._view, self._chart, self._tracker, self.pack, self._best_strength)

    def update(self, move: Move, view: View) -> None:
        before, self._view = self._view.status, view
        self._best_strength = max(self._best_strength, view.status.strength)
        if view.status.depth != before.depth:
            self._chart, self._tracker = Chart(), Tracker()
        else:
            self._note(move, killed=view.status.experience > before.experience)
        known_before = self._chart.known
        self._chart.update(view, move.toward)
        self._tracker.update(view, self._chart, known_before)

    def _note(self, move: Move, killed: bool) -> None:
        hero = self._view.hero
        if move is REST:
            self._chart.searches[hero] += 1
        elif move.target:
            self._tracker.note_attack(move.target, self._view.message, killed)
            if move.thing:
                move.target.zapped_by.add(move.thing.name)
        elif move.thing and move.thing.name == "scare monster":
            self._chart.ward = hero


def _type(move: Move, view: View) -> Dialogue[Screen]:
    """Makes the move, and answers what the game asks about it."""
    direction = _DIRECTION_KEYS[cells.sides(view.hero).index(move.toward)] if move.toward else ""
    screen = yield move.keys or direction
    if phrases.WHICH_WAY.search(screen[0]):
        return (yield direction)
    if not move.thing or any(map(phrases.STATUS.match, screen)):
        return screen
    if phrases.GENOCIDE not in screen[0]:
        return (yield upkeep.best_to_identify(listed_things(screen)).letter)
    for kind in _MOST_FEARED:  # The letter of a kind that is gone already does nothing.
        answered = yield MONSTERS[kind].letter
        if answered != screen:
            break
    return answered
