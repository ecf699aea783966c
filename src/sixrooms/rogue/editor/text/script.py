"""Edits of a story's lines: a room's events, what they say, and a monster's declaration."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sixrooms.rogue.editor.text.comments import comment_above, is_comment
from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.layout import Layout, Site
from sixrooms.rogue.editor.text.outline import first_line_of
from sixrooms.rogue.level.cues import PARAGRAPH, Cue, Deed, Verb, When, folded, paragraphs
from sixrooms.rogue.level.designs import Design
from sixrooms.rogue.roomfile.faults.warnings import Warnings
from sixrooms.rogue.roomfile.outline import keyword_of
from sixrooms.rogue.roomfile.story.cursor import Cursor, in_quotes
from sixrooms.rogue.roomfile.story.writing import cue_line, design_lines
from sixrooms.rogue.roomfile.texts import plain_text
from sixrooms.rogue.roomfile.tokens import Token

_SPOKEN = (Verb.SAY, Verb.ASK, Verb.WIN, Verb.LOSE)


class Passage(NamedTuple):
    """Lines that are edited together. They need not be next to each other in the file."""

    numbers: list[int]
    first: int  # The line that they are written from.
    keywords: tuple[str, ...]  # That its lines may start with. The first must come first.

    def text(self, draft: Draft) -> str:
        return "\n".join(map(draft.line, self.numbers))

    def strays(self, text: str) -> list[int]:
        """Which of its lines, counting from 0, would be read as something else, or as nothing."""
        strays, allowed = [], self.keywords[:1]
        for index, line in enumerate(text.split("\n")):
            if keyword_of(line) in allowed:
                allowed = self.keywords
            elif line.strip() and not line.lstrip().startswith("#"):
                strays.append(index)
        return strays

    def rewritten(self, draft: Draft, text: str) -> Draft:
        """A stray line is kept as a comment."""
        strays, typed = self.strays(text), text.rstrip().split("\n") if text.strip() else []
        lines = [f"# {line}" if index in strays else line for index, line in enumerate(typed)]
        if not self.numbers:
            return draft.spliced(self.first, 0, lines)
        return draft.with_lines({number: [] for number in self.numbers} | {self.first: lines})


class Speech(NamedTuple):
    cue: Cue
    token: Token  # With its quotes.
    text: str


def events_of(layout: Layout, site: Site) -> Passage:
    block = site.source.block
    numbers = _with_comments(layout, block.cues)
    return Passage(numbers, numbers[0] if numbers else block.lines[-1] + 1, ("on",))


def declaration_at(layout: Layout, line: int) -> Passage | None:
    own = next((lines for lines in layout.file.outline.monsters if line in lines), None)
    return Passage(_with_comments(layout, own), own[0], ("monster", "attack")) if own else None


def with_design(layout: Layout, design: Design) -> tuple[Draft, int]:
    """After the others, or else above the first level. It gives the line too."""
    monsters, legends = layout.file.outline.monsters, layout.file.outline.legends
    first = min([first_line_of(layout, 0), *legends])
    line = monsters[-1][-1] + 1 if monsters else comment_above(layout, first).lines.start
    while not monsters and line > 1 and not layout.draft.line(line - 1).strip():
        line -= 1
    return layout.draft.spliced(line, 0, design_lines(design)), line


def speeches_in(layout: Layout, sites: Sequence[Site]) -> Iterator[Speech]:
    for number, cue in (pair for site in sites for pair in site.source.cues.items()):
        cursor, verb = Cursor(layout.draft.line(number), number, Warnings()), ""
        while cursor.next_char:
            if text := cursor.text():
                yield from [Speech(cue, *text)] * (verb in _SPOKEN)
                verb = ""
            elif word := cursor.word():
                verb = word.word.lower()
            else:
                cursor.mark(cursor.next_char)


def is_talk_with(cue: Cue, person: str) -> bool:
    return cue.when is When.TALK and folded(cue.subject) == folded(person)


def with_speech(layout: Layout, speech: Speech, page: str) -> Draft:
    return layout.draft.with_word(speech.token, in_quotes(from_page(page)))


def with_first_speech(layout: Layout, site: Site, person: str, page: str) -> Draft:
    if not (text := from_page(page)):
        return layout.draft
    line = cue_line(Cue(When.TALK, person, deeds=(Deed(Verb.SAY, text),)))
    return layout.draft.spliced(site.source.block.lines[-1] + 1, 0, [line])


def to_page(text: str) -> str:
    """With a line for each paragraph."""
    return "\n".join(paragraphs(text))


def from_page(page: str) -> str:
    return PARAGRAPH.join(filter(None, map(plain_text, page.split("\n"))))


def _with_comments(layout: Layout, numbers: list[int]) -> list[int]:
    """With the comments among them, and those after them that are about nothing else."""
    if not numbers:
        return []
    end, count = numbers[-1] + 1, len(layout.draft.lines)
    while end <= count and is_comment(layout, end):
        end += 1
    end = numbers[-1] + 1 if end <= count and layout.draft.line(end).strip() else end
    span = range(numbers[0], end)
    return sorted({*numbers, *(number for number in span if is_comment(layout, number))})
