"""Moving, stretching and resizing with the arrows."""

from collections.abc import Callable
from functools import reduce

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Screen, replace
from sixrooms.errors import Refusal
from sixrooms.rogue.editor.controls import BACK_KEYS, MOVES
from sixrooms.rogue.editor.level_view import LevelView
from sixrooms.rogue.editor.sketch import Sketch
from sixrooms.rogue.editor.text.layout import Spot
from sixrooms.rogue.level.geometry import Direction, Rect

_HINTS = [("arrows", "move"), ("Shift-arrows", "faster"), ("Enter", "done"), ("Esc", "cancel")]
Stepper = Callable[[Spot, Direction], Spot]


class Drag(Screen):
    """Sketches the edit with the cursor at each spot. The text is left alone until Enter."""

    def __init__(
        self,
        view: LevelView,
        note: str,
        start: Spot,
        step: Stepper,
        sketch: Callable[[Spot], Sketch],
        then: Callable[[Spot], Screen | None],
    ) -> None:
        self._view, self._note, self._step = view, note, step
        self._sketch_at, self._then = sketch, then
        self._look_at(start)

    def press(self, key: Key) -> Answer:
        if key in (keys.ENTER, keys.SPACE):
            return replace(self._then(self._spot))
        if key in MOVES:
            self._look_at(reduce(self._step, MOVES[key], self._spot))
        return DONE if key in BACK_KEYS else STAY

    def frame(self, rows: int, cols: int) -> Frame:
        return self._view.frame(rows, cols, _HINTS, self._note, self._sketch, self._spot)

    def _look_at(self, spot: Spot) -> None:
        self._spot = spot
        try:
            self._sketch = self._sketch_at(spot)
        except Refusal as refusal:
            self._sketch = ()
            self._view.state.say(str(refusal), is_trouble=True)


def within(area: Rect) -> Stepper:
    return lambda spot, way: spot._replace(cell=area.nearest_to(spot.cell.step(way)))
