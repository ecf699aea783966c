"""Trollbridge, played by its keys as its signs advise."""

from sixrooms.rogue.engine.sight import adjacent_monsters, line_of_fire
from sixrooms.rogue.foresight.routes import route
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from tests.rogue.classic.scenes import letter

_KEYS = dict(zip(DIRECTIONS, "wads", strict=True))
_PATIENCE = 400


class Tactician:
    def __init__(self, played):
        self.played, self.game, self.keys = played, played.state, ""

    def play(self):
        for level in (self._gorge, self._forge, self._cistern, self._hayloft, self._parlour):
            level()
        return self.played.result["outcome"]

    def _gorge(self):
        for row in (2, 6):
            self._go(0, row, 6)
            self._press_while("r", lambda: self._target() and self._has("arrow"))
        self._go(0, 4, 7, then="w")
        self._hold(0, 4, 6)
        self._hold(1, 4, 7)
        self._go(1, 7, 2)
        self._go(2, 3, 4)
        self._use("Shove", "d")
        self._press_while(">", lambda: self.game.depth == 1)

    def _forge(self):
        self._use("Shove", "d")
        self._go(0, 8, 2, then="aw" + "d")
        self._go(1, 7, 6)
        for _ in range(_PATIENCE):
            target = self._target()
            if target and target.kind == "centaur" and self._has("Nudge"):
                self._use("Nudge", "d")
            elif self._foes():
                self._fight()
        self._hold(1, 8, 2)
        self._go(2, 3, 3, then="dd")
        self._use("Hoarfrost", "d")
        self._go(2, 2, 15)
        self._use("the Smith's Apron")
        self._press_while(">", lambda: self.game.depth == 2)

    def _cistern(self):
        self._go(0, 4, 4, then="wd" + "d" + "s")
        self._shock("Stormcaller")
        self._hold(0, 4, 5)
        self._go(1, 4, 4)
        self._go(1, 4, 9)
        self._shock("Thunderhead")
        self._hold(1, 4, 9)
        self._go(2, 2, 3)
        self._go(2, 6, 3)
        self._use("a knight's lost sword")
        self._press_while(">", lambda: self.game.depth == 3)

    def _hayloft(self):
        self._go(0, 4, 5)
        self._use("Tinder", "d")
        self._press_while(".", lambda: "}" in "".join(self.played.map) and not self._beside())
        self._hold(0, 4, 5)
        self._go(1, 3, 4)
        self._press_while(">", lambda: self.game.depth == 4)

    def _parlour(self):
        self._go(0, 4, 6)
        self._go(1, 4, 1)
        self._use("the Last Word", "d")
        self._hold(1, 4, 1)
        self._go(1, 9, 10)

    def _shock(self, wand):
        for _ in range(_PATIENCE):
            wet = [it for it in self._foes() if self.game.stage.ground_at(it.cell).conducts]
            if len(wet) > 1 and len(wet) == len(self._foes()) and self._has(wand):
                self._use(wand, "d")
            elif self._beside() or len(self._foes()) < 2:
                return
            else:
                self._press(".")

    def _hold(self, *place):
        """Waits here for whatever comes, goes for what does not, and rests."""
        self._go(*place)
        for turn in range(_PATIENCE):
            if self._foes():
                self._fight(idle="." if turn < 40 else "\t")
        self._press_while(".", lambda: self.game.hero.hit_points < self.game.hero.max_hit_points)

    def _fight(self, idle="."):
        hero = self.game.hero
        if hero.hit_points * 3 <= hero.max_hit_points and self._has("healing"):
            self._use("healing")
        elif self._beside():
            self._press("\t")
        else:
            self._press("r" if self._target() and self._has("arrow") else idle)

    def _go(self, room, row, col, then=""):
        for _ in range(_PATIENCE):
            if self.game.outcome:
                return
            walls = self.game.stage.chambers[room].walls
            goal = Cell(walls.top + row, walls.left + col)
            if self.game.hero.cell == goal:
                break
            way = not self._beside() and route(self.game, goal.__eq__)
            self._press(_KEYS[way[0]]) if way else self._fight()
        self._press(then)

    def _foes(self):
        stage = self.game.stage
        walls = stage.chambers[stage.room_at(self.game.hero.cell)].walls
        return [] if self.game.outcome else stage.monsters_in(walls)

    def _beside(self):
        return adjacent_monsters(self.game)

    def _target(self):
        path = line_of_fire(self.game.stage, self.game.hero.cell, Direction.EAST)
        return path and self.game.stage.monsters.get(path[-1])

    def _has(self, name):
        usable = (it for it in self.game.hero.pack if it.kind != "wand" or it.charges)
        return next((it for it in usable if name in (it.name, it.title)), None)

    def _use(self, name, way=""):
        if item := self._has(name):
            self._press(f"e{letter(item)}{way}")

    def _press_while(self, key, condition):
        for _ in range(_PATIENCE):
            if condition():
                self._press(key)

    def _press(self, keys):
        if not self.game.outcome:
            self.keys += keys
            self.played.press(keys)
