"""A mission being flown."""

from sixrooms.app.frame import Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import STAY, Answer, push, replace
from sixrooms.shooter.arcade import Arcade, Flight
from sixrooms.shooter.engine.combat import set_off_bomb
from sixrooms.shooter.engine.motion import steps
from sixrooms.shooter.engine.state import Phase
from sixrooms.shooter.engine.world import step
from sixrooms.shooter.screens.ending import Ending
from sixrooms.shooter.screens.pause import Pause
from sixrooms.shooter.screens.scene import POINTER_TO_HELP, Scene
from sixrooms.shooter.screens.shop import Shop
from sixrooms.shooter.views import panels
from sixrooms.shooter.views.canvas import Canvas

_ENDING_FROM = steps(1)  # The last explosion is seen out before the result covers it.


class Flying(Scene):
    """A single mission, unless the campaign gives it another end."""

    def __init__(self, arcade: Arcade, flight: Flight) -> None:
        super().__init__(arcade, flight)
        self._may_shop_first = flight.world.money > 0
        arcade.latest_flight = flight
        arcade.helm.let_go()

    def enter(self) -> Answer:
        self.arcade.was_interrupted = False
        shops, self._may_shop_first = self._may_shop_first, False
        return push(Shop(self.arcade, self.flight)) if shops else super().enter()

    def step(self) -> Answer:
        if self.arcade.was_interrupted:
            return push(Pause(self.arcade, self.flight))
        world = self.flight.world
        self.arcade.helm.steer(world.ship)
        step(world)
        if world.phase is Phase.SHOPPING:
            return push(Shop(self.arcade, self.flight))
        if world.over and world.phase_age == 0:
            self.keep_earnings()
        return replace(self.ending()) if world.over and world.phase_age >= _ENDING_FROM else STAY

    def press(self, key: Key) -> Answer:
        if self.controls.commands.get(key) == "bomb":
            if not self.flight.world.ship.bombs:
                self.say("You have no bomb left")
            set_off_bomb(self.flight.world)
        else:
            self.arcade.helm.press(key)
            if not self.arcade.helm.steers(key):
                self.say(self.controls.fill(POINTER_TO_HELP))
        return STAY

    def steers_by(self, key: Key) -> bool:
        return self.arcade.helm.steers(key)

    def keep_earnings(self) -> None:
        self.flight.offer_score()

    def ending(self) -> Ending:
        kills = {"Kills": f"{self.flight.world.kills} of {self.flight.world.arrived}"}
        return Ending(self, kills, "fly again", self._fly_again, steps_left=steps(10))

    def _fly_again(self) -> Answer:
        return replace(Flying(self.arcade, self.arcade.single_flight()))

    def draw_under(self, canvas: Canvas) -> None:
        panels.draw_banner(canvas, self.flight.world, self.flight.name, self.arcade.helm.lessons())

    def hints(self, cols: int) -> list[Hint]:
        controls = self.controls
        steering = [(controls.fill("Arrows/{move}"), "steer")] * (cols >= 60)
        stopping = [controls.hint("stop"), ("Shift", "nudge")]
        if self.arcade.context.tells_releases:
            stopping = []
        return [*steering, controls.hint("bomb"), *stopping, *map(controls.hint, ("pause", "help"))]
