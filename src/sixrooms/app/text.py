"""Making text safe and short enough to show. Text is measured in the columns that it takes.

`wcwidth` and `textwrap` are imported late: most first frames need neither.
"""

from collections.abc import Sequence

from sixrooms.app.glyphs import STAND_INS

_JOINERS = "\u200c\u200d"  # Persian and Indic scripts, and emoji, are spelt with them.
_ONE_COLUMN = frozenset(map(chr, range(ord(" "), ord("~") + 1))).union(STAND_INS)


def printable(text: str) -> str:
    """The text with control characters escaped, so that it cannot command a terminal."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() or char in _JOINERS else ascii(char)[1:-1] for char in text
    )


def without_commands(message: str) -> str:
    """A message may end by naming a shell command, which is of no use on a screen."""
    told, found, advice = message.partition("; 'sixrooms ")
    return told + "." * bool(found and advice.endswith("."))


def _is_one_column_each(text: str) -> bool:
    return text.isprintable() if text.isascii() else _ONE_COLUMN.issuperset(text)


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


def in_ascii(text: str) -> str:
    """With its stand-in for each glyph, and `?` for each other column that ASCII lacks."""
    return "".join(
        char if char.isascii() else STAND_INS.get(char) or "?" * width(char) for char in text
    )


def columns(text: str) -> Sequence[str]:
    """What is in each. The right half of a wide character is empty."""
    if _is_one_column_each(text):
        return text
    import wcwidth

    return [part for each in wcwidth.iter_graphemes(text) for part in (each, "")[: width(each)]]


def padded(text: str, cols: int) -> str:
    return text + " " * (cols - width(text))


def shortened(text: str, cols: int) -> str:
    return text if width(text) <= cols else clipped(text, 0, cols - 3) + "..."


def wrapped(text: str, cols: int) -> list[str]:
    if width(text) <= cols:
        return [text]
    if text.isascii() or _is_one_column_each(text):
        import textwrap

        return textwrap.wrap(text, cols)
    import wcwidth

    return wcwidth.wrap(text, cols)
