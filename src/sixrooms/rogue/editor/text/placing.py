"""Edits within rooms: putting down, painting, moving and resizing."""

import re

from sixrooms.errors import Refusal
from sixrooms.rogue.editor.text.changes import Changes
from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.editor.text.layout import DOOR, GATE, HERO, Layout, Piece, Site, Spot
from sixrooms.rogue.level.contents import Patch, Thing
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Rect
from sixrooms.rogue.level.ground import FLOOR, GROUND, ROCK, SIDE_WALL, WALL
from sixrooms.rogue.level.room import Door
from sixrooms.rogue.roomfile.faults.placing import can_share
from sixrooms.rogue.roomfile.room_line import written_area
from sixrooms.rogue.roomfile.texts import quoted
from sixrooms.rogue.roomfile.tokens import PLACE, Quality, Token
from sixrooms.rogue.roomfile.words import door_word, patch_word, thing_word

_PLACE = re.compile(PLACE)
_SIDE_AND_OFFSET = re.compile(r"[neswNESW]\s*[-+]?\d+")


def with_thing(layout: Layout, spot: Spot, thing: Thing) -> Draft:
    """It takes the place of what stood there."""
    site = layout.site(spot)
    old = rivals(site, spot.cell, thing.kind)
    if site.room.hero == spot.cell and not can_share(HERO, thing.kind):
        raise Refusal("The hero starts here. Move the cursor to a free cell.")
    changes = Changes(layout)
    for rival in old:
        changes.remove(site, rival.token)
    names_scrolls = bool(site.source.picture) or "m-is-monster" in layout.story.rules
    changes.add(site, thing_word(thing._replace(cell=spot.cell), names_scrolls))
    return changes.draft()


def with_hero(layout: Layout, spot: Spot) -> Draft:
    site, changes = layout.site(spot), Changes(layout)
    if any(rival.what != HERO for rival in rivals(site, spot.cell, HERO)):
        raise Refusal("The hero needs a free cell.")
    old = [(each, token) for each in layout.levels[spot.level] for token, _ in each.source.heroes]
    _put_in_place_of(changes, old, site, f"h{written_area(spot.cell.around(0))}")
    return changes.draft()


def nearest_door(site: Site, cell: Cell) -> Door:
    row, col = site.room.floor.nearest_to(cell)
    doors = (Door(side, col if side.is_vertical else row) for side in DIRECTIONS)

    def distance(door: Door) -> int:
        """One with a wall behind it, as at the corner of a shaped room, counts as further."""
        behind = site.room.floor.nearest_to((place := site.cell_of(door)).step(door.side.opposite))
        is_walled = GROUND[site.ground[behind.row][behind.col]] in (WALL, SIDE_WALL, ROCK)
        return place.steps_to(cell) * (1 + 2 * is_walled)

    return min(doors, key=distance)


def with_door(layout: Layout, spot: Spot, door: Door) -> Draft:
    site, changes = layout.site(spot), Changes(layout)
    old = [(site, it.token) for it in site.pieces_at(site.cell_of(door)) if it.what == DOOR]
    _put_in_place_of(changes, old, site, door_word(door))
    return changes.draft()


def with_patch(layout: Layout, spot: Spot, patch: Patch) -> Draft:
    """Patches that it hides go, so that a line does not grow with every change of mind."""
    site, changes = layout.site(spot), Changes(layout)
    patches = [piece for piece in site.pieces if piece.is_patch and not site.is_drawn(piece.token)]
    below = [piece for piece in patches if piece.what == GATE or not patch.lock]
    hidden = [piece for piece in below if patch.area.covers(piece.area)]
    shown = [piece for piece in patches if piece not in hidden and patch.area.meets(piece.area)]
    for piece in hidden:
        changes.remove(site, piece.token)
    if patch.ground != FLOOR.name or shown or site.source.picture:
        changes.add(site, patch_word(patch))
    return changes.draft()


def with_replaced(layout: Layout, spot: Spot, piece: Piece, *words: str) -> Draft:
    changes = Changes(layout)
    changes.replace(layout.site(spot), piece.token, *words)
    return changes.draft()


def destination(site: Site, piece: Piece, cell: Cell) -> Rect:
    """Where it would be, with its top left cell there, or in the wall that is nearest."""
    if piece.what == DOOR:
        cell = site.cell_of(nearest_door(site, cell))
        if any(each != piece and each.what == DOOR for each in site.pieces_at(cell)):
            raise Refusal("There is a door there already.")
        return cell.around(0)
    area = piece.area.shifted(cell.row - piece.cell.row, cell.col - piece.cell.col)
    if piece.stands and any(each != piece for each in rivals(site, cell, piece.what)):
        raise Refusal("That cell is taken.")
    if not site.bounds_for(piece.what).covers(area):
        raise Refusal("It does not fit on the floor there.")
    return area


def with_moved(layout: Layout, spot: Spot, piece: Piece, target: Spot) -> Draft:
    """Only its place is rewritten."""
    changes, home, site = Changes(layout), layout.site(spot), layout.site(target)
    area, written = destination(site, piece, target.cell), changes.written(home, piece)
    if piece.what == DOOR:
        door = nearest_door(site, target.cell)
        word = _SIDE_AND_OFFSET.sub(f"{door.side}{door.offset}", written, 1)
    else:
        word = _PLACE.sub(written_area(area), written, 1)
    _put_in_place_of(changes, [(home, piece.token)], site, word)
    return changes.draft()


def with_areas(layout: Layout, spot: Spot, piece: Piece, *areas: Rect) -> Draft:
    """The rectangle becomes these, at its own place among the words, so that it covers no more."""
    written = Changes(layout).written(layout.site(spot), piece)
    words = (_PLACE.sub(written_area(area), written, 1) for area in areas)
    return with_replaced(layout, spot, piece, *words)


def without_cell(layout: Layout, spot: Spot, piece: Piece) -> Draft:
    area, (row, col) = piece.area, spot.cell
    parts = (
        area._replace(bottom=row - 1),
        Rect(row, area.left, row, col - 1),
        Rect(row, col + 1, row, area.right),
        area._replace(top=row + 1),
    )
    left = (part for part in parts if part.top <= part.bottom and part.left <= part.right)
    return with_areas(layout, spot, piece, *left)


def with_size(layout: Layout, spot: Spot, rows: int, cols: int) -> Draft:
    site, changes = layout.site(spot), Changes(layout)
    if site.source.picture:
        changes.canvas(site).resize(rows, cols)
    elif site.source.size != (rows, cols):
        changes.reword(site.source.first, f"{rows}X{cols}")
    return changes.draft()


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
    after = layout.draft.line(site.line)[size.column - 1 + len(size.word) :]
    gap = " " * after[:1].isalpha()  # As in room:dark.
    return layout.draft.with_word(size, f"{layout.draft.written(size)} {written}{gap}")


def _put_in_place_of(
    changes: Changes, old: list[tuple[Site, Token]], site: Site, word: str
) -> None:
    if len(old) == 1 and old[0][0] is site:
        changes.replace(site, old[0][1], word)
        return
    for home, token in old:
        changes.remove(home, token)
    changes.add(site, word)


def rivals(site: Site, cell: Cell, what: str) -> list[Piece]:
    """What would have to leave a cell for this to stand on it."""
    ground = GROUND[site.ground[cell.row][cell.col]]
    if not ground.underfoot:
        name = ground.name.removeprefix("side ")
        raise Refusal(f"Nothing can stand on the {name}. Move the cursor to the floor.")
    return [
        piece for piece in site.pieces_at(cell) if piece.stands and not can_share(piece.what, what)
    ]
