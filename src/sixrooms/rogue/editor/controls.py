"""The keys that all the editor's screens share. Those of the map are in `screens/editing.py`.

Settings change none of them: other presets move by letters that are commands here.
"""

from sixrooms.app import keys
from sixrooms.app.keys import Key
from sixrooms.rogue.controls import DEFAULT_BINDINGS
from sixrooms.rogue.level.geometry import Direction

_STRIDE = 5  # Cells, with Shift and an arrow.

BACK_KEYS = (keys.ESCAPE, *keys.QUIT_KEYS)
MOVES: dict[Key, list[Direction]] = {
    key: [direction] * (_STRIDE if key in keys.SHIFTED else 1)
    for key in (*keys.ARROWS, *keys.SHIFTED, *DEFAULT_BINDINGS.fill("{move}"))
    if (direction := DEFAULT_BINDINGS.direction(key))
}
