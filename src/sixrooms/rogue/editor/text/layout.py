"""What a draft means: its levels as they play, and which word put what where."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Door, Room, Story
from sixrooms.rogue.level.shape import ground_of
from sixrooms.rogue.roomfile import placing
from sixrooms.rogue.roomfile.room_line import RoomLine, name_of_lock
from sixrooms.rogue.roomfile.tokens import Placement, Token
from sixrooms.rogue.rulebooks import read_file

HERO = placing.HERO
DOOR = "door"
GATE = "gate"


class Spot(NamedTuple):
    """Levels and rooms count from 0, and the cell from the room's corner."""

    level: int
    room: int
    cell: Cell


class Piece(NamedTuple):
    """A word, where it ended up once it was repaired."""

    token: Token
    what: str  # HERO, DOOR, GATE, a thing's kind or a ground's name.
    area: Rect
    lock: str = ""  # The name that it bears or opens.
    thing: Thing | None = None

    @property
    def cell(self) -> Cell:
        return Cell(self.area.top, self.area.left)

    @property
    def stands(self) -> bool:
        """It takes up a cell of floor."""
        return self.thing is not None or self.what == HERO

    @property
    def is_patch(self) -> bool:
        return not self.stands and self.what != DOOR


class Site:
    """A room and the line that it came from."""

    def __init__(self, room: Room, source: RoomLine) -> None:
        self.room = room
        self.source = source
        self.line = source.first.line
        self.walls = Rect(0, 0, room.rows - 1, room.cols - 1)

    @cached_property
    def pieces(self) -> list[Piece]:
        """What covers comes before what is covered."""
        room, heroes = self.room, self.source.heroes
        hero = [Piece(heroes[0][0], HERO, room.hero.around(0))] if room.hero and heroes else []
        things = sorted(self._things(), key=lambda piece: piece.what == Kind.PLATE)
        patches = sorted(self._patches(), key=lambda piece: piece.what == GATE)
        return [*hero, *things, *self._doors(), *reversed(patches)]

    @cached_property
    def ground(self) -> list[str]:
        return ground_of(self.room)

    @cached_property
    def standing(self) -> set[Cell]:
        return {piece.cell for piece in self.pieces if piece.stands}

    def pieces_at(self, cell: Cell) -> list[Piece]:
        return [piece for piece in self.pieces if piece.area.holds(cell)]

    def piece_of(self, token: Token) -> Piece | None:
        return self._by_token.get(token)

    @cached_property
    def _by_token(self) -> dict[Token, Piece]:
        return {piece.token: piece for piece in self.pieces}

    def _things(self) -> Iterator[Piece]:
        """The room lists those that kept their cells, and then those that were moved."""
        things, moved = [*reversed(self.room.things)], []
        for token, written in self.source.things:
            if things and _is_in_place(things[-1], written):
                yield _piece(token, things.pop())
            else:
                moved.append(token)
        yield from map(_piece, moved, reversed(things))

    def _doors(self) -> Iterator[Piece]:
        for token, door in sorted(self.source.doors, key=lambda pair: not pair[1].lock):
            offset = min(max(door.offset, 1), self.room.wall_length(door.side) - 2)
            cell = Door(door.side, offset).cell_in(self.walls)
            yield Piece(token, DOOR, cell.around(0), door.lock)

    def _patches(self) -> Iterator[Piece]:
        floor = self.room.floor
        for token, written in self.source.patches:
            area = between(written.cell, written.corner or written.cell)
            first, last = Cell(area.top, area.left), Cell(area.bottom, area.right)
            if area.holds(floor.nearest_to(first)):
                area = between(floor.nearest_to(first), floor.nearest_to(last))
                lock = name_of_lock(written) if written.letter == GATE else ""
                yield Piece(token, written.letter, area, lock)


class Layout:
    """Making one raises the `Refusal` that `check` would give."""

    def __init__(self, draft: Draft, name: str) -> None:
        self.draft = draft
        self.file = read_file(draft.source.text, name)
        self.story = self.file.levels[0].story or Story()
        sources = iter(self.file.room_lines)
        self.levels = [
            [Site(room, next(sources)) for room in plan.rooms] for plan in self.file.levels
        ]

    def site(self, spot: Spot) -> Site:
        return self.levels[spot.level][spot.room]

    def nearest_spot(self, spot: Spot) -> Spot:
        level = min(max(spot.level, 0), len(self.levels) - 1)
        room = min(spot.room, len(self.levels[level]) - 1)
        return Spot(level, room, self.levels[level][room].walls.nearest_to(spot.cell))

    def start_of(self, level: int) -> Spot:
        rooms = enumerate(self.file.levels[level].rooms)
        return next(Spot(level, number, room.hero) for number, room in rooms if room.hero)

    def middle_of(self, level: int, room: int) -> Spot:
        walls = self.levels[level][room].walls
        return Spot(level, room, Cell((walls.bottom + 1) // 2, (walls.right + 1) // 2))

    def spot_of(self, token: Token) -> Spot | None:
        """A word that puts nothing on the map is at its room's corner."""
        if (found := self._by_line.get(token.line)) is None:
            return None
        piece = self.site(found).piece_of(token)
        return found._replace(cell=piece.cell) if piece else found

    @cached_property
    def named(self) -> dict[str, list[tuple[Spot, Piece]]]:
        """The locks and openers of each name."""
        named = defaultdict(list)
        for spot in self._by_line.values():
            for piece in self.site(spot).pieces:
                if piece.lock:
                    named[piece.lock].append((spot._replace(cell=piece.cell), piece))
        return dict(named)

    @cached_property
    def _by_line(self) -> dict[int, Spot]:
        return {
            site.line: Spot(level, room, Cell(0, 0))
            for level, sites in enumerate(self.levels)
            for room, site in enumerate(sites)
        }


def between(one: Cell, other: Cell) -> Rect:
    (top, bottom), (left, right) = map(sorted, zip(one, other, strict=True))
    return Rect(top, left, bottom, right)


def overlap(one: Rect, other: Rect) -> Rect:
    """It has no cells if they do not meet."""
    return Rect(*map(max, one[:2], other[:2]), *map(min, one[2:], other[2:]))


def shifted(area: Rect, down: int, right: int) -> Rect:
    return Rect(area.top + down, area.left + right, area.bottom + down, area.right + right)


def _is_in_place(thing: Thing, written: Placement) -> bool:
    shares_cells = thing.kind in (Kind.BOULDER, Kind.PLATE)
    return thing.cell == written.cell and (not shares_cells or thing.kind == written.letter)


def _piece(token: Token, thing: Thing) -> Piece:
    lock = thing.name if thing.kind in (Kind.KEY, Kind.LEVER, Kind.PLATE) else ""
    return Piece(token, thing.kind, thing.cell.around(0), lock or "", thing)
