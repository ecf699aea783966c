"""The pause, and the help, which is a pause with more to read."""

from sixrooms.app.frame import Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, Answer, replace
from sixrooms.shooter.screens.scene import Scene
from sixrooms.shooter.views import panels
from sixrooms.shooter.views.canvas import Canvas


class Pause(Scene):
    @property
    def patience(self) -> None:
        return None

    def press(self, key: Key) -> Answer:
        if self.controls.commands.get(key) == "help" and not isinstance(self, Help):
            return replace(Help(self.arcade, self.flight))
        if self.arcade.helm.steers(key):
            self.arcade.helm.press(key)
        return DONE

    def draw_over(self, canvas: Canvas) -> None:
        panels.draw_pause(canvas)

    def hints(self, cols: int) -> list[Hint]:
        return [("Any key", "go on")]


class Help(Pause):
    def draw_over(self, canvas: Canvas) -> None:
        others = self.controls.fill("{pause} pauses, {quit} quits")
        panels.draw_help(canvas, self.flight.world, [*self.arcade.helm.lessons(), others])
