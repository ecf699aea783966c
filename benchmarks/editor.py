"""An arrow of a drag in the editor, in a large file."""

import os
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from sixrooms.app import keys
from sixrooms.app.app import App
from sixrooms.app.context import Context
from sixrooms.app.settings import Settings
from sixrooms.rogue.editor.opening import first_screen
from sixrooms.store.store import Store

_BYTES = 378_000
_DRAGS = ("m", "\rwater\r", "rresize\r")
_ARROWS = [*[keys.RIGHT, keys.DOWN] * 8, *keys.SHIFTED]


def many_levels() -> str:
    level = "\n".join(["level:", _room(10, 25, 12) + " h2,2", *[_room(10, 25, 12)] * 5, ""])
    return level * (_BYTES // len(level) + 1)


def one_level() -> str:
    room = _room(200, 200, 8000)
    return "\n".join([f"{room} h2,2", *[room] * 5])


def pictures() -> str:
    rows = ["--------+-------", *["|.~~..*.0.!.B..+"] * 11, "-" * 16, 'on enter: say "Hello."']
    room = "\n".join(["room:", *rows, "", ""])
    level = "level:\n" + room.replace("|.", "|@", 1) + room * 5
    return level * (_BYTES // len(level) + 1)


def slowest_arrow_ms(text: str) -> float:
    """Of moving the hero, stretching water and resizing the room; the key and its frame."""
    assert len(text) >= _BYTES
    times = []
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, SIXROOMS_HOME=folder):
        (path := Path(folder, "large.txt")).write_text(text)
        app = App(first_screen(Context(Store(), Settings()), str(path)))
        for opening in _DRAGS:
            for character in opening:
                app.press(keys.from_character(character))
            assert "faster" in app.frame(24, 80).text()[-1]
            for arrow in _ARROWS:
                started = time.process_time()
                app.press(arrow)
                app.frame(24, 80)
                app.keep()
                times.append(time.process_time() - started)
            app.press(keys.ESCAPE)
        app.close()
    return 1000 * max(times)


def _room(rows: int, cols: int, things: int) -> str:
    cells = [f"{row},{col}" for row in range(1, rows - 1, 2) for col in range(1, cols - 1, 2)]
    words = (f"{'gpwM'[index % 4]}{cell}" for index, cell in enumerate(cells[-things:]))
    return " ".join([f"{rows}X{cols} dn3 de3 ds3 dw3 grass4,4-6,9", *words])
