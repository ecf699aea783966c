"""The result of a flight, and the way on from it."""

import math
from collections.abc import Mapping

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Deed
from sixrooms.shooter.engine.motion import STEPS_PER_SECOND
from sixrooms.shooter.engine.state import STILL, Phase
from sixrooms.shooter.engine.world import step
from sixrooms.shooter.screens.scene import Scene
from sixrooms.shooter.views import panels
from sixrooms.shooter.views.boxes import BAD, GOLD, GOOD
from sixrooms.shooter.views.canvas import Canvas


class Ending(Scene):
    """Enter does the deed, which `onward` names. With `steps_left`, it closes by itself."""

    def __init__(
        self,
        flown: Scene,
        more_figures: Mapping[str, object],
        onward: str,
        deed: Deed,
        steps_left: int | None = None,
    ) -> None:
        super().__init__(flown.arcade, flown.flight)
        world = self.flight.world
        world.ship.heading = STILL
        self.verdict = "MISSION COMPLETE", GOOD
        if world.phase is Phase.LOST:
            self.verdict = "SHOT DOWN", BAD
        self.praise = "A new best!" * self.flight.is_best
        self._figures = {"Points": world.points, "Money": f"${world.money}", "Kills": world.kills}
        self._figures.update(more_figures)
        self._onward, self._deed, self._steps_left = onward, deed, steps_left

    def step(self) -> Answer:
        step(self.flight.world)
        if self._steps_left:
            self._steps_left -= 1
        return DONE if self._steps_left == 0 else STAY

    def press(self, key: Key) -> Answer:
        return self._deed() if key == keys.ENTER else DONE if key == keys.ESCAPE else STAY

    def draw_over(self, canvas: Canvas) -> None:
        onward = f"Enter to {self._onward}"
        if self._steps_left:
            onward += f"  {math.ceil(self._steps_left / STEPS_PER_SECOND):2}"
        praise = [(self.praise, GOLD)] if self.praise else []
        panels.draw_ending(canvas, self.verdict, self._figures, *praise, (onward, BOLD))

    def hints(self, cols: int) -> list[Hint]:
        return [("Enter", self._onward), *[("Esc", "menu")] * bool(self.arcade.logbooks)]
