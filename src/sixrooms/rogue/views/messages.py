"""Placing a message over the map."""

from sixrooms.app.frame import PLAIN, Frame
from sixrooms.app.text import wrapped


def put_message(frame: Frame, message: str, room: int) -> None:
    """Too long a message loses its start, since the end is the latest news."""
    lines = wrapped(message, frame.cols)
    while len(lines) > room:
        message = message[-room * frame.cols :].partition(" ")[2]
        lines = wrapped(f"...{message}", frame.cols)
    frame.lines[: len(lines)] = [((0, line, PLAIN),) for line in lines]


def put_caption(frame: Frame, caption: str, marked_row: int, spared: int = 1) -> None:
    """Whole, and above the last `spared` rows if at the top it would cover what it is about."""
    lines = wrapped(caption, frame.cols)[: frame.rows - 1 - spared]
    first = 0 if len(lines) <= marked_row else frame.rows - spared - len(lines)
    frame.lines[first : first + len(lines)] = [((0, line, PLAIN),) for line in lines]
