"""One level of a layout as it plays: its picture, where its doors lead, and what opens what."""

from collections.abc import Iterator
from functools import cached_property

from sixrooms.grammar import listed
from sixrooms.rogue.editor.text.layout import DOOR, GATE, Layout, Piece, Spot, is_of_a_name
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.stage import nearest_clear
from sixrooms.rogue.level.building.doors import destination
from sixrooms.rogue.level.cues import Choice, Deed, Verb
from sixrooms.rogue.level.geometry import Cell, Direction
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED, ROOMS_ACROSS, neighbour
from sixrooms.rogue.rulebooks.games import as_written, game_of
from sixrooms.rogue.views.map_lines import whole_picture

Found = tuple[Spot, Piece]

_MOST_LISTED = 6


class LevelPreview:
    def __init__(self, layout: Layout, level: int) -> None:
        self.layout = layout
        self.level = level
        self.sites = layout.levels[level]
        plan = as_written(layout.file.levels[level]._replace(story=layout.story))
        first, *others = plan.rooms
        has_hero = any(room.hero for room in plan.rooms)  # A room of a pool needs none.
        rooms = plan.rooms if has_hero else (first._replace(hero=Cell(0, 0)), *others)
        self.game = game_of([plan._replace(rooms=rooms)], 0, Options(), level + 1)
        self.picture = whole_picture(self.game)
        if not has_hero:
            del self.picture.creatures[self.game.hero.cell]
        self.rows = self.picture.text()

    @cached_property
    def warned(self) -> set[Spot]:
        spots = (self.layout.spot_of(warning.token) for warning in self.layout.file.warnings)
        return {spot for spot in spots if spot and spot.level == self.level}

    def on_map(self, spot: Spot) -> Cell:
        walls = self.game.stage.chambers[spot.room].walls
        return Cell(walls.top + spot.cell.row, walls.left + spot.cell.col)

    def in_room(self, room: int, cell: Cell) -> Spot:
        walls = self.game.stage.chambers[room].walls
        row, col = walls.nearest_to(cell)
        return Spot(self.level, room, Cell(row - walls.top, col - walls.left))

    def glyph_at(self, spot: Spot) -> str:
        row, col = self.on_map(spot)
        return self.rows[row][col : col + 1] or " "

    def room_picture(self, room: int) -> list[str]:
        top, left, bottom, right = self.game.stage.chambers[room].walls
        return [row[left : right + 1] for row in self.rows[top : bottom + 1]]

    def beside(self, spot: Spot, direction: Direction) -> Spot:
        """The next cell that way, which is in the next room if need be."""
        ahead = spot.cell.step(direction)
        if self.sites[spot.room].walls.holds(ahead):
            return spot._replace(cell=ahead)
        room = neighbour(spot.room, direction, len(self.sites))
        if room is None and direction is Direction.SOUTH:  # The bottom row may be shorter.
            room = len(self.sites) - 1 if spot.room < ROOMS_ACROSS < len(self.sites) else None
        return spot if room is None else self.in_room(room, self.on_map(spot))

    def floor_near(self, spot: Spot) -> Spot | None:
        cell = nearest_clear(self.game.stage, spot.room, self.on_map(spot))
        return cell and self.in_room(spot.room, cell)

    def landing(self, spot: Spot) -> Spot | None:
        """Where the door there puts the hero."""
        site, stage = self.sites[spot.room], self.game.stage
        doors = (door for door in site.room.doors if door.cell_in(site.walls) == spot.cell)
        door = None if stage.terms.hallways else next(doors, None)
        if not (way := door and destination(stage.chambers, spot.room, door)):
            return None
        cell = nearest_clear(stage, way.room, way.near)
        return cell and self.in_room(way.room, cell)

    def about_links(self, spot: Spot, piece: Piece) -> str:
        facts = [self._about_door(spot)] if piece.what == DOOR else []
        return ", and ".join(facts + ([self._about_lock(piece)] if piece.lock else []))

    def _about_door(self, spot: Spot) -> str:
        if self.game.stage.terms.hallways:
            return "leads into a hallway"
        landing = self.landing(spot)
        return f"leads to {place(landing)}" if landing else "leads nowhere"

    def partners(self, piece: Piece) -> list[Found]:
        """What opens it, or what it opens. A key serves the levels below its own too."""
        if not piece.lock:
            return []
        found = []
        for spot, other in self.layout.named[piece.lock]:
            if is_lock(other) != is_lock(piece):
                opener, levels_down = (
                    (other, self.level - spot.level)
                    if is_lock(piece)
                    else (piece, spot.level - self.level)
                )
                if levels_down == 0 or (levels_down > 0 and opener.what == Kind.KEY):
                    found.append((spot, other))
        return found

    def _about_lock(self, piece: Piece) -> str:
        if piece.lock == CLEARED and is_lock(piece):
            return "opens once its room has no monster"
        partners = self.partners(piece)
        names = [f"the {other.what} {self._place(spot)}" for spot, other in partners[:_MOST_LISTED]]
        names += [f"{len(partners) - _MOST_LISTED} more"] * (len(partners) > _MOST_LISTED)
        events = [f"the event on line {line}" for line in self._events_of(piece)]
        if is_lock(piece):
            return f"is opened by {listed(names + events or ['nothing'])}"
        does = [f"opens {listed(names or ['nothing'])}"] * bool(names or not events)
        return ", and ".join(does + ([f"matters to {listed(events)}"] if events else []))

    def _events_of(self, piece: Piece) -> list[int]:
        """The lines of those that open it, or that wait for it."""
        return [
            it.token.line
            for level, it in self.layout.mentions
            if level == self.level and is_of_a_name(it) and it.subject == piece.lock
            if isinstance(it.by, Deed | Choice) == is_lock(piece)
            if not (isinstance(it.by, Deed) and it.by.verb is Verb.CLOSE)
        ][:_MOST_LISTED]

    def pieces(self) -> Iterator[Found]:
        for room, site in enumerate(self.sites):
            yield from ((Spot(self.level, room, piece.cell), piece) for piece in site.pieces)

    def _place(self, spot: Spot) -> str:
        return f"in {place(spot)}" if spot.level == self.level else f"on level {spot.level + 1}"


def is_lock(piece: Piece) -> bool:
    return piece.what in (DOOR, GATE)


def place(spot: Spot) -> str:
    return f"room {spot.room + 1} at {spot.cell.row},{spot.cell.col}"
