"""The cabinet around the world: what keys do, pausing, the shop's menu, and flying again."""

from enum import Enum, auto

from sixrooms.shooter.engine.motion import steps
from sixrooms.shooter.engine.route import plan_route
from sixrooms.shooter.engine.shop import Ware, buy, offer
from sixrooms.shooter.engine.state import DOWN, LEFT, RIGHT, STILL, UP, Phase
from sixrooms.shooter.engine.waves import begin_next_wave
from sixrooms.shooter.engine.world import new_world, step
from sixrooms.shooter.mission import Mission
from sixrooms.shooter.ui.controls import Controls
from sixrooms.shooter.ui.record import Record
from sixrooms.shooter.ui.stars import Stars
from sixrooms.terminal import keys
from sixrooms.terminal.keys import Key
from sixrooms.terminal.menus import Entry, Menu

ENDING_FROM = steps(1)  # The last explosion is seen out before the result covers it.
ENDING_UNTIL = ENDING_FROM + steps(10)

_NOTICE_STEPS = steps(2)
_HEADINGS = {"north": UP, "west": LEFT, "south": DOWN, "east": RIGHT, "stop": STILL}
_SHELF: tuple[Entry[Ware | None], ...] = (
    Entry("1", "Guns", Ware.GUNS),
    Entry("2", "Shield", Ware.SHIELD),
    Entry("3", "Repair", Ware.REPAIR),
    Entry(keys.ESCAPE, "Fly on", None),
)


class Pause(Enum):
    PLAIN = auto()
    HELP = auto()


class Arcade:
    def __init__(self, mission: Mission, name: str, controls: Controls) -> None:
        self.name = name
        self.controls = controls
        self.record = Record(mission)
        self.stars = Stars()
        self.shop = Menu("Shop", _SHELF)
        self.pause: Pause | None = None
        self.closed = False
        self._route = plan_route(mission)
        self._take_off()

    @property
    def notice(self) -> str:
        """The answer to a recent key, if it needed one."""
        return self._notice if self.world.time < self._notice_until else ""

    def step(self) -> None:
        world = self.world
        step(world)
        self.stars.step(world.scroll)
        if world.phase is Phase.SHOPPING and world.phase_age == 0:
            self.shop.cursor = len(_SHELF) - 1  # So that a hasty Enter spends nothing.
            self._say("")
        elif world.over and world.phase_age == 0:
            self.keep_score()
        elif world.over and world.phase_age >= ENDING_UNTIL:
            self.closed = True

    def press(self, key: Key) -> None:
        command = self.controls.commands.get(key)
        if command == "quit":
            self.closed = True
        elif key == keys.PASTE:
            self._say(self.controls.about_useless(key))
        elif self.pause:
            self.pause = Pause.HELP if command == "help" and self.pause is Pause.PLAIN else None
            if command in _HEADINGS:
                self._steer(command)
        elif command in ("pause", "help"):
            self.pause = Pause.HELP if command == "help" else Pause.PLAIN
        elif self.world.phase is Phase.SHOPPING:
            self._shop(key)
        elif self.world.over and key == keys.ENTER:
            self._take_off()
        elif command:
            self._steer(command)
        else:
            self._steer("stop")
            self._say(self.controls.fill("Press {help} for the keys"))

    def interrupt(self) -> None:
        """Pauses, because the player cannot see the game."""
        self.pause = self.pause or Pause.PLAIN

    def keep_score(self) -> None:
        self.is_best |= self.record.offer(self.world.points)

    def _take_off(self) -> None:
        self.world = new_world(self._route)
        self.is_best = False
        self._say("")

    def _steer(self, command: str) -> None:
        if self.world.phase is not Phase.SHOPPING:
            self.world.ship.heading = _HEADINGS[command]

    def _shop(self, key: Key) -> None:
        entry = self.shop.press(key, self.controls.arrow(key))
        if entry is None:
            return
        if entry.value is None:
            self._say("")
            begin_next_wave(self.world)
            return
        name, price = offer(entry.value, self.world.ship)
        if buy(entry.value, self.world):
            self._say(f"{name}: done")
        elif price is None:
            self._say("Your ship has no need of that")
        else:
            self._say(f"You are ${price - self.world.money} short")

    def _say(self, notice: str) -> None:
        self._notice, self._notice_until = notice, self.world.time + _NOTICE_STEPS
