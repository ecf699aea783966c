"""A screen that shows a flight under its moving sky, and takes time in fixed steps."""

from abc import abstractmethod

from sixrooms.app import keys
from sixrooms.app.art import shifted
from sixrooms.app.frame import BOLD, Frame, Hint, Line, hint_line
from sixrooms.app.keys import Key
from sixrooms.app.screen import STAY, Answer, Screen
from sixrooms.app.widgets.menu import Menu
from sixrooms.shooter.arcade import Arcade, Flight
from sixrooms.shooter.engine.motion import STEPS_PER_SECOND, steps
from sixrooms.shooter.views.battle import draw_battle
from sixrooms.shooter.views.canvas import Canvas
from sixrooms.shooter.views.gauges import draw_boss_bar, status_line

POINTER_TO_HELP = "Press {help} for the keys"

_NOTICE_STEPS = steps(2)
_TROUBLE_STEPS = steps(11)


class Scene(Screen):
    def __init__(self, arcade: Arcade, flight: Flight) -> None:
        self.arcade, self.flight, self.controls = arcade, flight, arcade.controls
        self._steps_due = 0.0
        self._notice, self._notice_steps = "", 0

    @property
    def patience(self) -> float | None:
        return (1 - self._steps_due) / STEPS_PER_SECOND

    def enter(self) -> Answer:
        self.arcade.load_once_painted = self.load
        return STAY

    def tick(self, seconds: float) -> Answer:
        """No step is skipped: a slow terminal loses only frames."""
        due, self._steps_due = divmod(self._steps_due + seconds * STEPS_PER_SECOND, 1)
        for _ in range(int(due)):
            answer = self.step()
            self._notice_steps -= 1
            self.arcade.unsaved_steps += 1
            self.arcade.scenery.step(self.flight.world)
            if answer != STAY:
                return answer
        return STAY

    def frame(self, rows: int, cols: int) -> Frame:
        flight, world = self.flight, self.flight.world
        canvas = Canvas(rows, cols, self.arcade.context.has_unicode)
        self.arcade.scenery.draw(canvas, flight.sky)
        self.draw_under(canvas)
        draw_battle(canvas, world)
        canvas.cursor = canvas.cell(world.ship.x, world.ship.y)
        draw_boss_bar(canvas, world)
        if world.over or world.time < _TROUBLE_STEPS:
            canvas.centre(0, self._trouble(), BOLD)
        self.draw_over(canvas)
        frame = canvas.frame()
        frame.lines[canvas.top - 1] = status_line(world, flight.record.best, canvas)
        frame.lines[canvas.top + canvas.rows] = self._bottom_line(canvas)
        return frame

    def load(self) -> None:
        """Reads what it shows of the store, once it has been painted."""
        self.flight.record.load()

    def step(self) -> Answer:
        return STAY

    def may_repeat(self, key: Key) -> bool:
        """Whether this key counts again and again while it is held."""
        return self.steers_by(key)

    def say(self, notice: str) -> None:
        """Answers a key, on the last row."""
        self._notice, self._notice_steps = notice, _NOTICE_STEPS

    def draw_under(self, canvas: Canvas) -> None:
        """Draws what the ships may cover."""

    def draw_over(self, canvas: Canvas) -> None:
        """Draws what covers the ships."""

    @abstractmethod
    def hints(self, cols: int) -> list[Hint]: ...

    def _trouble(self) -> str:
        bookmarks = [logbook.bookmark for logbook in self.arcade.logbooks]
        if any(each.is_overtaken for each in bookmarks):
            return "NOT KEPT: another window played on"
        if any(each.trouble for each in bookmarks):
            return "Campaign NOT KEPT; quit to see why"
        if any(each.unreadable and not each.content for each in bookmarks):
            return "Campaign unreadable; quit to see why"
        return "Scores cannot be kept; quit to see why" if self.flight.record.trouble else ""

    def _bottom_line(self, canvas: Canvas) -> Line:
        if self._notice_steps > 0:
            return ((canvas.left, self._notice, BOLD),)
        line = hint_line([*self.hints(canvas.cols), self.controls.hint("quit")], canvas.cols)
        return shifted([line], canvas.left)[0]


class MenuScene(Scene):
    menu: Menu

    def press(self, key: Key) -> Answer:
        if len(key) == 1 and not key.isdigit() and key not in self.controls.commands:
            self.say(self.controls.fill(POINTER_TO_HELP))
        return self.menu.press(key)

    def may_repeat(self, key: Key) -> bool:
        """A digit that chooses is no arrow here, though the number pad steers."""
        is_arrow = self.controls.arrow(key) in keys.ARROWS
        return is_arrow and all(entry.key != key for entry in self.menu.entries)
