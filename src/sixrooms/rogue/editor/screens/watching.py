"""`sixrooms show --watch`: the map and its warnings, redrawn whenever the file is saved."""

from collections.abc import Callable

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, Colour, Frame, Style
from sixrooms.app.screen import LEAVE, STAY, Activity, Answer
from sixrooms.app.text import printable, shortened, wrapped
from sixrooms.errors import Refusal
from sixrooms.files import WATCH_SECONDS, Decoded, WatchedFile, read_bytes
from sixrooms.grammar import counted
from sixrooms.rogue.controls import Bindings, Command
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.views.map_lines import Picture

MapMaker = Callable[[Decoded], tuple[Picture, RoomFile]]

_SCROLL_CELLS, _SHIFTED_SCROLL_CELLS = 4, 20
_MOST_PROBLEMS = 200  # The heading counts them all.
_PROBLEM = Style(Colour.RED)


class WatchedMap:
    def __init__(self, path: str, make_map: MapMaker) -> None:
        read_bytes(path)  # A wrong name is refused, not waited for.
        self._path, self._file, self._make_map = path, WatchedFile(path), make_map
        self.picture = Picture([], {})
        self.problems: list[str] = []
        self.heading = ""

    def refresh(self) -> bool:
        """Whether there is anything new. While the file is refused, its last map stays."""
        before = self.picture, self.problems
        try:
            if not (text := self._file.news()):
                return False
            self.picture, file = self._make_map(text)
            problems = [warning.located_in(self._path) for warning in file.warnings]
            verdict = counted(len(problems), "warning") if problems else "clean"
        except Refusal as refusal:
            problems, verdict = [str(refusal)], "refused"
        self.problems = [printable(problem) for problem in problems]
        self.heading = printable(f"{verdict.capitalize()}: {self._path}")
        return before != (self.picture, self.problems)

    def without_name(self, problem: str) -> str:
        return problem.removeprefix(printable(self._path) + ":").lstrip()


class Watching(Activity):
    patience = WATCH_SECONDS

    def __init__(self, watched: WatchedMap, bindings: Bindings) -> None:
        self._watched, self._bindings = watched, bindings
        self._corner = Cell(0, 0)
        self._page = 0
        watched.refresh()

    def press(self, key: keys.Key) -> Answer:
        if direction := self._bindings.direction(key):
            cells = _SHIFTED_SCROLL_CELLS if self._bindings.is_shifted(key) else _SCROLL_CELLS
            self._corner = self._corner.far_step(direction, cells)
        self._page += key in (keys.TAB, keys.SPACE)
        return LEAVE if self._bindings.quits(key) else STAY

    def tick(self, seconds: float) -> Answer:
        self._watched.refresh()
        return STAY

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
        frame.put_hints([*hints, self._bindings.hint(Command.QUIT)])
        return frame
