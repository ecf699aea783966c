"""A mission being flown, with its shop and its end."""

import math

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, Hint
from sixrooms.app.keys import Key
from sixrooms.shooter.classic import CLASSIC
from sixrooms.shooter.engine.combat import set_off_bomb
from sixrooms.shooter.engine.motion import STEPS_PER_SECOND, steps
from sixrooms.shooter.engine.route import plan_route
from sixrooms.shooter.engine.state import Phase, World
from sixrooms.shooter.engine.waves import begin_next_wave
from sixrooms.shooter.engine.world import new_world, step
from sixrooms.shooter.mission import Mission
from sixrooms.shooter.ui.counter import Counter
from sixrooms.shooter.ui.helm import Helm
from sixrooms.shooter.ui.pages.page import POINTER_TO_HELP, Page
from sixrooms.shooter.ui.record import Record
from sixrooms.shooter.ui.views import panels
from sixrooms.shooter.ui.views.boxes import BAD, GOLD, GOOD, Row
from sixrooms.shooter.ui.views.canvas import Canvas
from sixrooms.shooter.ui.views.shop import draw_shop
from sixrooms.shooter.ui.views.skies import STARS, Sky

ENDING_FROM = steps(1)  # The last explosion is seen out before the result covers it.

_CLOSES_AT = ENDING_FROM + steps(10)


class Flight(Page):
    """What follows the end is left to each kind of flight."""

    def __init__(self, name: str, world: World, sky: Sky, record: Record, helm: Helm) -> None:
        self.name, self.world, self.sky, self.record = name, world, sky, record
        self.helm = helm
        self.counter: Counter | None = None
        self.is_best = False
        helm.let_go()

    def step(self) -> None:
        super().step()
        world = self.world
        if self.counter:
            self.helm.let_go()
            if world.phase is not Phase.SHOPPING:  # It has yet to take off.
                return
        self.helm.steer(world.ship)
        step(world)
        if world.phase is Phase.SHOPPING and world.phase_age == 0:
            self.counter = Counter(world, "Fly on")
        elif world.over and world.phase_age == 0:
            self.land()

    def press(self, key: Key) -> Page:
        controls = self.helm.controls
        if self.counter:
            self._shop(self.counter, key)
        elif controls.commands.get(key) == "bomb" and self.world.rules.has_extras:
            if not self.world.ship.bombs:
                self.say("You have no bomb left")
            set_off_bomb(self.world)
        elif not self.helm.press(key):
            self.say(controls.fill(POINTER_TO_HELP))
        return self

    def land(self) -> None:
        """Keeps what the flight has earned, when it ends or is left."""
        self.is_best |= self.record.offer(self.world.points)

    def draw_under(self, canvas: Canvas) -> None:
        if not self.counter:
            lessons = self.helm.lessons(self.world.rules.has_extras)
            panels.draw_banner(canvas, self.world, self.name, lessons)

    def draw_over(self, canvas: Canvas) -> None:
        if self.counter:
            draw_shop(canvas, self.world, self.counter.menu, self.counter.remark)

    def hints(self, cols: int) -> list[Hint]:
        controls, rules = self.helm.controls, self.world.rules
        if self.counter:
            return [(f"1-{len(rules.shelf)}", "buy"), ("Enter", "choose"), ("Up/Down", "move")]
        hints = [(controls.fill("Arrows/{move}"), "steer")] * (cols >= 60)
        hints += [controls.hint("bomb")] * rules.has_extras
        hints += [controls.hint("stop"), ("Shift", "nudge")] * (not self.helm.feels_releases)
        return [*hints, controls.hint("pause"), controls.hint("help")]

    @property
    def shows_ending(self) -> bool:
        return self.world.over and self.world.phase_age >= ENDING_FROM

    @property
    def verdict(self) -> Row:
        return ("MISSION COMPLETE", GOOD) if self.world.phase is Phase.WON else ("GAME OVER", BAD)

    @property
    def praise(self) -> list[Row]:
        return [("A new best!", GOLD)] * self.is_best

    def _shop(self, counter: Counter, key: Key) -> None:
        counter.press(key, self.helm.controls.arrow(key))
        if counter.is_closed:
            self.counter = None
            if self.world.phase is Phase.SHOPPING:
                begin_next_wave(self.world)


class SingleFlight(Flight):
    """A mission file, by the classic rules."""

    def __init__(self, mission: Mission, name: str, record: Record, helm: Helm) -> None:
        super().__init__(name, new_world(plan_route(mission), CLASSIC), STARS, record, helm)
        self._mission = mission

    def step(self) -> None:
        super().step()
        self.is_finished = self.world.over and self.world.phase_age >= _CLOSES_AT

    def press(self, key: Key) -> Page:
        if self.world.over and key == keys.ENTER:
            return SingleFlight(self._mission, self.name, self.record, self.helm)
        return super().press(key)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        world = self.world
        if self.shows_ending:
            kills = f"{world.kills} of {world.arrived}"
            figures = {"Points": world.points, "Money": f"${world.money}", "Kills": kills}
            seconds = math.ceil((_CLOSES_AT - world.phase_age) / STEPS_PER_SECOND)
            onward = f"Enter to fly again  {seconds:2}", BOLD
            panels.draw_ending(canvas, self.verdict, figures, *self.praise, onward)

    def hints(self, cols: int) -> list[Hint]:
        return [("Enter", "fly again")] if self.world.over else super().hints(cols)
