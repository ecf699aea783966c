"""A file's comments: where each is, what it says, and rewriting it."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.roomfile.headers import header_of
from sixrooms.rogue.roomfile.tokens import comment_of


class Comment(NamedTuple):
    """Whole lines in a row, or the end of one line."""

    lines: range  # Empty for one that is yet to be written, before the line at its start.
    text: str
    column: int = 0  # Of one that ends a line: how much of the line comes before it.


def comments_in(draft: Draft, lines: range) -> Iterator[Comment]:
    for is_whole, group in groupby(lines, lambda number: _is_comment(draft.line(number))):
        numbers = [*group]
        if is_whole:
            yield _whole(draft, range(numbers[0], numbers[-1] + 1))
            continue
        for number in numbers:
            if ending := ending_comment(line := draft.line(number)):
                yield Comment(range(number, number + 1), _said(ending), len(line) - len(ending))


def comment_above(draft: Draft, line: int) -> Comment:
    start = line
    while start > 1 and _is_comment(draft.line(start - 1)):
        start -= 1
    return _whole(draft, range(start, line))


def with_comment(draft: Draft, comment: Comment, text: str) -> Draft:
    """Lines that say what they did keep their bytes. With no text, the comment goes."""
    if comment.column:
        start = draft.line(comment.lines.start)[: comment.column]
        line = f"{start}# {' '.join(text.split())}" if text.strip() else start.rstrip()
        return draft.with_line(comment.lines.start, line)
    old = {_said(line): line for line in map(draft.line, comment.lines)}
    said = text.rstrip().split("\n") if text.strip() else []
    lines = [old.get(each, f"# {each}".rstrip()) for each in said]
    return draft.spliced(comment.lines.start, len(comment.lines), lines)


def ending_comment(line: str) -> str:
    """From its `#` on. In a header's sentence, not every `#` starts one."""
    if "#" not in line:
        return ""
    if not (header := header_of(line, 0)):
        return comment_of(line)
    for start in (index for index, char in enumerate(line) if char == "#"):
        if (shorter := header_of(line[:start], 0)) and shorter.text == header.text:
            return line[start:]
    return ""


def _whole(draft: Draft, lines: range) -> Comment:
    return Comment(lines, "\n".join(_said(draft.line(number)) for number in lines))


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#")


def _said(comment: str) -> str:
    return comment.strip().removeprefix("#").removeprefix(" ")
