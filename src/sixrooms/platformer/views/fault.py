"""A level file that does not load: the error, and the lines around the one at fault."""

from collections.abc import Sequence

from sixrooms.app.frame import BOLD, DIM, PLAIN, REVERSE, Colour, Frame, Style
from sixrooms.app.text import printable, shortened, wrapped
from sixrooms.platformer.loading import LevelError

_ERROR = Style(Colour.RED, bold=True)


def fault_frame(title: str, error: LevelError, lines: Sequence[str], rows: int, cols: int) -> Frame:
    """The last row is left for hints."""
    frame = Frame(rows, cols)
    frame.put(0, 0, shortened(title, cols), BOLD)
    said = [(part, _ERROR) for part in wrapped(printable(str(error)), cols)]
    if error.cause:
        said += [(part, BOLD) for part in wrapped(f"Line {error.line}: {error.cause}.", cols)]
    for row, (text, style) in enumerate(said, 2):
        frame.put(row, 0, text, style)
    room = range(len(said) + 3, rows - 2)
    first = max(min((error.line or 0) - len(room) // 2 - 1, len(lines) - len(room)), 0)
    for row, index in zip(room, range(first, len(lines)), strict=False):
        is_at_fault = index + 1 == error.line
        frame.put(
            row, 0, f"{'>' if is_at_fault else ' '}{index + 1:3}", BOLD if is_at_fault else DIM
        )
        frame.put(row, 6, printable(lines[index][:cols]), REVERSE if is_at_fault else PLAIN)
    return frame
