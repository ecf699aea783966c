"""Edits of whole lines: rooms, levels and the header."""

from collections.abc import Sequence
from itertools import chain, count

from sixrooms.errors import Refusal
from sixrooms.rogue.editor.text.changes import Changes
from sixrooms.rogue.editor.text.comments import comment_above, ending_comment
from sixrooms.rogue.editor.text.draft import Draft, Lines
from sixrooms.rogue.editor.text.layout import Layout, Site, Spot
from sixrooms.rogue.editor.text.pictures import idle_legends
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.room import ROOMS_IN_LEVEL, Door, Room, neighbour
from sixrooms.rogue.roomfile.headers import HEADER_WORDS, Header, header_of
from sixrooms.rogue.roomfile.outline import Outline, keyword_of
from sixrooms.rogue.roomfile.pictures.drawing import picture_lines
from sixrooms.rogue.roomfile.texts import quoted
from sixrooms.rogue.roomfile.words import door_word, room_line
from sixrooms.rogue.roomfile.writer import legend_in_force

_ROWS, _COLS = 9, 20  # Six such rooms fit the editor at 80×24.
_LEVEL = "level"
NEW_LEVEL = (f"{_LEVEL}:", f"{_ROWS}X{_COLS} h{_ROWS // 2},2")  # Unheaded, it would need six rooms.


