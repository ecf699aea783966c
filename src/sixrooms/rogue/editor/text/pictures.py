"""From a picture of a room, as `show` prints it, to that room's line."""

from collections.abc import Iterator, Mapping, Sequence
from textwrap import dedent

from sixrooms.errors import Refusal
from sixrooms.files import split_lines
from sixrooms.rogue.editor.text import placing
from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.layout import GATE, Layout, Piece, Site, Spot
from sixrooms.rogue.level import faces, ground
from sixrooms.rogue.level.contents import Patch, Thing
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.room import MAX_SIDE, MIN_SIDE, Door, Room
from sixrooms.rogue.roomfile.tokens import Placement
from sixrooms.rogue.roomfile.words import door_word, patch_word, thing_word

Paint = tuple[str, str]  # A ground, and a gate's name.

_FLOOR: Paint = (ground.FLOOR.name, "")
_NEW_LOCK = "iron"
_PAINTS: dict[str, Paint] = {
    **{each.glyph: (name, "") for name, each in ground.PAINTS.items()},
    ground.SIDE_WALL.glyph: (ground.WALL.name, ""),
    ground.GATE.glyph: (GATE, _NEW_LOCK),
}
_LOCKS = {ground.DOOR.glyph: "", ground.LOCKED_DOOR.glyph: _NEW_LOCK}


def with_picture(
    layout: Layout, spot: Spot, text: str, shown: Sequence[str], things: Mapping[str, Thing]
) -> Draft:
    """A picture shows no names, so where it agrees with what is `shown` the words stay.

    `things` has what each character stands for.
    """
    rows = _rows_of(text, {*_PAINTS, *things, faces.HERO})
    site = layout.site(spot)
    new = Site(Room(len(rows), len(rows[0])), site.source)
    picture = {cell: rows[cell.row][cell.col] for cell in new.walls.cells()}
    same = {
        cell
        for cell, glyph in picture.items()
        if site.walls.holds(cell) and shown[cell.row][cell.col] == glyph
        if site.room.floor.holds(cell) == new.room.floor.holds(cell)
    }
    kept = [piece for piece in site.pieces if piece.cell in same and _stays(piece, new)]
    words = [*_new_words(new, picture, {piece.cell for piece in kept}, things)]
    before = _paints_of(site.room)
    after = {
        cell: before.get(cell, _FLOOR) if cell in same else _PAINTS.get(picture[cell], _FLOOR)
        for cell in new.room.floor.cells()
    }
    source = site.source
    written = [*source.doors, *source.things, *source.heroes]
    if after != before:
        written += source.patches
        words = [*map(patch_word, _patches(after)), *words]
    gone = {token for token, _ in written} - {piece.token for piece in kept}
    if faces.HERO in text:
        others = (each for each in layout.levels[spot.level] if each is not site)
        gone |= {token for each in others for token, _ in each.source.heroes}
    draft = layout.draft.without(*gone).with_more(site.line, *words)
    is_resized = new.walls != site.walls
    return draft.with_word(source.first, f"{len(rows)}X{len(rows[0])}") if is_resized else draft


def _rows_of(text: str, known: set[str]) -> list[str]:
    rows = [row.rstrip() for row in dedent("\n".join(split_lines(text))).strip("\n").split("\n")]
    rows = [row for row in rows if row]
    if not (rows and rows[0].startswith("-") and rows[-1].startswith("-")):
        raise Refusal("That paste is no picture of a room, with walls all round as show prints it.")
    if not all(MIN_SIDE <= side <= MAX_SIDE for side in (len(rows), len(rows[0]))):
        raise Refusal(f"A room's sides are from {MIN_SIDE} to {MAX_SIDE} cells.")
    floor = Rect(1, 1, len(rows) - 2, len(rows[0]) - 2)
    for number, row in enumerate(rows):
        if " " in row or len(row) != len(rows[0]):
            raise Refusal(
                f"Row {number} of the picture has a gap or the wrong width. Paste one room."
            )
        for col, glyph in enumerate(row):
            if glyph not in (known if floor.holds(Cell(number, col)) else {*"-|", *_LOCKS}):
                raise Refusal(f"The picture has {glyph} at {number},{col}, where it means nothing.")
    return rows


def _stays(piece: Piece, new: Site) -> bool:
    """Whether its word, with no repair, puts it on the same cell of the new room."""
    meaning = piece.token.meaning
    if isinstance(meaning, Door):
        return meaning.cell_in(new.walls) == piece.cell
    return piece.stands and isinstance(meaning, Placement) and meaning.cell == piece.cell


def _new_words(
    new: Site, picture: dict[Cell, str], done: set[Cell], things: Mapping[str, Thing]
) -> Iterator[str]:
    for cell, glyph in picture.items():
        if cell in done:
            continue
        if not new.room.floor.holds(cell):
            if glyph in _LOCKS:
                yield door_word(placing.nearest_door(new, cell)._replace(lock=_LOCKS[glyph]))
        elif glyph == faces.HERO:
            yield f"h{cell.row},{cell.col}"
        elif glyph in things:
            yield thing_word(things[glyph]._replace(cell=cell))


def _paints_of(room: Room) -> dict[Cell, Paint]:
    painted = {cell: (name, lock) for name, area, lock in room.patches for cell in area.cells()}
    return dict.fromkeys(room.floor.cells(), _FLOOR) | painted


def _patches(paints: dict[Cell, Paint]) -> Iterator[Patch]:
    """Each rectangle is as wide as it can be, and then as tall."""
    left = {cell: paint for cell, paint in paints.items() if paint != _FLOOR}
    for cell in [*left]:
        if not (paint := left.get(cell)):
            continue
        bottom, right = cell
        while left.get(Cell(cell.row, right + 1)) == paint:
            right += 1
        while all(left.get(Cell(bottom + 1, col)) == paint for col in range(cell.col, right + 1)):
            bottom += 1
        area = Rect(*cell, bottom, right)
        for each in area.cells():
            del left[each]
        yield Patch(paint[0], area, paint[1])
