"""Keeping track of monsters from turn to turn, out of sight too."""

from dataclasses import dataclass, field

from sixrooms.grid.cells import Cells, union
from sixrooms.rogue.bots.classic.combat import chase
from sixrooms.rogue.bots.classic.reading import lurker, phrases
from sixrooms.rogue.bots.classic.reading.chart import Chart
from sixrooms.rogue.bots.classic.reading.looking import Stance
from sixrooms.rogue.bots.classic.reading.screen import around, beside, steps_apart
from sixrooms.rogue.bots.classic.reading.view import View
from sixrooms.rogue.classic.monsters.bestiary import MONSTERS
from sixrooms.rogue.classic.monsters.traits import ROOTED, Trait

_FARTHEST_MATCH = 4
_TURNS_REMEMBERED = 50
_TURNS_AWAITED = 3  # For a chaser that should have come into sight.
_MOST_IDLE_TURNS = 20
_STALKER = "invisible stalker"
_BY_DANGER = tuple(MONSTERS)


@dataclass(eq=False)
class Monster:
    kind: str
    cell: Cells
    stance: Stance = Stance.DORMANT
    wounds: int = 0
    turns_unseen: int = 0
    turns_idle: int = 0  # Neither moving nor in reach, as when something bars its way.
    zapped_by: set[str] = field(default_factory=set)

    def has(self, trait: Trait) -> bool:
        return trait in MONSTERS[self.kind].traits

    @property
    def chases(self) -> bool:
        can_come = not self.has(ROOTED) and self.turns_idle < _MOST_IDLE_TURNS
        return self.stance is Stance.HOSTILE and can_come


class Tracker:
    def __init__(self) -> None:
        self._known: list[Monster] = []
        self.lurker: Monster | None = None  # An attacker that cannot be seen, at its likeliest.
        self.whereabouts: lurker.Whereabouts = {}

    @property
    def monsters(self) -> list[Monster]:
        return [*self._known, self.lurker] if self.lurker else self._known

    def note_move(self, toward: Cells, target: Monster | None, view: View, killed: bool) -> None:
        """Any step may turn out to be a blow, at something that was not known to be there."""
        blow = phrases.STRUCK.search(view.message)
        if blow and blow[1] == phrases.UNSEEN:
            target = self.lurker = self.lurker or _presumed(view)
            self.whereabouts = {toward: 1}
        else:
            self.whereabouts.pop(toward, None)
        if target is None:
            return
        target.stance = Stance.HOSTILE
        target.wounds += int(blow[2] or 0) if blow else 0
        if killed and target is self.lurker:
            self.lurker, self.whereabouts = None, {}
        elif killed:
            self._known.remove(target)

    def update(self, view: View, chart: Chart, stances: dict[Cells, Stance]) -> None:
        attackers = [kind or phrases.UNSEEN for kind in phrases.ATTACKER.findall(view.message)]
        woken = phrases.WOKEN.findall(view.message)
        missing, self._known = self._known, []
        # Those that have not moved go first, lest one be taken for another of its kind.
        still = union(monster.cell for monster in missing)
        for cell, kind in sorted(view.monsters.items(), key=lambda seen: not seen[0] & still):
            if monster := _nearest_of_kind(missing, kind, cell):
                missing.remove(monster)
            monster = monster or Monster(kind, cell)
            moved, in_reach = monster.cell != cell, cell & beside(view.hero)
            stirs = moved or kind in woken or (in_reach and kind in attackers)
            monster.stance = stances.get(cell, Stance.HOSTILE if stirs else monster.stance)
            is_idle = monster.stance is Stance.HOSTILE and not (moved or in_reach)
            monster.turns_idle = monster.turns_idle + 1 if is_idle else 0
            monster.cell, monster.turns_unseen = cell, 0
            self._known.append(monster)
        self._follow_unseen(missing, view, chart)
        self._follow_lurker(phrases.UNSEEN in attackers, view, chart)

    def _follow_unseen(self, missing: list[Monster], view: View, chart: Chart) -> None:
        chasers = [monster for monster in missing if monster.chases]
        places = chase.advance(tuple(each.cell for each in chasers), view.hero, chart.open)
        in_view = around(view.hero) | union(view.monsters)
        for monster, cell in zip(chasers, places, strict=True):
            if not cell & in_view or monster.turns_unseen > _TURNS_AWAITED:
                monster.cell = cell  # Otherwise it was held up.
            monster.turns_unseen += 1
        self._known += [
            monster
            for monster in missing
            if not monster.cell & in_view and monster.turns_unseen < _TURNS_REMEMBERED
        ]

    def _follow_lurker(self, attacked: bool, view: View, chart: Chart) -> None:
        if not (attacked or self.lurker):
            return
        monster = self.lurker or _presumed(view)
        room = (chart.open | chart.unknown) & ~view.hero & ~union(view.monsters)
        self.whereabouts = lurker.after_turn(self.whereabouts, view.hero, room, attacked)
        monster.turns_unseen = 0 if attacked else monster.turns_unseen + 1
        if self.whereabouts and monster.turns_unseen < _TURNS_REMEMBERED:
            monster.cell = max(self.whereabouts, key=self.whereabouts.__getitem__)
            self.lurker = monster
        else:
            self.lurker, self.whereabouts = None, {}


def _presumed(view: View) -> Monster:
    """A blind hero can only go by the depth."""
    typical = _BY_DANGER[min(view.status.depth, _BY_DANGER.index(_STALKER))]
    return Monster(typical if view.status.suffers(phrases.BLIND) else _STALKER, 0, Stance.HOSTILE)


def _nearest_of_kind(monsters: list[Monster], kind: str, cell: Cells) -> Monster | None:
    alike = [
        monster
        for monster in monsters
        if monster.kind == kind and steps_apart(monster.cell, cell) <= _FARTHEST_MATCH
    ]
    return min(alike, key=lambda monster: steps_apart(monster.cell, cell), default=None)
