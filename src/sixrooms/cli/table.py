"""Printing rows in columns."""

from collections.abc import Sequence

from sixrooms.app.text import padded, printable, width


def print_table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Numbers go to the right of their column, and text to the left."""
    numeric = [isinstance(value, int) for value in rows[0]]
    lines = [headings, *([printable(str(value)) for value in row] for row in rows)]
    widths = [max(map(width, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = zip(line, widths, numeric, strict=True)
        print(
            "  ".join(
                text.rjust(cols) if right else padded(text, cols) for text, cols, right in cells
            ).rstrip()
        )
