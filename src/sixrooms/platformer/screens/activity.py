"""The game as a whole: it can be quit from any of its screens, and it keeps the progress."""

from sixrooms.app.context import Context, Words
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import LEAVE, Activity, Answer, Screen
from sixrooms.platformer.controls import controls_from
from sixrooms.platformer.playing.progress import Progress


class Platformer(Activity):
    """Looks and answers as its `first` screen does."""

    def __init__(self, context: Context, progress: Progress, first: Screen) -> None:
        self._context, self._progress, self._first = context, progress, first
        self._controls = controls_from(context.settings)

    def frame(self, rows: int, cols: int) -> Frame:
        return self._first.frame(rows, cols)

    def press(self, key: Key) -> Answer:
        return self._first.press(key)

    def tick(self, seconds: float) -> Answer:
        return self._first.tick(seconds)

    @property
    def patience(self) -> float | None:
        return self._first.patience

    def enter(self) -> Answer:
        return self._first.enter()

    def route(self, key: Key, top: Screen, is_held: bool) -> Answer:
        self._progress.load()  # A key may come before the first frame.
        return LEAVE if self._controls.quits(key) else top.press(key)

    def keep(self) -> bool:
        return self._progress.load() | self._progress.keep()

    def close(self, after_a_bug: bool) -> None:
        if not after_a_bug:
            self._progress.keep()
        self._context.store.close()
        troubles = (Words(f"platformer: {trouble}") for trouble in self._progress.troubles)
        self._context.report.add(Platformer, *troubles)
