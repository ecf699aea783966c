"""What a draft means: its levels as they play, and which word put what where."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from sixrooms.rogue.editor.text.draft import Draft
from sixrooms.rogue.level.building.shape import ground_of, set_in_the_wall
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.cues import Choice, Condition, Cue, Deed, Verb, When
from sixrooms.rogue.level.geometry import Cell, Rect, between
from sixrooms.rogue.level.ground import ROCK
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Door, Room
from sixrooms.rogue.roomfile.faults import placing
from sixrooms.rogue.roomfile.letters import LOCK_PARTS
from sixrooms.rogue.roomfile.room_line import RoomLine, name_of_lock
from sixrooms.rogue.roomfile.story.events import Mention
from sixrooms.rogue.roomfile.tokens import Placement, Size, Token
from sixrooms.rogue.rulebooks.reading import read_file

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
        return self.area.top_left

    @property
    def stands(self) -> bool:
        """It takes up a cell of floor."""
        return self.thing is not None or self.what == HERO

    @property
    def is_patch(self) -> bool:
        return not self.stands and self.what != DOOR


class Site:
    """A room and the lines that it came from."""

    def __init__(self, room: Room, source: RoomLine) -> None:
        self.room = room
        self.source = source
        self.line = source.first.line
        self.walls = room.walls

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

    @cached_property
    def doorways(self) -> set[Cell]:
        return {door.cell_in(self.walls) for door in self.room.doors}

    def is_drawn(self, token: Token) -> bool:
        """It comes of the picture, and is not a word on the room's first line."""
        return token.line != self.line

    def cell_of(self, door: Door) -> Cell:
        offset = min(max(door.offset, 1), self.room.wall_length(door.side) - 2)
        door = Door(door.side, offset)
        return (set_in_the_wall(self.room, self.ground, door) or door).cell_in(self.walls)

    def bounds_for(self, what: str) -> Rect:
        """Only rock can take the place of the outer walls."""
        return self.walls if what == ROCK.name else self.room.floor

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
            yield Piece(token, DOOR, self.cell_of(door).around(0), door.lock)

    def _patches(self) -> Iterator[Piece]:
        for token, written in self.source.patches:
            floor = self.bounds_for(written.letter)
            area = between(written.cell, written.corner or written.cell)
            if area.meets(floor):
                lock = name_of_lock(written) if written.letter == GATE else ""
                yield Piece(token, written.letter, area.overlap(floor), lock)


class Layout:
    """Making one raises the `Refusal` that `check` would give."""

    def __init__(self, draft: Draft, name: str) -> None:
        self.draft = draft
        self.file = read_file(draft.source.text, name)
        self.story = self.file.story
        sources = iter(self.file.room_lines)
        self.levels = [
            [Site(room, next(sources)) for room in plan.rooms] for plan in self.file.levels
        ]

    @property
    def room_sizes(self) -> list[Size]:
        return [source.size for source in self.file.room_lines]

    def site(self, spot: Spot) -> Site:
        return self.levels[spot.level][spot.room]

    def nearest_spot(self, spot: Spot) -> Spot:
        level = min(max(spot.level, 0), len(self.levels) - 1)
        room = min(spot.room, len(self.levels[level]) - 1)
        return Spot(level, room, self.levels[level][room].walls.nearest_to(spot.cell))

    def start_of(self, level: int) -> Spot:
        rooms = enumerate(self.file.levels[level].rooms)
        starts = (Spot(level, number, room.hero) for number, room in rooms if room.hero)
        return next(starts, self.middle_of(level, 0))

    def middle_of(self, level: int, room: int) -> Spot:
        walls = self.levels[level][room].walls
        return Spot(level, room, Cell((walls.bottom + 1) // 2, (walls.right + 1) // 2))

    def spot_of(self, token: Token) -> Spot | None:
        """A word of a room that puts nothing on the map is at the room's corner."""
        if (found := self._by_line.get(token.line)) is None:
            return None
        site = self.site(found)
        if piece := site.piece_of(token):
            return found._replace(cell=piece.cell)
        if (picture := site.source.picture) and token.line in picture.numbers:
            cell = Cell(picture.numbers.index(token.line), token.column - 1 - picture.indent)
            return found._replace(cell=site.walls.nearest_to(cell))
        return found

    @cached_property
    def first_rows(self) -> dict[int, int]:
        """For each line that is a row of a picture, the line of that picture's first."""
        return {row: block.rows[0] for block in self.file.outline.rooms for row in block.rows}

    @cached_property
    def mentions(self) -> list[tuple[int, Mention]]:
        """What events speak of, with their levels."""
        return [(it.level, each) for it in self._corners for each in self.site(it).source.mentions]

    @cached_property
    def named(self) -> dict[str, list[tuple[Spot, Piece]]]:
        """The locks and openers of each name."""
        named = defaultdict(list)
        for spot in self._corners:
            for piece in self.site(spot).pieces:
                if piece.lock:
                    named[piece.lock].append((spot._replace(cell=piece.cell), piece))
        return dict(named)

    @cached_property
    def _corners(self) -> list[Spot]:
        return [
            Spot(level, room, Cell(0, 0))
            for level, sites in enumerate(self.levels)
            for room in range(len(sites))
        ]

    @cached_property
    def _by_line(self) -> dict[int, Spot]:
        return {line: it for it in self._corners for line in self.site(it).source.block.lines}


def is_of_a_name(mention: Mention) -> bool:
    """Of one that opens and closes, and not of a person or a thing."""
    match mention.by:
        case Cue(When.OPEN | When.CLOSE) | Deed(Verb.OPEN | Verb.CLOSE) | Choice():
            return True
    return isinstance(mention.by, Condition) and not mention.by.is_carried


def _is_in_place(thing: Thing, written: Placement) -> bool:
    shares_cells = thing.kind in (Kind.BOULDER, Kind.PLATE)
    return thing.cell == written.cell and (not shares_cells or thing.kind == written.letter)


def _piece(token: Token, thing: Thing) -> Piece:
    lock = thing.name if thing.kind in LOCK_PARTS else ""
    return Piece(token, thing.kind, thing.cell.around(0), lock or "", thing)
