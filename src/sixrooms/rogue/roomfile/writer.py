"""From a file as it was read back to text, with its rooms in either form."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto

from sixrooms.rogue.level.room import Room
from sixrooms.rogue.roomfile.faults.warnings import Warnings
from sixrooms.rogue.roomfile.headers import Header
from sixrooms.rogue.roomfile.meanings import Meanings
from sixrooms.rogue.roomfile.pictures.drawing import picture_lines
from sixrooms.rogue.roomfile.pictures.legend import char_of, key_of, plain_legend, read_legend
from sixrooms.rogue.roomfile.pictures.rows import comments_on
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.roomfile.room_line import NAMELESS_LOCK, RoomLine, name_of_lock
from sixrooms.rogue.roomfile.story.writing import cue_line, design_lines
from sixrooms.rogue.roomfile.texts import quoted
from sixrooms.rogue.roomfile.tokens import Placement, Token, comment_of, placeless
from sixrooms.rogue.roomfile.words import placeless_word, room_line

_ODD_SPACE = r"[^\S\t]|\ufeff"  # Printing would turn these into escapes.


class Form(StrEnum):
    LINES = auto()
    PICTURES = auto()


def repaired_lines(file: RoomFile, form: Form | None = None) -> list[str]:
    """The file as it is played. Comments stay, and what was skipped becomes a comment."""
    changed = dict(_Rewriter(file, form).changes())
    lines = (it for number, line in enumerate(file.lines, 1) for it in changed.get(number, [line]))
    written = [re.sub(_ODD_SPACE, " ", line) for line in lines]
    return written if written[-1] else written[:-1]


def room_as(file: RoomFile, source: RoomLine, room: Room, form: Form) -> dict[int, list[str]]:
    """Each of one room's lines that changes, with the lines that take its place."""
    return dict(_Rewriter(file, form).room(source, room))


def legend_in_force(file: RoomFile) -> dict[str, str]:
    """For a picture with none of its own: each character's words, as a picture is written."""
    meanings = file.meanings
    legend = read_legend(file.lines, file.outline.legends, meanings, Warnings())
    plain = {char: words for char, words in plain_legend(meanings).items() if char != "#"}
    return {
        char: " ".join(legend_word(meanings, token) for token in words)
        for char, words in (plain | legend).items()
    }


def legend_word(meanings: Meanings, token: Token) -> str:
    if isinstance(word := token.meaning, Placement) and meanings.is_a_thing(word):
        return placeless_word(meanings.thing(token, word))
    if isinstance(word, Placement) and word.letter == "gate":
        return f"gate:{name_of_lock(word)}".removesuffix(f":{NAMELESS_LOCK}")
    if isinstance(word, Placement):
        return word.letter.lower() + (f":{word.name}" if word.name else "")
    return token.word


class _Rewriter:
    def __init__(self, file: RoomFile, form: Form | None) -> None:
        self._file, self._form = file, form
        self._legend = legend_in_force(file) if form is not Form.LINES else {}
        self._partly_read = {warning.token for warning in file.warnings if warning.partial}
        self._faulty = {it.token.line for it in file.warnings if "; kept" not in it.text}

    def changes(self) -> Iterator[tuple[int, list[str]]]:
        """Each line that does not stay as it is, with the lines that take its place."""
        file, outline = self._file, self._file.outline
        yield from (self._commented(token.line) for token, _ in outline.skipped)
        for header in outline.parts:
            if isinstance(header, Header) and (header.token.slips or "\ufeff" in header.token.word):
                yield self._replaced(header.token.line, f"{header.word}: {quoted(header.text)}")
        for numbers in outline.monsters:
            yield from self._monster(numbers)
        rooms = [room for level in file.levels for room in level.rooms]
        has_pictures = self._form is Form.PICTURES or (
            self._form is None and any(source.picture for source in file.room_lines)
        )
        yield from (
            self._files_legend() if has_pictures else map(self._spent_legend, outline.legends)
        )
        for source, room in zip(file.room_lines, rooms, strict=True):
            yield from self.room(source, room)
            for number in filter(self._faulty.__contains__, source.block.cues):
                cue = source.cues.get(number)
                yield self._replaced(number, cue_line(cue)) if cue else self._commented(number)

    def _files_legend(self) -> Iterator[tuple[int, list[str]]]:
        lines, numbers = self._file.lines, self._file.outline.legends
        last = {char_of(lines[number - 1]): number for number in numbers}
        yield from map(self._commented, {*numbers}.difference(last.values()))
        for char, number in last.items():
            if number in self._faulty:
                yield self._replaced(number, f"{char} = {self._legend[char] or 'floor'}")

    def _monster(self, numbers: list[int]) -> Iterator[tuple[int, list[str]]]:
        design = self._file.designs.get(numbers[0])
        if not (design and self._faulty.isdisjoint(numbers)):
            yield from map(self._commented, numbers)
            if design:
                yield numbers[0], [*design_lines(design), *self._commented(numbers[0])[1]]

    def room(self, source: RoomLine, room: Room) -> Iterator[tuple[int, list[str]]]:
        block, lines = source.block, self._file.lines
        number, drawn = source.first.line, [*block.rows, *block.legends]
        is_picture = self._form is Form.PICTURES if self._form else bool(source.picture)
        has_a_fault = not self._faulty.isdisjoint([number, *drawn, *self._file.outline.legends])
        if is_picture and source.picture and not has_a_fault:
            return
        skipped = " ".join(token.word for token in source.others)
        was = " ".join(token.word for token in block.tokens if token in self._partly_read)
        notes = skipped and f"# skipped: {skipped}", was and f"# was: {was}"
        names_scrolls = bool(source.picture) or "m-is-monster" in self._file.rules
        first, *rest = (
            picture_lines(room, self._legend) if is_picture else [room_line(room, names_scrolls)]
        )
        heading = lines[number - 1].partition(":")[2] if source.picture else lines[number - 1]
        first = "  ".join(filter(None, [first, *notes, comment_of(heading)]))
        yield from map(self._spent_legend, block.legends)
        if block.rows:
            between = range(block.rows[0], block.rows[-1])
            yield from ((it, []) for it in between if not lines[it - 1].strip())
            yield from (
                self._commented(it) if it in self._faulty else (it, []) for it in block.rows
            )
            rest += comments_on([lines[it - 1] for it in block.rows])
        is_crowded = (
            is_picture and not source.picture and "".join(lines[number : number + 1]).strip()
        )
        yield number, [first, *rest, *[""] * bool(is_crowded and not block.cues)]

    def _spent_legend(self, number: int) -> tuple[int, list[str]]:
        if number in self._faulty:
            return self._commented(number)
        line = self._file.lines[number - 1]
        _, end = key_of(line, number)
        for token in placeless(line, number, end):
            end = token.column - 1 + len(token.word)
        return number, [*filter(None, [comment_of(line[end:])])]

    def _commented(self, number: int) -> tuple[int, list[str]]:
        return number, [f"# {self._file.lines[number - 1]}"]

    def _replaced(self, number: int, line: str) -> tuple[int, list[str]]:
        return number, [f"{line}  # was: {self._file.lines[number - 1]}"]
