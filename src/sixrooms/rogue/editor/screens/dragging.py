"""Moving, stretching and resizing with the arrows."""

from collections.abc import Callable
from functools import reduce

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, STAY, Answer, Screen
from sixrooms.errors import Refusal
from sixrooms.rogue.editor.level_view import LevelView
from sixrooms.rogue.editor.preview import LevelPreview
from sixrooms.rogue.editor.screens.asking import BACK_KEYS
from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.layout import Spot
from sixrooms.rogue.level.geometry import Direction

_STRIDE = 5
MOVES: dict[Key, list[Direction]] = {
    key: [direction] * count
    for names, count in ((keys.ARROWS, 1), ("wasd", 1), (keys.SHIFTED, _STRIDE))
    for key, direction in zip(names, map(Direction, "nwse"), strict=True)
}


class Drag(Screen):
    """Shows what an edit would do with the cursor at each spot, and makes it on Enter."""

    def __init__(
        self,
        view: LevelView,
        note: str,
        start: Spot,
        step: Callable[[Spot, Direction], Spot],
        edit: Callable[[Spot], Draft],
    ) -> None:
        self._view, self._note, self._step, self._edit = view, note, step, edit
        self._look_at(start)

    def press(self, key: Key) -> Answer:
        if key in (keys.ENTER, keys.SPACE):
            self._view.state.change(self._edit(self._spot), self._spot)
            return DONE
        if key in MOVES:
            self._look_at(reduce(self._step, MOVES[key], self._spot))
        return DONE if key in BACK_KEYS else STAY

    def frame(self, rows: int, cols: int) -> Frame:
        hints = [
            ("arrows", "move"),
            ("Shift-arrows", "faster"),
            ("Enter", "done"),
            ("Esc", "cancel"),
        ]
        spot = self._preview.layout.nearest_spot(self._spot)
        return self._view.frame_of(rows, cols, hints, self._note, self._preview, spot)

    def _look_at(self, spot: Spot) -> None:
        state = self._view.state
        self._spot, self._preview = spot, state.preview
        try:
            self._preview = LevelPreview(state.laid_out(self._edit(spot)), spot.level)
        except Refusal as refusal:
            state.say(str(refusal), is_trouble=True)
