"""Watching a recording, and stepping through it."""

from sixrooms.app import keys
from sixrooms.app.frame import Colour, Frame, Hint, Style, hint_line
from sixrooms.app.keys import Key
from sixrooms.app.picture import line_of
from sixrooms.app.screen import DONE, LEAVE, STAY, Answer, Screen
from sixrooms.app.widgets.pager import BACK
from sixrooms.rogue.controls import Bindings
from sixrooms.rogue.recording.reels import Recording
from sixrooms.rogue.recording.scenes import COLS, NOTHING, Scene

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16, 32)
_STEPS = {keys.LEFT: -1, keys.RIGHT: 1, keys.PAGE_UP: -50, keys.PAGE_DOWN: 50}
_GEARS = {keys.UP: 1, "+": 1, keys.DOWN: -1, "-": -1}
_PLACE_STYLE = Style(Colour.CYAN, bold=True)


class Replay(Screen):
    def __init__(
        self,
        recording: Recording,
        bindings: Bindings,
        at_the_end: bool = False,
        way_out: Hint = BACK,
    ) -> None:
        self._recording = recording
        self._bindings, self._way_out = bindings, way_out
        self._last = len(recording) - 1
        self._index = self._last if at_the_end else 0
        self._is_paused = at_the_end
        self._gear = _SPEEDS.index(1)
        self._shown_for = 0.0

    @property
    def patience(self) -> float | None:
        return None if self._is_still else self._scene_seconds() - self._shown_for

    def tick(self, seconds: float) -> Answer:
        self._shown_for += seconds
        while not self._is_still and self._shown_for >= (due := self._scene_seconds()):
            self._index, self._shown_for = self._index + 1, self._shown_for - due
        return STAY

    def press(self, key: Key) -> Answer:
        if self._bindings.quits(key):
            return LEAVE
        if key in (keys.ESCAPE, keys.ENTER):
            return DONE
        self._steer(self._bindings.arrow(key))
        self._shown_for = 0.0
        return STAY

    def steers_by(self, key: Key) -> bool:
        return self._bindings.arrow(key) in _STEPS

    def _steer(self, key: Key) -> None:
        index, arrivals = self._index, self._recording.arrivals()
        if key == keys.SPACE:
            self._is_paused = not self._is_still
            index = 0 if index == self._last else index
        elif key in _STEPS:
            index, self._is_paused = index + _STEPS[key], True
        elif key in _GEARS:
            self._gear = min(max(self._gear + _GEARS[key], 0), len(_SPEEDS) - 1)
        elif key == ">":
            index = min((each for each in arrivals if each > index), default=self._last)
        elif key == "<":
            # While it plays, the level's start would be left again before a second press.
            index = max((each for each in arrivals if each < index), default=0)
            self._is_paused = True
        elif key in (keys.HOME, keys.END):
            index = 0 if key == keys.HOME else self._last
        self._index = min(max(index, 0), self._last)

    def frame(self, rows: int, cols: int) -> Frame:
        scene = self._recording[self._index]
        frame = _fitted(scene, rows, cols)
        is_over = self._index == self._last
        place = f"turn {scene.turn}, " + ("end" if is_over else f"{_SPEEDS[self._gear]:g}x")
        hints = [
            ("Left/Right", "step"),
            ("</>", "level"),
            ("Up/Down", "speed"),
            ("Space", "again" if is_over else "play" if self._is_paused else "pause"),
            self._way_out,
        ]
        frame.lines[-1] = hint_line(hints, min(cols, COLS) - len(place) - 1)
        frame.put(rows - 1, min(cols, COLS) - len(place), place, _PLACE_STYLE)
        return frame

    def _scene_seconds(self) -> float:
        before = self._recording[self._index - 1] if self._index else NOTHING
        return self._recording[self._index].seconds_after(before) / _SPEEDS[self._gear]

    @property
    def _is_still(self) -> bool:
        return self._is_paused or self._index == self._last


def _fitted(scene: Scene, rows: int, cols: int) -> Frame:
    """A small window keeps the message and the status line, and between them follows the hero."""
    frame = Frame(rows, cols)
    last = max((n for n, row in enumerate(scene.grid) if line_of(row)), default=0)
    message, *between, status = scene.grid[: max(last, 1) + 1]
    hero_row, hero_col = scene.hero
    top = _start(hero_row - 1, rows - 3, len(between))
    left = _start(hero_col, cols, COLS)
    shown = [message, *(row[left:] for row in between[top : top + rows - 3]), status]
    for number, row in enumerate(shown):
        for span in line_of(row):
            frame.put(number, *span)
    frame.cursor = hero_row - top, hero_col - left
    return frame


def _start(focus: int, size: int, whole: int) -> int:
    """It moves by half a window at a time, so that the map does not slide at every step."""
    half = size // 2
    return max(min((focus - half // 2) // half * half, whole - size), 0)
