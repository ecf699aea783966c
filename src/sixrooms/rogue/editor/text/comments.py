"""A file's comments: where each is, what it says, and rewriting it."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.layout import Layout
from sixrooms.rogue.roomfile.faults.warnings import Warnings
from sixrooms.rogue.roomfile.headers import header_of
from sixrooms.rogue.roomfile.outline import keyword_of
from sixrooms.rogue.roomfile.pictures.rows import LEGEND, comments_on
from sixrooms.rogue.roomfile.story.cursor import Cursor
from sixrooms.rogue.roomfile.tokens import comment_of


class Comment(NamedTuple):
    """Whole lines in a row, or the end of one line."""

    lines: range  # Empty for one that is yet to be written, before the line at its start.
    text: str
    column: int = 0  # Of one that ends a line: how much of the line comes before it.


def is_comment(layout: Layout, number: int) -> bool:
    """A wall may be drawn with # too."""
    return layout.draft.line(number).lstrip().startswith("#") and number not in layout.first_rows


def comments_in(layout: Layout, lines: Iterable[int]) -> Iterator[Comment]:
    draft = layout.draft
    for is_whole, group in groupby(lines, lambda number: is_comment(layout, number)):
        numbers = [*group]
        if is_whole:
            yield _whole(draft, range(numbers[0], numbers[-1] + 1))
            continue
        for number in numbers:
            line, first = draft.line(number), layout.first_rows.get(number)
            if ending := row_comment(draft.line(first), line) if first else ending_comment(line):
                yield Comment(range(number, number + 1), _said(ending), len(line) - len(ending))


def comment_above(layout: Layout, line: int) -> Comment:
    start = line
    while start > 1 and is_comment(layout, start - 1):
        start -= 1
    return _whole(layout.draft, range(start, line))


def with_comment(layout: Layout, comment: Comment, text: str) -> Draft:
    """Lines that say what they did keep their bytes. With no text, the comment goes."""
    draft, first = layout.draft, comment.lines.start
    if comment.column:
        start = draft.line(first)[: comment.column]
        line = f"{start}# {' '.join(text.split())}" if text.strip() else start.rstrip()
        return draft.with_line(first, line)
    old = {_said(line): line for line in map(draft.line, comment.lines)}
    said = text.rstrip().split("\n") if text.strip() else []
    gap = [""] * bool(said and not comment.lines and first - 1 in layout.first_rows)
    lines = [old.get(each, f"# {each}".rstrip()) for each in said]
    return draft.spliced(first, len(comment.lines), [*gap, *lines])


def row_comment(first_row: str, row: str) -> str:
    return "".join(comments_on([first_row, row])[len(comments_on([first_row])) :])


def ending_comment(line: str) -> str:
    """From its `#` on. In a sentence or in quotes, not every `#` starts one."""
    if "#" not in line:
        return ""
    if header := header_of(line, 0):
        for start in (index for index, char in enumerate(line) if char == "#"):
            if (shorter := header_of(line[:start], 0)) and shorter.text == header.text:
                return line[start:]
        return ""
    if not ((legend := LEGEND.match(line)) or keyword_of(line)):
        return comment_of(line)
    cursor = Cursor(line[legend.end() if legend else 0 :], 0, Warnings())
    while cursor.next_char:
        _ = cursor.text() or cursor.word() or cursor.mark(cursor.next_char)
    return cursor.comment


def _whole(draft: Draft, lines: range) -> Comment:
    return Comment(lines, "\n".join(_said(draft.line(number)) for number in lines))


def _said(comment: str) -> str:
    return comment.strip().removeprefix("#").removeprefix(" ")
