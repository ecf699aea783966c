"""Edits of a room as a picture: turning it into one and back, drawing on it, and pasting one."""

from collections.abc import Sequence
from typing import NamedTuple

from sixrooms.errors import Refusal
from sixrooms.files import split_lines
from sixrooms.rogue.editor.text.changes import Changes
from sixrooms.rogue.editor.text.draft import Draft, Lines
from sixrooms.rogue.editor.text.layout import Layout, Site, Spot
from sixrooms.rogue.level.faces import HERO
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FLOOR
from sixrooms.rogue.level.room import MIN_SIDE
from sixrooms.rogue.roomfile.outline import Outline, RoomBlock, keyword_of
from sixrooms.rogue.roomfile.pictures.legend import char_of
from sixrooms.rogue.roomfile.pictures.rows import drawn_on
from sixrooms.rogue.roomfile.writer import Form, room_as


class Mark(NamedTuple):
    cell: Cell
    char: str
    words: str = ""  # Its meaning, if it had none.


def with_form(layout: Layout, spot: Spot, form: Form) -> Draft:
    site = layout.site(spot)
    lines = room_as(layout.file, site.source, site.room, form)
    return layout.draft.with_lines(lines | idle_legends(layout, [site] * (form is Form.LINES)))


def idle_legends(layout: Layout, gone: Sequence[Site]) -> Lines:
    """With the last picture gone, the file's legend is not read, and so becomes a comment."""
    if any(site.source.picture for sites in layout.levels for site in sites if site not in gone):
        return {}
    outline = layout.file.outline
    others = (block for block in outline.rooms if all(block is not it.source.block for it in gone))
    numbers = [*outline.legends, *(number for block in others for number in block.legends)]
    return {number: [f"# {layout.draft.line(number)}"] for number in numbers}


def with_marks(layout: Layout, spot: Spot, marks: Sequence[Mark]) -> tuple[Draft, list[str]]:
    """With the rows too. The legend keeps what is drawn over, to be drawn again."""
    hero = next((mark for mark in reversed(marks) if mark.char == HERO), None)
    changes = _without_heroes(layout, spot.level) if hero else Changes(layout)
    canvas = changes.canvas(layout.site(spot))
    canvas.keeps_unused = True
    for mark in marks:
        canvas.draw(mark.cell, FLOOR.glyph if mark.char == HERO and mark is not hero else mark.char)
        if mark.words:
            canvas.define(mark.char, f"{mark.char} = {mark.words}")
    return changes.draft(), ["".join(row) for row in canvas.rows]


def with_pasted(layout: Layout, spot: Spot, text: str, shown: Sequence[str]) -> Draft:
    """Onto a picture. `show` prints no names, so a cell that looks as it is `shown` stays."""
    lines, block = _pasted_room(text)
    rows, site = drawn_on([lines[number - 1] for number in block.rows])[0], layout.site(spot)
    legend = {char_of(lines[it - 1]): lines[it - 1] for it in block.legends}
    has_hero = any(HERO in row for row in rows)
    changes = _without_heroes(layout, spot.level, but=site) if has_hero else Changes(layout)
    canvas = changes.canvas(site)
    old, canvas.rows = canvas.rows, []
    for row, chars in enumerate(rows):
        for col, char in enumerate(chars):
            is_held = site.walls.holds(cell := Cell(row, col)) and not legend
            is_same = is_held and shown[row][col : col + 1] == char
            canvas.draw(cell, old[row][col] if is_same else char)
    for char, line in legend.items():
        canvas.define(char, line.strip())
    changed, last = changes.lines(), site.source.block.lines[-1]
    events = [lines[number - 1] for number in block.cues]
    changed[last] = [*changed.get(last, [layout.draft.line(last)]), *events]
    return layout.draft.with_lines(changed)


def _pasted_room(text: str) -> tuple[list[str], RoomBlock]:
    lines = split_lines(text.strip("\r\n"))
    lines = lines if keyword_of(lines[0]) == "room" else ["room:", *lines]
    outline = Outline(lines, "the paste")
    rows = outline.rooms[0].rows if len(outline.parts) == len(outline.rooms) == 1 else []
    if len(rows) < MIN_SIDE or outline.skipped or outline.monsters:
        raise Refusal("That paste is no picture of one room, with walls round it.")
    return lines, outline.rooms[0]


def _without_heroes(layout: Layout, level: int, but: Site | None = None) -> Changes:
    changes = Changes(layout)
    for site in layout.levels[level]:
        for token, _ in site.source.heroes:
            if site is not but or not site.is_drawn(token):
                changes.remove(site, token)
    return changes
