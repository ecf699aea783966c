"""What the bot carries in its head from one move to the next."""

from sixrooms.rogue.bots.classic.moves import REST, Move
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.chart import Chart
from sixrooms.rogue.bots.classic.reading.looking import read_stances
from sixrooms.rogue.bots.classic.reading.pack import Pack, read_pack
from sixrooms.rogue.bots.classic.reading.tracker import Tracker
from sixrooms.rogue.bots.classic.reading.view import Dialogue, View
from sixrooms.rogue.bots.classic.situation import Situation


class Memory:
    def __init__(self, view: View, pack: Pack) -> None:
        self._view = view._replace(monsters={})  # So that those in sight count as newcomers.
        self._pack = pack
        self._chart, self._tracker = Chart(), Tracker()
        self._cursed: set[str] = set()  # The letters of things that would not come off.

    def update(self, move: Move, view: View) -> Dialogue[Situation]:
        """Takes in what came of a move, looking into the pack and at monsters if need be."""
        before, self._view = self._view, view
        if arrived := view.status.depth != before.status.depth:
            self._chart, self._tracker = Chart(), Tracker()
        else:
            killed = view.status.experience > before.status.experience
            self._tracker.note_move(move.toward, move.target, view, killed)
            self._note(move)
        if move.thing or phrases.PACK_CHANGED.search(view.message):
            self._pack = (yield from read_pack()).recalling(self._pack, self._cursed)
        newcomers = sorted(view.monsters.values()) != sorted(before.monsters.values())
        # A dragon may be going for its gold, and not for the hero.
        in_doubt = newcomers or arrived or move.thing or "dragon" in view.monsters.values()
        stances = (yield from read_stances(view)) if view.monsters and in_doubt else {}
        self._chart.update(view, move.toward)
        self._tracker.update(view, self._chart, stances)
        return Situation(view, self._chart, self._tracker, self._pack)

    def _note(self, move: Move) -> None:
        if move is REST:
            self._chart.rests[self._view.hero] += 1
        if not (thing := move.thing):
            return
        if move.target:
            move.target.zapped_by.add(thing.name)
        elif thing.name == "scare monster":
            self._chart.ward = self._view.hero
        elif thing.name == "remove curse":
            self._cursed.clear()
        elif phrases.STUCK_ON in self._view.message:
            stuck = thing if thing.in_use else self._pack.in_use(thing.kind) or thing
            self._cursed.add(stuck.letter)
