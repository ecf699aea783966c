"""The shop, before take-off and between waves."""

from functools import partial

from sixrooms.app import keys
from sixrooms.app.frame import Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.shooter.arcade import Arcade, Flight
from sixrooms.shooter.content.wares import RULED_OUT, SHELF, Ware
from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.engine.waves import begin_next_wave
from sixrooms.shooter.engine.world import step
from sixrooms.shooter.screens.scene import MenuScene
from sixrooms.shooter.views.canvas import Canvas
from sixrooms.shooter.views.shop import draw_shop


class Shop(MenuScene):
    def __init__(self, arcade: Arcade, flight: Flight) -> None:
        super().__init__(arcade, flight)
        self._is_between_waves = flight.world.phase is Phase.SHOPPING
        self._remark = ""
        self._looked_at = len(SHELF)  # The way out, so that a hasty Enter spends nothing.
        entries = [
            Entry(str(n), "", partial(self._sell, ware), detail=ware.about)
            for n, ware in enumerate(SHELF, 1)
        ]
        way_out = Entry("", "Fly on" if self._is_between_waves else "Take off", self._leave)
        self.menu = Menu("", [*entries, way_out], self.controls, cursor=self._looked_at)

    def step(self) -> Answer:
        if self._is_between_waves:  # The last shots and blasts fade.
            step(self.flight.world)
        return STAY

    def press(self, key: Key) -> Answer:
        self._remark, self._looked_at = "", self.menu.cursor
        return self._leave() if key == keys.ESCAPE else super().press(key)

    def draw_over(self, canvas: Canvas) -> None:
        draw_shop(canvas, self.flight.world, self.menu, self._remark)

    def hints(self, cols: int) -> list[Hint]:
        return [(f"1-{len(SHELF)}", "buy"), ("Arrows, Enter", "browse, choose"), ("Esc", "fly")]

    def _sell(self, ware: Ware) -> Answer:
        world = self.flight.world
        if ware.is_a_choice(world.ship) and self.menu.cursor != self._looked_at:
            return STAY  # It cannot be taken back, so its warning is shown first.
        name, price, why_not = ware.offer(world.ship)
        if ware.buy(world):
            self._remark = f"Bought: {name}"
        elif price is not None:
            self._remark = f"You are ${price - world.money} short"
        elif why_not == RULED_OUT:
            self._remark = f"You have chosen another {ware.slot}"
        else:
            self._remark = "Your ship has no need of that"
        return STAY

    def _leave(self) -> Answer:
        self.arcade.helm.let_go()
        if self._is_between_waves:
            begin_next_wave(self.flight.world)
        return DONE
