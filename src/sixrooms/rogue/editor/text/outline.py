"""Edits of whole lines: rooms, levels and the header."""

from collections.abc import Sequence

from sixrooms.errors import Refusal
from sixrooms.rogue.editor.text.comments import comment_above, ending_comment
from sixrooms.rogue.editor.text.draft import Draft, line_without
from sixrooms.rogue.editor.text.layout import Layout, Spot
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.level.room import ROOMS_IN_LEVEL, Door, neighbour
from sixrooms.rogue.roomfile.headers import HEADER_WORDS, header_of
from sixrooms.rogue.roomfile.texts import quoted
from sixrooms.rogue.roomfile.tokens import Size, tokenize
from sixrooms.rogue.roomfile.words import door_word

_ROWS, _COLS = 9, 20  # Six such rooms fit the editor at 80×24.
_LEVEL = "level"
NEW_LEVEL = (f"{_LEVEL}:", f"{_ROWS}X{_COLS} h{_ROWS // 2},2")  # Unheaded, it would need six rooms.


def with_new_room(layout: Layout, level: int) -> Draft:
    """At the level's end, with doors to and from the room to its west, or else its north."""
    sites = layout.levels[level]
    side = Direction.NORTH if neighbour(len(sites), Direction.WEST) is None else Direction.WEST
    other, draft = sites[neighbour(len(sites), side) or 0], layout.draft
    door = Door(side, (_COLS if side.is_vertical else _ROWS) // 2)
    if not any(each.side is side.opposite for each in other.room.doors):
        facing = Door(side.opposite, other.room.wall_length(side) // 2)
        draft = draft.with_more(other.line, door_word(facing))
    return _with_room_line(layout, draft, level, f"{_ROWS}X{_COLS} {door_word(door)}")


def with_room_copied(layout: Layout, spot: Spot, level: int) -> Draft:
    site = layout.site(spot)
    line = layout.draft.line(site.line)
    for token, _ in reversed(site.source.heroes):
        line = line_without(line, token)
    return _with_room_line(layout, layout.draft, level, line)


def without_room(layout: Layout, spot: Spot) -> Draft:
    sizes = _sizes(layout)
    if sizes[spot.level] == 1:
        return without_level(layout, spot.level)
    sizes[spot.level] -= 1
    return _divided(layout.draft.spliced(layout.site(spot).line, 1, []), sizes)


def with_rooms_swapped(layout: Layout, level: int, one: int, other: int) -> Draft:
    lines = (layout.levels[level][room].line for room in sorted((one, other)))
    return _swapped(layout.draft, *(_with_comments(layout.draft, line, line) for line in lines))


def with_new_level(layout: Layout, after: int) -> Draft:
    return _with_level_lines(layout, after, NEW_LEVEL, 1)


def with_level_copied(layout: Layout, level: int) -> Draft:
    lines = [*map(layout.draft.line, _lines_of(layout, level))]
    return _with_level_lines(layout, level, lines, len(layout.levels[level]))


def without_level(layout: Layout, level: int) -> Draft:
    sizes, draft = _sizes(layout), layout.draft
    if len(sizes) == 1:
        raise Refusal("A file needs at least one level, with one room.")
    for number in reversed(_lines_of(layout, level)):
        draft = draft.spliced(number, 1, [])
    del sizes[level]
    return _divided(draft, sizes)


def with_levels_swapped(layout: Layout, first: int) -> Draft:
    """That level and the next."""
    sizes = _sizes(layout)
    sizes[first : first + 2] = sizes[first + 1], sizes[first]
    own_lines = (_lines_of(layout, level) for level in (first, first + 1))
    spans = (_with_comments(layout.draft, lines[0], lines[-1]) for lines in own_lines)
    return _divided(_swapped(layout.draft, *spans), sizes)


def with_level_name(layout: Layout, level: int, name: str) -> Draft:
    first = _lines_of(layout, level)[0]
    if first == layout.levels[level][0].line:
        return layout.draft.spliced(first, 0, [_header_line(f"{_LEVEL}:", name)])
    return layout.draft.with_line(first, _header_line(layout.draft.line(first), name))


def header_text(draft: Draft, word: str) -> str:
    headers = (header_of(draft.line(number), number) for number in _header_lines(draft, word))
    return (", " if word == "gear" else " ").join(each.text for each in headers if each)


def with_header(layout: Layout, word: str, text: str) -> Draft:
    """Several lines of one word become one. With no text, the line goes."""
    draft = layout.draft
    numbers = _header_lines(draft, word)
    for number in reversed(numbers[bool(text) :]):
        draft = draft.spliced(number, 1, [])
    if not text:
        return draft
    if numbers:
        return draft.with_line(numbers[0], _header_line(draft.line(numbers[0]), text))
    first = _lines_of(layout, 0)[0]
    before = HEADER_WORDS[: HEADER_WORDS.index(word)]
    above = [number for number in _header_lines(draft, *before) if number < first]
    place = above[-1] + 1 if above else min([first, *_header_lines(draft, *HEADER_WORDS)])
    return draft.spliced(place, 0, [_header_line(f"{word}:", text)])


def _header_line(line: str, text: str) -> str:
    """The line with other text. Its word, its spacing and its comment stay."""
    word, colon, rest = line.partition(":")
    start = word + colon + (rest[: len(rest) - len(rest.lstrip())] or " ")
    before = line.removesuffix(ending_comment(line))
    comment = line[len(before.rstrip()) :] if before != line else ""
    for written in (text, quoted(text)):
        if _says(start + written + comment, text):
            return (start + written).rstrip() + comment
    return start + text


def _says(line: str, text: str) -> bool:
    header = header_of(line, 0)
    return header is not None and header.text == text


def _header_lines(draft: Draft, *words: str) -> list[int]:
    headers = (header_of(line, number) for number, line in enumerate(draft.lines, 1))
    return [each.token.line for each in headers if each and each.word in words]


def _sizes(layout: Layout) -> list[int]:
    return [len(sites) for sites in layout.levels]


def _lines_of(layout: Layout, level: int) -> list[int]:
    """Its `level:` line if it has one, and its rooms' lines."""
    rooms = [site.line for site in layout.levels[level]]
    end_above = layout.levels[level - 1][-1].line if level else 0
    headings = [each for each in _header_lines(layout.draft, _LEVEL) if end_above < each < rooms[0]]
    return headings[-1:] + rooms


def _with_room_line(layout: Layout, draft: Draft, level: int, line: str) -> Draft:
    sites = layout.levels[level]
    if len(sites) == ROOMS_IN_LEVEL:
        raise Refusal("A level has at most six rooms. Add a level for more.")
    return draft.spliced(sites[-1].line + 1, 0, [line])


def _with_level_lines(layout: Layout, after: int, lines: Sequence[str], rooms: int) -> Draft:
    sizes = _sizes(layout)
    sizes.insert(after + 1, rooms)
    return _divided(layout.draft.spliced(layout.levels[after][-1].line + 1, 0, ["", *lines]), sizes)


def _with_comments(draft: Draft, first: int, last: int) -> range:
    """Comments just above a line are about it, unless they head the file."""
    start = comment_above(draft, first).lines.start
    return range(start if start > 1 else first, last + 1)


def _swapped(draft: Draft, upper: range, lower: range) -> Draft:
    numbers = [*lower, *range(upper.stop, lower.start), *upper]
    return draft.spliced(upper.start, len(numbers), [*map(draft.line, numbers)])


def _divided(draft: Draft, sizes: Sequence[int]) -> Draft:
    """With a `level:` line wherever a level would otherwise run into a short one above it."""
    lines, level, rooms, is_headed = [], 0, 0, False
    for number, line in enumerate(draft.lines, 1):
        if header := header_of(line, number):
            is_headed |= header.word == _LEVEL
        elif (tokens := tokenize(line, number)) and isinstance(tokens[0].meaning, Size):
            if rooms == sizes[level]:
                lines += [number] * (rooms < ROOMS_IN_LEVEL and not is_headed)
                level, rooms = level + 1, 0
            rooms, is_headed = rooms + 1, False
    for number in reversed(lines):
        draft = draft.spliced(number, 0, [f"{_LEVEL}:"])
    return draft
