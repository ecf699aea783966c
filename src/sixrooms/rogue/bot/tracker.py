"""Keeping track of monsters from turn to turn, out of sight too."""

from dataclasses import dataclass, field

from sixrooms.rogue.bot import cells, chase, phrases
from sixrooms.rogue.bot.cells import Cells, around, beside, steps_apart
from sixrooms.rogue.bot.chart import Chart
from sixrooms.rogue.bot.view import View
from sixrooms.rogue.content.monsters import MONSTERS, Trait

_FARTHEST_MATCH = 4
_TURNS_REMEMBERED = 25
_TURNS_SUSPECTED = 5
_STALKER = "invisible stalker"
_BY_DANGER = tuple(MONSTERS)


@dataclass(eq=False)
class Monster:
    kind: str
    cell: Cells
    awake: bool
    wounds: int = 0
    turns_unseen: int = 0
    zapped_by: set[str] = field(default_factory=set)

    def has(self, trait: Trait) -> bool:
        return trait in MONSTERS[self.kind].traits

    @property
    def chases(self) -> bool:
        return self.awake and not self.has(Trait.ROOTED)


class Tracker:
    def __init__(self) -> None:
        self._known: list[Monster] = []
        self.lurker: Monster | None = None  # An attacker that cannot be seen, at its likeliest.
        self._lairs: Cells = 0  # Every cell where the lurker may be.

    @property
    def monsters(self) -> list[Monster]:
        return [*self._known, self.lurker] if self.lurker else self._known

    def note_attack(self, target: Monster, message: str, killed: bool) -> None:
        blow = phrases.STRUCK.search(message)
        target.awake = True
        target.wounds += int(blow[1] or 0) if blow else 0
        if target is self.lurker:
            self._lairs = target.cell if blow else self._lairs & ~target.cell
            self.lurker = None if killed else target
        elif killed:
            self._known.remove(target)

    def update(self, view: View, chart: Chart, known_before: Cells) -> None:
        attackers = [kind or phrases.UNSEEN for kind in phrases.ATTACKER.findall(view.message)]
        roused = attackers + phrases.WOKEN.findall(view.message)
        missing, self._known = self._known, []
        # Those that have not moved go first, lest one be taken for another of its kind.
        still = cells.union(monster.cell for monster in missing)
        for cell, kind in sorted(view.monsters.items(), key=lambda seen: not seen[0] & still):
            if monster := _nearest_of_kind(missing, kind, cell):
                missing.remove(monster)
                blocked = monster.awake and bool(beside(cell) & cells.union(view.monsters))
                monster.awake = monster.cell != cell or blocked
                monster.cell, monster.turns_unseen = cell, 0
            else:  # A sleeper would have been there when the cell was first seen.
                monster = Monster(kind, cell, awake=bool(cell & known_before))
                monster.awake |= bool(view.hero & chart.passages and cell & beside(view.hero))
            monster.awake |= kind in roused
            self._known.append(monster)
        self._follow_unseen(missing, view, chart)
        self._follow_lurker(phrases.UNSEEN in attackers, view, chart)

    def _follow_unseen(self, missing: list[Monster], view: View, chart: Chart) -> None:
        chasers = [monster for monster in missing if monster.chases]
        places = chase.advance(tuple(each.cell for each in chasers), view.hero, chart.open)
        in_view = around(view.hero) | cells.union(view.monsters)
        for monster, cell in zip(chasers, places, strict=True):
            if not cell & in_view or cell & beside(view.hero):
                monster.cell = cell
            monster.turns_unseen += 1
        self._known += [
            monster
            for monster in missing
            if not monster.cell & in_view and monster.turns_unseen < _TURNS_REMEMBERED
        ]

    def _follow_lurker(self, attacked: bool, view: View, chart: Chart) -> None:
        blind, reach = view.status.suffers(phrases.BLIND), beside(view.hero)
        room = (chart.open | chart.unknown) & ~view.hero & ~cells.union(view.monsters)
        if attacked:
            kind = _BY_DANGER[min(view.status.depth, _BY_DANGER.index(_STALKER))]
            self.lurker = self.lurker or Monster(kind if blind else _STALKER, 0, awake=True)
            self.lurker.turns_unseen = 0
            self._lairs = self._lairs & reach & room or reach & room
        elif self.lurker:
            self.lurker.turns_unseen += 1
            lairs = cells.each(self._lairs & room)
            self._lairs = cells.union(chase.advance((at,), view.hero, room)[0] for at in lairs)
        if self.lurker and self._lairs and self.lurker.turns_unseen < _TURNS_SUSPECTED:
            self.lurker.cell = cells.first(self._lairs & ~chart.trodden or self._lairs)
        else:
            self.lurker, self._lairs = None, 0


def _nearest_of_kind(monsters: list[Monster], kind: str, cell: Cells) -> Monster | None:
    alike = [
        monster
        for monster in monsters
        if monster.kind == kind and steps_apart(monster.cell, cell) <= _FARTHEST_MATCH
    ]
    return min(alike, key=lambda monster: steps_apart(monster.cell, cell), default=None)
