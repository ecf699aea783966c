"""What the arcade asks of every page."""

from abc import ABC, abstractmethod

from sixrooms.app.frame import Hint
from sixrooms.app.keys import Key
from sixrooms.shooter.engine.motion import steps
from sixrooms.shooter.engine.state import World
from sixrooms.shooter.ui.record import Record
from sixrooms.shooter.ui.views.canvas import Canvas
from sixrooms.shooter.ui.views.skies import Sky

POINTER_TO_HELP = "Press {help} for the keys"

_NOTICE_STEPS = steps(2)


class Page(ABC):
    world: World
    sky: Sky
    record: Record
    notice = ""  # The answer to a recent key, for the last row.
    is_finished = False  # Then the game closes.
    _notice_steps = 0

    def load(self) -> None:
        """Reads scores, which waits until the first frame has been drawn."""
        self.record.load()

    def say(self, notice: str) -> None:
        self.notice, self._notice_steps = notice, _NOTICE_STEPS

    def step(self) -> None:
        self._notice_steps -= 1
        if self._notice_steps <= 0:
            self.notice = ""

    @abstractmethod
    def press(self, key: Key) -> "Page": ...

    def draw_under(self, canvas: Canvas) -> None:  # noqa: B027
        """Draws what the ships may cover."""

    @abstractmethod
    def draw_over(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def hints(self, cols: int) -> list[Hint]: ...
