"""Making text safe and short enough to show."""


def printable(text: str) -> str:
    """The text with control characters escaped, so that it cannot command a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(width - 3, 0)] + "..."


def wrapped(text: str, width: int) -> list[str]:
    if len(text) <= width:
        return [text]
    import textwrap  # Most first frames wrap nothing, and every import delays them.

    return textwrap.wrap(text, width)
