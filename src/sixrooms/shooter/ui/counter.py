"""The shop's counter: what keys do there."""

from sixrooms.app import keys
from sixrooms.app.keys import Key
from sixrooms.app.menus import Entry, Menu
from sixrooms.shooter.engine.shop import buy
from sixrooms.shooter.engine.state import RULED_OUT, Ware, World


class Counter:
    def __init__(self, world: World, way_out: str) -> None:
        self._world = world
        self.remark = ""
        self.is_closed = False
        shelf: list[Entry[Ware | None]] = [
            Entry(str(number), "", ware) for number, ware in enumerate(world.rules.shelf, 1)
        ]
        # The cursor starts on the way out, so that a hasty Enter spends nothing.
        self.menu = Menu("Shop", [*shelf, Entry(keys.ESCAPE, way_out, None)], len(shelf))

    def press(self, key: Key, arrow: Key) -> None:
        menu, self.remark = self.menu, ""
        if not (entry := menu.press(key, arrow)):
            return
        index = menu.entries.index(entry)
        if entry.value is None:
            self.is_closed = True
        elif entry.value.is_a_choice(self._world) and menu.cursor != index:
            menu.cursor = index  # It cannot be taken back, so its warning is shown first.
        else:
            self.remark = self._sell(entry.value)

    def _sell(self, ware: Ware) -> str:
        name, price, why_not = ware.offer(self._world.ship)
        if buy(ware, self._world):
            return f"Bought: {name}"
        if price is not None:
            return f"You are ${price - self._world.money} short"
        if why_not == RULED_OUT:
            return f"You have chosen another {ware.slot}"
        return "Your ship has no need of that"