def with_new_room(layout: Layout, level: int) -> Draft:
    """At the level's end, with doors to and from the room to its west, or else its north."""
    sites = layout.levels[level]
    side = Direction.NORTH if neighbour(len(sites), Direction.WEST) is None else Direction.WEST
    other, changes = sites[neighbour(len(sites), side) or 0], Changes(layout)
    door = Door(side, (_COLS if side.is_vertical else _ROWS) // 2)
    if not (_is_a_pool(layout) or any(each.side is side.opposite for each in other.room.doors)):
        changes.add(other, door_word(Door(side.opposite, other.room.wall_length(side) // 2)))
    lines = _lines_like(layout, sites[-1], Room(_ROWS, _COLS, (door,)))
    return _with_room_lines(layout, changes.lines(), level, lines)


def with_room_copied(layout: Layout, spot: Spot, level: int) -> Draft:
    site, changes = layout.site(spot), Changes(layout)
    for token, _ in site.source.heroes:
        changes.remove(site, token)
    lines = _texts(layout, _lines_of(layout, [site]), changes.lines())
    return _with_room_lines(layout, {}, level, lines)


def without_room(layout: Layout, spot: Spot) -> Draft:
    sizes = _sizes(layout)
    if sizes[spot.level] == 1:
        return without_level(layout, spot.level)
    sizes[spot.level] -= 1
    return _divided(layout, _removed(layout, [layout.site(spot)], []), sizes)


def with_rooms_swapped(layout: Layout, level: int, one: int, other: int) -> Draft:
    rooms = (_lines_of(layout, [layout.levels[level][room]]) for room in (one, other))
    return _swapped(layout, *rooms)


def with_new_level(layout: Layout, after: int) -> Draft:
    room = Room(_ROWS, _COLS, hero=Cell(_ROWS // 2, 2))
    lines = _lines_like(layout, layout.levels[after][-1], room)
    return _with_level_lines(layout, after, [f"{_LEVEL}:", *lines], 1)


def with_level_copied(layout: Layout, level: int) -> Draft:
    lines = _texts(layout, _level_lines(layout, level), {})
    return _with_level_lines(layout, level, lines, len(layout.levels[level]))


def without_level(layout: Layout, level: int) -> Draft:
    sizes = _sizes(layout)
    if len(sizes) == 1:
        raise Refusal("A file needs at least one level, with one room.")
    del sizes[level]
    return _divided(layout, _removed(layout, layout.levels[level], _heading(layout, level)), sizes)


def with_levels_swapped(layout: Layout, first: int) -> Draft:
    """That level and the next."""
    sizes = _sizes(layout)
    sizes[first : first + 2] = sizes[first + 1], sizes[first]
    levels = (_level_lines(layout, level) for level in (first, first + 1))
    return _divided(layout, _swapped(layout, *levels), sizes)


def first_line_of(layout: Layout, level: int) -> int:
    return [*_heading(layout, level), layout.levels[level][0].line][0]


def with_level_name(layout: Layout, level: int, name: str) -> Draft:
    first = first_line_of(layout, level)
    if first == layout.levels[level][0].line:
        first = _with_comment_above(layout, [first])[0]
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
    first = first_line_of(layout, 0)
    before = HEADER_WORDS[: HEADER_WORDS.index(word)]
    above = [number for number in _header_lines(draft, *before) if number < first]
    outline = layout.file.outline
    others = [*_header_lines(draft, *HEADER_WORDS), *outline.legends, *chain(*outline.monsters)]
    place = above[-1] + 1 if above else _with_comment_above(layout, [min([first, *others])])[0]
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


def _is_a_pool(layout: Layout) -> bool:
    """Then each room is a level of its own."""
    return "pool" in layout.story.rules


def _heading(layout: Layout, level: int) -> list[int]:
    """Its `level:` line, if it has one."""
    above, first = layout.levels[level - 1][-1].line if level else 0, layout.levels[level][0].line
    return [each for each in _header_lines(layout.draft, _LEVEL) if above < each < first][-1:]


def _level_lines(layout: Layout, level: int) -> list[int]:
    return _lines_of(layout, layout.levels[level], _heading(layout, level))


def _lines_of(layout: Layout, sites: Sequence[Site], heading: Sequence[int] = ()) -> list[int]:
    """Their own, and the comments and gaps among them, but no header or monster that lies there."""
    outline = layout.file.outline
    own = [*heading, *(number for site in sites for number in site.source.block.lines)]
    headers = (part.token.line for part in outline.parts if isinstance(part, Header))
    span = range(min(own), max(own) + 1)
    others = [it for it in {*headers, *chain(*outline.monsters), *outline.legends} if it in span]
    theirs = (_with_comment_above(layout, [it]) for it in others if it not in heading)
    return sorted({*span}.difference(*theirs))


def _with_comment_above(layout: Layout, numbers: list[int]) -> list[int]:
    """Comments just above a line are about it, unless they head the file."""
    above = comment_above(layout, numbers[0]).lines
    return [*above, *numbers] if above.start > 1 else numbers


def _texts(layout: Layout, numbers: list[int], changed: Lines) -> list[str]:
    return [line for it in numbers for line in changed.get(it, [layout.draft.line(it)])]


def _lines_like(layout: Layout, model: Site, room: Room) -> list[str]:
    is_drawn = model.source.picture
    return picture_lines(room, legend_in_force(layout.file)) if is_drawn else [room_line(room)]


def _with_room_lines(layout: Layout, changed: Lines, level: int, lines: list[str]) -> Draft:
    sites = layout.levels[level]
    if len(sites) == ROOMS_IN_LEVEL:
        raise Refusal("A level has at most six rooms. Add a level for more.")
    gap = [""] * (len(lines) > 1 or len(sites[-1].source.block.lines) > 1)
    return _with_lines_after(layout, changed, sites[-1], [*gap, *lines])


def _with_level_lines(layout: Layout, after: int, lines: Sequence[str], rooms: int) -> Draft:
    sizes = _sizes(layout)
    sizes.insert(after + 1, rooms)
    draft = _with_lines_after(layout, {}, layout.levels[after][-1], ["", *lines])
    return _divided(layout, draft, sizes)


def _with_lines_after(layout: Layout, changed: Lines, site: Site, lines: list[str]) -> Draft:
    """Its own lines are gathered first, since an event belongs to whichever room is above it."""
    numbers = _lines_of(layout, [site])
    both = [*_texts(layout, numbers, changed), *lines]
    return layout.draft.with_lines(changed | _in_place_of(layout, numbers, both))


def _swapped(layout: Layout, one: list[int], other: list[int]) -> Draft:
    one, other = _with_comment_above(layout, one), _with_comment_above(layout, other)
    first = _in_place_of(layout, one, _texts(layout, other, {}))
    return layout.draft.with_lines(first | _in_place_of(layout, other, _texts(layout, one, {})))


def _removed(layout: Layout, sites: Sequence[Site], heading: list[int]) -> Draft:
    """Their comments stay."""
    numbers = sorted([*heading, *(number for site in sites for number in site.source.block.lines)])
    gone: Lines = {it: [""] * (it - 1 in layout.first_rows) for it in numbers[:1]}
    return layout.draft.with_lines(idle_legends(layout, sites) | {it: [] for it in numbers} | gone)


def _in_place_of(layout: Layout, numbers: list[int], lines: list[str]) -> Lines:
    """With an empty line wherever a picture could run on into what follows it."""
    after = next(it for it in count(numbers[0]) if it not in numbers)
    is_crowded = "".join(layout.draft.lines[after - 1 : after]).strip()
    has_picture = any(keyword_of(line) == "room" for line in lines)
    before = [""] * (numbers[0] - 1 in layout.first_rows and lines[0].lstrip().startswith("#"))
    lines = [*before, *lines, *[""] * bool(is_crowded and has_picture)]
    return {number: [] for number in numbers} | {numbers[0]: lines}


def _divided(layout: Layout, draft: Draft, sizes: Sequence[int]) -> Draft:
    """With a `level:` line wherever a level would otherwise run into a short one above it."""
    lines, level, rooms, is_headed = [], 0, 0, False
    for part in () if _is_a_pool(layout) else Outline(draft.lines, layout.file.name).parts:
        if isinstance(part, Header):
            is_headed |= part.word == _LEVEL
            continue
        if rooms == sizes[level]:
            lines += [part.tokens[0].line] * (rooms < ROOMS_IN_LEVEL and not is_headed)
            level, rooms = level + 1, 0
        rooms, is_headed = rooms + 1, False
    return draft.with_lines({number: [f"{_LEVEL}:", draft.line(number)] for number in lines})
