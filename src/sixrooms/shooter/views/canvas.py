"""The playing field: where it lies in the window, and drawing on it in world pixels."""

from collections.abc import Iterable

from sixrooms.app.frame import DIM, Frame, Span, Style
from sixrooms.app.keys import Pick
from sixrooms.app.text import clipped, width
from sixrooms.shooter.engine.motion import Body
from sixrooms.shooter.engine.state import Spark
from sixrooms.shooter.mission import HEIGHT, WIDTH
from sixrooms.shooter.views.sprites import Sprite, Zoom

_USUAL_COLS, _USUAL_ROWS = 80, 22

# In a window of another shape the field is stretched this far, and then centred.
_WIDEST, _NARROWEST = 4.4, 2.5  # Columns to a row.


class Canvas:
    """Leaves a row above the field and a row below it."""

    def __init__(self, rows: int, cols: int, unicode: bool) -> None:
        self.unicode = unicode
        self.cols = min(cols, int((rows - 2) * _WIDEST))
        self.rows = min(rows - 2, int(cols / _NARROWEST))
        self.top = (rows - self.rows) // 2
        self.left = (cols - self.cols) // 2
        self.zoom = Zoom(self.cols / _USUAL_COLS, self.rows / _USUAL_ROWS)
        self.cursor = (0, 0)
        self.entries: dict[int, int] = {}  # A menu's, by their rows.
        self._window = rows, cols
        self._scale_x = (self.cols - 1) / WIDTH
        self._scale_y = (2 * self.rows - 1) / HEIGHT
        self._spans: list[list[Span]] = [[] for _ in range(self.rows)]

    def cell(self, x: float, y: float) -> tuple[int, int]:
        """The row and column of a point in the world."""
        return round(y * self._scale_y) // 2, round(x * self._scale_x)

    def put(self, row: int, col: int, text: str, style: Style) -> None:
        """Writes text; what falls outside the field is left out."""
        if col < 0 or col + 2 * len(text) > self.cols:
            text, col = clipped(text, max(-col, 0), self.cols - col), max(col, 0)
        if text and 0 <= row < self.rows:
            self._spans[row].append((self.left + col, text, style))

    def centre(self, row: int, text: str, style: Style) -> None:
        self.put(row, max((self.cols - width(text)) // 2, 0), text, style)

    def scatter(self, things: Iterable[Body | Spark], character: str, style: Style) -> None:
        """Draws one character for each."""
        for thing in things:
            row, col = self.cell(thing.x, thing.y)
            if 0 <= row < self.rows and 0 <= col < self.cols:
                self._spans[row].append((self.left + col, character, style))

    def stamp(self, x: float, y: float, sprite: Sprite, style: Style) -> None:
        """Draws a sprite around a point, to the nearest half of a row."""
        top, half = divmod(self._top_pixel(y, sprite), 2)
        left = round(x * self._scale_x) - sprite.width // 2
        for row, col, text in sprite.runs[half]:
            self.put(top + row, left + col, text, style)

    def row_below(self, y: float, sprite: Sprite) -> int:
        """The first row that a sprite stamped at this height leaves free."""
        top, half = divmod(self._top_pixel(y, sprite), 2)
        return top + sprite.runs[half][-1][0] + 1

    def frame(self) -> Frame:
        frame = Frame(*self._window)
        frame.lines[self.top : self.top + self.rows] = map(tuple, self._spans)
        frame.cursor = self.top + self.cursor[0], self.left + self.cursor[1]
        for row, entry in self.entries.items():
            frame.offer(Pick(entry), self.top + row, self.left, 1, self.cols)
        if self.left:
            for row in range(self.top, self.top + self.rows):
                for col in (self.left - 1, self.left + self.cols):
                    frame.put(row, col, "│" if self.unicode else "|", DIM)
        return frame

    def _top_pixel(self, y: float, sprite: Sprite) -> int:
        return round(y * self._scale_y) - sprite.height // 2
