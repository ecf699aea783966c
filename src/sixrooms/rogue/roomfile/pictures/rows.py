"""Which lines are a picture's rows, and what is drawn on them."""

import re
from collections.abc import Callable, Iterator, Sequence
from unicodedata import normalize

# With no space round the =, only a word tells a legend from a row that has a ring in it.
LEGEND = re.compile(
    r"[\s\ufeff]*([^\s\ufeff#][\u0300-\u036f]*)(?:\s+=|=(?=\s|$|[A-Za-z]+(?:[:\s]|$)))(?![\s.]*[|+]\s*$)"
)

_ROW = re.compile(r"\s*(?:[-|+\[]\S.*[-|+\[]|\|.*\||\|\S+|\S+\|)\s*$")
_WALL_OF_HASHES = re.compile(r"\s*(?=\+*#)[#+]{2,}+(?:\s+[#+]++)*+\s*$")
_COMMENT = re.compile(r"(?:^|(?<=\s))#.*")
_COMMENT_AMONG_HASHES = re.compile(r"(?:^|(?<=\s))#\s[^\W\d_]{2}[^#]*$")
_CLOSING = re.compile(r"\s*[^\s.|]*(?:\s+[-#]{2}[^\s.|]*)*$")
# What word processors make of our characters, and the lines that boxes are drawn with.
_AS_TYPED = str.maketrans(
    {
        **dict.fromkeys("“”„", '"'),
        **dict.fromkeys("\u2018\u2019", "'"),
        **dict.fromkeys("\u2013\u2014─━═┌┐└┘├┤┬┴┼╔╗╚╝█", "-"),
        **dict.fromkeys("│┃║", "|"),
        **dict.fromkeys("\u00a0\ufeff", " "),
        "·": ".",
        "…": "...",
    }
)


def looks_like_one(line: str) -> bool:
    return bool(_ROW.match(line.translate(_AS_TYPED)))


def first_row(lines: Sequence[str], heading: int) -> int:
    """The number of the line that a picture under this one starts on, or 0."""
    is_next = True
    for number in range(heading + 1, len(lines) + 1):
        line = lines[number - 1].translate(_AS_TYPED)
        if _WALL_OF_HASHES.match(line):
            return number
        if words := _COMMENT.sub("", line).split():
            is_row = looks_like_one(" ".join(words)) or (is_next and len(words) == 1)
            return number * (is_row or (is_next and "--" in line and ":" not in line))
        is_next &= bool(line.strip())
    return 0


def numbers_under(
    lines: Sequence[str], heading: int, ends_it: Callable[[str, int], bool]
) -> Iterator[int]:
    """An empty line ends a picture, unless it has no last wall yet and more rows follow."""
    first = first_row(lines, heading)
    comment, count, last, is_after_a_gap = _comment_in(lines[first - 1]), 0, "", False
    for number in range(first, len(lines) + 1):
        line = lines[number - 1]
        if not (row := comment.sub("", line.translate(_AS_TYPED)).rstrip()):
            is_after_a_gap |= not line.strip()
            continue
        is_closed = count > 1 and _CLOSING.match(last)
        goes_on = looks_like_one(row) or (comment is _COMMENT_AMONG_HASHES and "#" in row)
        if ends_it(line, len(last)) or (is_after_a_gap and (is_closed or not goes_on)):
            return
        yield number
        count, last, is_after_a_gap = count + 1, row, False


def drawn_on(lines: Sequence[str]) -> tuple[list[str], int]:
    """The rows, and the indentation that was taken from them."""
    comment = _comment_in(lines[0])
    rows = [comment.sub("", as_typed(line)).expandtabs().rstrip() for line in lines]
    indent = min(len(row) - len(row.lstrip()) for row in rows)
    return [row[indent:] for row in rows], indent


def comments_on(lines: Sequence[str]) -> list[str]:
    comment = _comment_in(lines[0])
    return [found[0] for line in lines if (found := comment.search(line))]


def as_typed(text: str) -> str:
    return text if text.isascii() else normalize("NFC", text.translate(_AS_TYPED))


def _comment_in(first_row: str) -> re.Pattern[str]:
    """Many people draw walls with #."""
    return _COMMENT_AMONG_HASHES if _WALL_OF_HASHES.match(first_row) else _COMMENT
