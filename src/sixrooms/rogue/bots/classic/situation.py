"""All that the bot knows when it chooses a move."""

from functools import cached_property

from sixrooms.grid.cells import Cells, union
from sixrooms.grid.flood import Flood, first_steps
from sixrooms.rogue.bots.classic.combat import odds
from sixrooms.rogue.bots.classic.moves import Move, use
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.chart import Chart
from sixrooms.rogue.bots.classic.reading.looking import Stance
from sixrooms.rogue.bots.classic.reading.pack import Pack
from sixrooms.rogue.bots.classic.reading.screen import SCREEN, around, beside, sides, steps_apart
from sixrooms.rogue.bots.classic.reading.tracker import Monster, Tracker
from sixrooms.rogue.bots.classic.reading.view import View
from sixrooms.rogue.classic.catalogue import AMULET_DEPTH
from sixrooms.rogue.classic.monsters.traits import GREEDY, GRIPS, MEAN
from sixrooms.rogue.level.kinds import Kind

_THREAT_RANGE = 9
_DIVE_DEPTH = 16  # From here on, what can be found is not worth what can be met.


class Situation:
    def __init__(self, view: View, chart: Chart, tracker: Tracker, pack: Pack) -> None:
        self.hero, self.status = view.hero, view.status
        self.chart, self.pack = chart, pack
        self.monsters, self.lurker = tracker.monsters, tracker.lurker
        self.whereabouts = tracker.whereabouts
        self.occupied = union(monster.cell for monster in self.monsters)
        self.attackers = [
            monster
            for monster in self.monsters
            if monster.stance is not Stance.DORMANT and monster.cell & beside(self.hero)
        ]
        self.threats = [it for it in self.monsters if it in self.attackers or self._is_coming(it)]

    @property
    def nearest_threat(self) -> Monster:
        return min(self.threats, key=self.range_of)

    @property
    def close_threats(self) -> list[Monster]:
        """Those that are within reach, or else a step from it."""
        return self.attackers or [each for each in self.threats if self.range_of(each) <= 2]

    def range_of(self, monster: Monster) -> int:
        return steps_apart(self.hero, monster.cell)

    def harm_from(self, monster: Monster) -> float:
        return odds.harm(monster.kind, self.status.armor_class)

    def turns_to_kill(self, monster: Monster) -> float:
        return odds.turns_to_kill(monster, self.status, self.pack.in_use(Kind.WEAPON))

    def cost_of(self, *monsters: Monster) -> float:
        """The hit points that it should take to kill them one by one."""
        return sum(self.harm_from(each) * self.turns_to_kill(each) for each in monsters)

    def aim_at(self, monster: Monster) -> Cells:
        """The cell beside the hero through which it can be shot, if there is one."""
        clear = self.chart.open & ~self.occupied & ~monster.cell
        for way, side in enumerate(sides(self.hero)):
            cell = side
            while cell & clear:
                cell = sides(cell)[way]
            if cell & monster.cell:
                return side
        return 0

    def use_any(self, kind: Kind, *names: str) -> Move | None:
        thing = self.pack.find(kind, *names)
        return use(thing) if thing else None

    def take_stairs(self) -> Move:
        return Move("<" if self.pack.has_amulet else ">")

    @property
    def on_stairs(self) -> bool:
        return bool(self.hero & self.chart.stairs)

    @property
    def seeks_amulet(self) -> bool:
        return self.status.depth >= AMULET_DEPTH and not self.pack.has_amulet

    @property
    def hurries(self) -> bool:
        return self.status.depth >= _DIVE_DEPTH or self.pack.has_amulet

    @property
    def can_flee(self) -> bool:
        held = any(monster.has(GRIPS) for monster in self.attackers)
        return not (held or self.status.suffers(phrases.CONFUSED, phrases.TRAPPED, phrases.BLIND))

    @cached_property
    def can_leave(self) -> bool:
        return self.on_stairs or self.can_reach(self.chart.stairs)

    def can_reach(self, goals: Cells) -> bool:
        return bool(first_steps(SCREEN, self.hero, goals & ~self.hero, self.walkable))

    @cached_property
    def walkable(self) -> Cells:
        """Ground with no known trap, and no monster that will stay where it is."""
        fixed = union(monster.cell for monster in self.monsters if not monster.chases)
        return self.chart.open & ~self.chart.traps & ~fixed

    @cached_property
    def hazards(self) -> Cells:
        """Cells from which a monster that is best left alone might be woken."""
        return union(
            around(monster.cell | (self.chart.gold if monster.has(GREEDY) else 0))
            for monster in self.monsters
            if not monster.chases and (monster.has(MEAN) or monster.has(GREEDY))
        )

    def _is_coming(self, monster: Monster) -> bool:
        if not monster.chases or self.range_of(monster) > _THREAT_RANGE:
            return False
        near = Flood(SCREEN, self.hero, self.walkable | self.chart.traps).within(_THREAT_RANGE)
        return bool(near & monster.cell)
