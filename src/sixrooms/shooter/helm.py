"""From direction keys to the ship's heading."""

from sixrooms.app.context import Context
from sixrooms.app.keys import Key
from sixrooms.shooter.controls import Controls
from sixrooms.shooter.engine.ship import nudge
from sixrooms.shooter.engine.state import DOWN, LEFT, RIGHT, UP, Heading, Ship

_HEADINGS = {"north": UP, "west": LEFT, "south": DOWN, "east": RIGHT}


class Helm:
    """Where the terminal tells no releases, a key counts as held until the next one."""

    def __init__(self, controls: Controls, context: Context) -> None:
        self.controls = controls
        self._context = context
        self._held: dict[Key, Heading] = {}
        self._unused: set[Key] = set()  # Pressed since the last step.
        self._tap: Heading | None = None

    def steers(self, key: Key) -> bool:
        return self.controls.commands.get(key) in ("stop", *_HEADINGS)

    def press(self, key: Key) -> None:
        command = self.controls.commands.get(key, "")
        if command == "stop" or not self._context.tells_releases:
            self.let_go()
        if command in _HEADINGS and self.controls.is_shifted(key):
            self._tap = _HEADINGS[command]
        elif command in _HEADINGS and key not in self._held:
            self._held[key] = _HEADINGS[command]
            self._unused.add(key)

    def release(self, key: Key) -> None:
        """Over a slow line a press and its release can come together, and must still count."""
        heading = self._held.pop(key, None)
        if key in self._unused:
            self._tap = heading

    def let_go(self) -> None:
        self._held.clear()
        self._tap = None

    def steer(self, ship: Ship) -> None:
        """Of two keys that pull opposite ways, the later wins."""
        across = along = 0
        for x, y in self._held.values():
            across, along = x or across, y or along
        ship.heading = across, along
        if self._tap:
            nudge(ship, self._tap)
        self._tap = None
        self._unused.clear()

    def lessons(self) -> list[str]:
        lines = ["Arrows or {move} set the ship going", "{stop} stops it; Shift nudges it"]
        if self._context.tells_releases:
            lines = ["Hold the arrows or {move} to fly"]
        lines += ["The gun fires by itself", "{bomb} sets off a bomb"]
        return list(map(self.controls.fill, lines))
