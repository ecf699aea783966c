"""`sixrooms show --watch`: the map and its warnings, redrawn whenever the file is saved."""

import time
from collections.abc import Callable

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, Colour, Frame, Style
from sixrooms.app.settings import Settings
from sixrooms.app.text import printable, shortened, wrapped
from sixrooms.errors import Refusal
from sixrooms.files import Decoded, read_bytes, read_text
from sixrooms.hosts.streams import stdin_is_terminal, stdout_is_terminal
from sixrooms.hosts.terminal.terminal import open_terminal
from sixrooms.rogue.grammar import counted
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.session.bindings import bindings_from
from sixrooms.rogue.views.map_lines import Picture

Preview = Callable[[Decoded], tuple[Picture, RoomFile]]

_BINDINGS = bindings_from(Settings())
_POLL_SECONDS = 0.2
_SCROLL_CELLS = 4
_MOST_PROBLEMS = 200  # The heading counts them all.
_PROBLEM = Style(Colour.RED)


def watch(path: str, preview: Preview) -> int:
    watched = _Watched(path, preview)
    if not (stdin_is_terminal() and stdout_is_terminal()):
        _print_each_change(watched)
    view = _View(watched)
    with open_terminal() as screen:
        key = None
        while key not in keys.QUIT_KEYS:
            watched.refresh()
            screen.draw(view.frame)
            if key := screen.read_key(_POLL_SECONDS):
                view.press(key)
    return screen.exit_status


class _Watched:
    """Compares the text rather than the time, since editors save in many ways."""

    def __init__(self, path: str, preview: Preview) -> None:
        read_bytes(path)  # A wrong name is refused, not waited for.
        self._path = path
        self._preview = preview
        self._text: Decoded | None = None
        self.picture = Picture([], {})
        self.problems: list[str] = []
        self.heading = ""

    def refresh(self) -> bool:
        """Whether there is anything new. While the file is refused, its last map stays."""
        before = self.picture, self.problems
        try:
            old, self._text = self._text, None
            self._text = read_text(self._path)
            if self._text == old:
                return False
            self.picture, file = self._preview(self._text)
            problems = [warning.located_in(self._path) for warning in file.warnings]
            verdict = counted(len(problems), "warning") if problems else "clean"
        except Refusal as refusal:
            problems, verdict = [str(refusal)], "refused"
        self.problems = [printable(problem) for problem in problems]
        self.heading = printable(f"{verdict.capitalize()}: {self._path}")
        return before != (self.picture, self.problems)

    def without_name(self, problem: str) -> str:
        return problem.removeprefix(printable(self._path) + ":").lstrip()


def _print_each_change(watched: _Watched) -> None:
    while True:
        if watched.refresh():
            print(
                watched.heading,
                *watched.picture.text(),
                *watched.problems,
                "",
                sep="\n",
                flush=True,
            )
        time.sleep(_POLL_SECONDS)


class _View:
    def __init__(self, watched: _Watched) -> None:
        self._watched = watched
        self._corner = Cell(0, 0)
        self._page = 0

    def press(self, key: keys.Key) -> None:
        if direction := _BINDINGS.direction(key):
            for _ in range(_SCROLL_CELLS):
                self._corner = self._corner.step(direction)
        self._page += key in (keys.TAB, keys.SPACE)

    def frame(self, rows: int, cols: int) -> Frame:
        watched, frame = self._watched, Frame(rows, cols)
        frame.put(0, 0, shortened(watched.heading, cols), BOLD)
        notes = [
            line
            for each in watched.problems[:_MOST_PROBLEMS]
            for line in wrapped(watched.without_name(each), cols)
        ]
        note_rows = min(len(notes), max(rows - 2 - len(watched.picture.faces), rows // 4))
        pages = -(-len(notes) // note_rows) if notes else 1
        first = self._page % pages * note_rows
        for row, note in enumerate(notes[first : first + note_rows], rows - 1 - note_rows):
            frame.put(row, 0, note, _PROBLEM)

        height, width = rows - 2 - note_rows, max(map(len, watched.picture.faces), default=0)
        slack = Rect(0, 0, max(len(watched.picture.faces) - height, 0), max(width - cols, 0))
        self._corner = slack.nearest_to(self._corner)
        watched.picture.draw(frame, 1, height, self._corner)

        hints = [("arrows", "scroll the map")] * any(slack)
        hints += [("Tab", f"warnings, page {self._page % pages + 1} of {pages}")] * (pages > 1)
        frame.put_hints([*hints, ("q", "quit")])
        return frame
