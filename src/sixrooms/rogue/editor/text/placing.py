"""Edits within rooms: putting down, painting, moving and resizing."""

import re

from sixrooms.errors import Refusal
from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.layout import DOOR, GATE, HERO, Layout, Piece, Site, Spot, shifted
from sixrooms.rogue.level.contents import Patch, Thing
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Rect
from sixrooms.rogue.level.ground import FLOOR, GROUND
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Door
from sixrooms.rogue.roomfile.placing import can_share
from sixrooms.rogue.roomfile.room_line import written_area
from sixrooms.rogue.roomfile.texts import quoted
from sixrooms.rogue.roomfile.tokens import Quality
from sixrooms.rogue.roomfile.words import door_word, patch_word, thing_word

_PLACE = re.compile(r"[-+]?\d+\s*,\s*[-+]?\d+(\s*[-\u2013\u2014]\s*[-+]?\d+\s*,\s*[-+]?\d+)?")
_SIDE_AND_OFFSET = re.compile(r"[neswNESW]\s*[-+]?\d+")


def with_thing(layout: Layout, spot: Spot, thing: Thing) -> Draft:
    """It takes the place of what stood there."""
    site = layout.site(spot)
    rivals = _rivals(site, spot.cell, thing.kind)
    if site.room.hero == spot.cell and not can_share(HERO, thing.kind):
        raise Refusal("The hero starts here. Move the cursor to a free cell.")
    if thing.kind is Kind.SCROLL and not thing.name and "m-is-monster" in layout.story.rules:
        raise Refusal("A bare m is a monster by this file's rules. Choose a scroll by name.")
    word = thing_word(thing._replace(cell=spot.cell))
    return layout.draft.without(*(rival.token for rival in rivals)).with_more(site.line, word)


def with_hero(layout: Layout, spot: Spot) -> Draft:
    site = layout.site(spot)
    if any(rival.what != HERO for rival in _rivals(site, spot.cell, HERO)):
        raise Refusal("The hero needs a free cell.")
    others = [token for each in layout.levels[spot.level] for token, _ in each.source.heroes]
    word = f"h{written_area(spot.cell.around(0))}"
    if len(others) == 1 and others[0].line == site.line:
        return layout.draft.with_word(others[0], word)
    return layout.draft.without(*others).with_more(site.line, word)


def nearest_door(site: Site, cell: Cell) -> Door:
    row, col = site.room.floor.nearest_to(cell)
    doors = (Door(side, col if side.is_vertical else row) for side in DIRECTIONS)
    return min(doors, key=lambda door: door.cell_in(site.walls).steps_to(cell))


def with_door(layout: Layout, spot: Spot, door: Door) -> Draft:
    site = layout.site(spot)
    there = [piece.token for piece in site.pieces_at(door.cell_in(site.walls))]
    if len(there) == 1:
        return layout.draft.with_word(there[0], door_word(door))
    return layout.draft.without(*there).with_more(site.line, door_word(door))


def with_patch(layout: Layout, spot: Spot, patch: Patch) -> Draft:
    """Patches that it hides go, so that a line does not grow with every change of mind."""
    site = layout.site(spot)
    patches = [piece for piece in site.pieces if piece.is_patch]
    below = [piece for piece in patches if piece.what == GATE or not patch.lock]
    hidden = [piece for piece in below if _covers(patch.area, piece.area)]
    shown = [piece for piece in patches if piece not in hidden and _meets(patch.area, piece.area)]
    draft = layout.draft.without(*(piece.token for piece in hidden))
    if patch.ground == FLOOR.name and not shown:
        return draft
    return draft.with_more(site.line, patch_word(patch))


def destination(site: Site, piece: Piece, cell: Cell) -> Rect:
    """Where it would be, with its top left cell there, or in the wall that is nearest."""
    if piece.what == DOOR:
        cell = nearest_door(site, cell).cell_in(site.walls)
        if any(each != piece for each in site.pieces_at(cell)):
            raise Refusal("There is a door there already.")
        return cell.around(0)
    area = shifted(piece.area, cell.row - piece.cell.row, cell.col - piece.cell.col)
    if piece.stands and any(each != piece for each in _rivals(site, cell, piece.what)):
        raise Refusal("That cell is taken.")
    if not _covers(site.room.floor, area):
        raise Refusal("It does not fit on the floor there.")
    return area


def with_moved(layout: Layout, piece: Piece, target: Spot) -> Draft:
    """Only its place is rewritten."""
    site, written = layout.site(target), layout.draft.written(piece.token)
    area = destination(site, piece, target.cell)
    if piece.what == DOOR:
        door = nearest_door(site, target.cell)
        word = _SIDE_AND_OFFSET.sub(f"{door.side}{door.offset}", written, 1)
    else:
        word = _PLACE.sub(written_area(area), written, 1)
    if site.line == piece.token.line:
        return layout.draft.with_word(piece.token, word)
    return layout.draft.without(piece.token).with_more(site.line, word)


def with_areas(layout: Layout, piece: Piece, *areas: Rect) -> Draft:
    """The rectangle becomes these, at its own place among the words, so that it covers no more."""
    written = layout.draft.written(piece.token)
    words = " ".join(_PLACE.sub(written_area(area), written, 1) for area in areas)
    return layout.draft.with_word(piece.token, words)


def without_cell(layout: Layout, piece: Piece, cell: Cell) -> Draft:
    area, (row, col) = piece.area, cell
    parts = (
        area._replace(bottom=row - 1),
        Rect(row, area.left, row, col - 1),
        Rect(row, col + 1, row, area.right),
        area._replace(top=row + 1),
    )
    left = (part for part in parts if part.top <= part.bottom and part.left <= part.right)
    return with_areas(layout, piece, *left)


def with_size(layout: Layout, spot: Spot, rows: int, cols: int) -> Draft:
    size = layout.site(spot).source.first
    return (
        layout.draft
        if size.meaning == (rows, cols)
        else layout.draft.with_word(size, f"{rows}X{cols}")
    )


def with_quality(layout: Layout, spot: Spot, word: str, value: str | bool) -> Draft:
    """A room's name, or whether it is dark or live."""
    site = layout.site(spot)
    said = [
        token
        for token in site.source.tokens
        if isinstance(token.meaning, Quality) and token.meaning.word == word
    ]
    if not value:
        return layout.draft.without(*said)
    written = f"{word}:{quoted(value)}" if isinstance(value, str) else word
    size = site.source.first
    if said:
        return layout.draft.with_word(said[-1], written)
    return layout.draft.with_word(size, f"{layout.draft.written(size)} {written}")


def _rivals(site: Site, cell: Cell, what: str) -> list[Piece]:
    """What would have to leave a cell for this to stand on it."""
    ground = GROUND[site.ground[cell.row][cell.col]]
    if not ground.underfoot:
        name = ground.name.removeprefix("side ")
        raise Refusal(f"Nothing can stand on the {name}. Move the cursor to the floor.")
    return [
        piece for piece in site.pieces_at(cell) if piece.stands and not can_share(piece.what, what)
    ]


def _covers(outer: Rect, inner: Rect) -> bool:
    return outer.holds(Cell(inner.top, inner.left)) and outer.holds(Cell(inner.bottom, inner.right))


def _meets(one: Rect, other: Rect) -> bool:
    return one.holds(other.nearest_to(Cell(one.top, one.left)))
