"""A page of events or of a monster's lines, with the reader's warnings and the words to use."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from sixrooms.app import keys
from sixrooms.app.frame import DIM, Hint, Line
from sixrooms.app.keys import Key
from sixrooms.app.screen import Answer, Screen, push
from sixrooms.app.text import printable
from sixrooms.app.widgets.menu import SearchedMenu
from sixrooms.app.widgets.pager import labelled, paragraph
from sixrooms.rogue.editor.level_view import LevelView, complaint
from sixrooms.rogue.editor.phrases import AREA, CARET, CELL, Goes, Phrase
from sixrooms.rogue.editor.screens.asking import option
from sixrooms.rogue.editor.screens.dragging import Drag, within
from sixrooms.rogue.editor.screens.texts.writing import Writing
from sixrooms.rogue.editor.sketch import PICKED, Sketch, Stroke
from sixrooms.rogue.editor.text.comments import ending_comment
from sixrooms.rogue.editor.text.layout import Spot
from sixrooms.rogue.editor.text.script import Passage
from sixrooms.rogue.level.geometry import between
from sixrooms.rogue.roomfile.room_line import written_area

_HEAD = re.compile(r'(?:"[^"]*"|[^:"])*')  # Of an event, up to its colon.


class Scripting(Writing):
    """`phrases` is given the caret's line, and `outcome` tells what the lines have come to."""

    def __init__(
        self,
        view: LevelView,
        title: str,
        passage: Passage,
        aid: Sequence[tuple[str, str]],
        phrases: Callable[[str], Sequence[Phrase]],
        outcome: Callable[[], str] = str,
    ) -> None:
        draft = view.state.layout.draft
        written = partial(passage.rewritten, draft)
        super().__init__(view.state, title, "", passage.text(draft), written)
        self._view, self._passage = view, passage
        self._aid, self._phrases, self._outcome = aid, phrases, outcome

    def press(self, key: Key) -> Answer:
        if key == keys.ENTER and self.typed.line_so_far.strip():
            # The caret is often inside quotes, and no line may be split.
            self.typed.press(keys.END)
        if key != keys.TAB:
            return super().press(key)
        self.keep()
        start, end = self.typed.line_span
        entries = [
            option(it.name, it.note, partial(self._take, it))
            for it in self._phrases(self.typed.text[start:end])
        ]
        return push(SearchedMenu("Words", entries))

    def hints(self) -> list[Hint]:
        return [*super().hints()[:-1], ("Tab", "words"), ("Esc", "done")]

    def faults(self) -> Iterator[tuple[int, str]]:
        first, lines = self._passage.first, self.kept.rstrip().split("\n") * bool(self.kept.strip())
        words = " or ".join(f"'{word}'" for word in self._passage.keywords)
        for index in self._passage.strays(self.kept):
            if len(lines[index].split()) > 1 or self.typed.line_so_far != lines[index]:
                yield index, f"A line here starts with {words}. Any other is kept as a comment."
        numbers: Sequence[int] = range(first, first + len(lines))
        if self._state.layout is self._before:
            numbers = self._passage.numbers
        for warning in self._state.layout.file.warnings:
            if warning.token.line in numbers:
                yield numbers.index(warning.token.line), complaint(warning)

    def notes(self, cols: int) -> list[Line]:
        outcome = printable(self._outcome())
        lines = [*paragraph(outcome, cols), ()] if outcome else []
        indent = max(len(label) for label, _ in self._aid) + 1
        return lines + labelled(self._aid, indent, cols, DIM)

    def _take(self, phrase: Phrase) -> Screen | None:
        if CELL in phrase.text or AREA in phrase.text:
            return self._pick(phrase, None)
        typed, text = self.typed, phrase.text
        start, end = typed.line_span
        line = typed.text[start:end]
        words = line.removesuffix(ending_comment(line)).rstrip()
        if phrase.goes is Goes.NEW_LINE:
            typed.caret, text = end, "\n" * bool(line.strip()) + text
        elif phrase.goes is Goes.CONDITION:
            head = next(_HEAD.finditer(words))[0].rstrip()
            text = re.sub("^if", "and", text) if " if " in head else text
            typed.caret, text = start + len(head), f" {text}"
        else:
            is_next = phrase.goes is Goes.ACTION and not words.endswith((":", ";"))
            typed.cut(start + len(words), end if words == line.rstrip() else start + len(words))
            text = f"{';' * is_next} {text}"
        before, is_marked, after = text.partition(CARET)
        typed.insert(before + after)
        if is_marked:
            typed.caret -= len(after)
        elif phrase.goes is Goes.CONDITION:
            typed.press(keys.END)
        self.wait_for_a_pause()
        return None

    def _pick(self, phrase: Phrase, corner: Spot | None) -> Screen:
        state = self._state
        floor = state.site.room.floor

        def sketch(spot: Spot) -> Sketch:
            return [Stroke(spot.room, between((corner or spot).cell, spot.cell), PICKED, True)]

        def picked(spot: Spot) -> Screen | None:
            if AREA in phrase.text and not corner:
                return self._pick(phrase, spot)
            place = written_area(between((corner or spot).cell, spot.cell))
            return self._take(phrase._replace(text=re.sub(f"[{CELL}{AREA}]", place, phrase.text)))

        note = "Stretch it to its far corner." if corner else "Go to the place."
        start = corner or state.spot._replace(cell=floor.nearest_to(state.spot.cell))
        return Drag(self._view, note, start, within(floor), sketch, picked)
