"""Making text safe and short enough to show. Text is measured in the columns that it takes.

`wcwidth` and `textwrap` are imported late: most first frames need neither.
"""

import re

_JOINERS = "\u200c\u200d"  # Persian and Indic scripts, and emoji, are spelt with them.
# Also the lines, blocks and shapes that the games are drawn with.
_ONE_COLUMN_EACH = "[ -~\u00b7\u00d7\u2022\u2190-\u21ff\u2500-\u25fc]*"


def printable(text: str) -> str:
    """The text with control characters escaped, so that it cannot command a terminal."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() or char in _JOINERS else ascii(char)[1:-1] for char in text
    )


def _is_one_column_each(text: str) -> bool:
    return text.isprintable() if text.isascii() else bool(re.fullmatch(_ONE_COLUMN_EACH, text))


def width(text: str) -> int:
    if _is_one_column_each(text):
        return len(text)
    import wcwidth

    return wcwidth.width(text)


def clipped(text: str, start: int, end: int) -> str:
    """The columns from `start` up to `end`. Half of a wide character becomes a space."""
    if _is_one_column_each(text):
        return text[start : max(end, 0)]
    if end <= start:
        return ""
    import wcwidth

    return wcwidth.clip(text, start, end)


def padded(text: str, cols: int) -> str:
    return text + " " * (cols - width(text))


def shortened(text: str, cols: int) -> str:
    return text if width(text) <= cols else clipped(text, 0, cols - 3) + "..."


def wrapped(text: str, cols: int) -> list[str]:
    if width(text) <= cols:
        return [text]
    if text.isascii():
        import textwrap

        return textwrap.wrap(text, cols)
    import wcwidth

    return wcwidth.wrap(text, cols)
