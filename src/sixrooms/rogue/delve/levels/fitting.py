"""Fitting one written room into a level: mirroring it, and finding its doors."""

from collections import defaultdict

from sixrooms.grid.search import search
from sixrooms.rogue.engine.stage import Stage, Terms
from sixrooms.rogue.engine.terrain.pushing import glide
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.building.build import FIXTURES
from sixrooms.rogue.level.building.shape import ground_of, set_in_the_wall
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.faces import paint
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import GROUND, SIDE_WALL, WALL
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Door, Room

MOST_ROWS, MOST_COLS = 9, 24  # So that six of them, with hallways, fit 80×24.


def mirrored(room: Room, up_down: bool, left_right: bool) -> Room:
    def flip(cell: Cell) -> Cell:
        return Cell(
            room.rows - 1 - cell.row if up_down else cell.row,
            room.cols - 1 - cell.col if left_right else cell.col,
        )

    def flip_door(door: Door) -> Door:
        turns, slides = (up_down, left_right) if door.side.is_vertical else (left_right, up_down)
        offset = room.wall_length(door.side) - 1 - door.offset if slides else door.offset
        return door._replace(side=door.side.opposite if turns else door.side, offset=offset)

    return room._replace(
        doors=tuple(map(flip_door, room.doors)),
        things=tuple(thing._replace(cell=flip(thing.cell)) for thing in room.things),
        hero=room.hero and flip(room.hero),
        patches=tuple(patch._replace(area=patch.area.moved(flip)) for patch in room.patches),
        cues=tuple(cue.moved(flip) for cue in room.cues),
    )


class ReachableFloor:
    """The cells of a room between all of which the hero can go, slides and all."""

    def __init__(self, room: Room) -> None:
        self.room, self._ground = room, ground_of(room)
        ground = self._ground[:]
        for thing in room.things:
            if thing.kind in FIXTURES and not FIXTURES[thing.kind].underfoot:
                paint(ground, thing.cell, WALL)
        stage = Stage[Monster](Terms(), ground, [], [], [])
        onward = {
            cell: {
                glide(stage, cell.step(way), way)[-1]
                for way in DIRECTIONS
                if stage.is_clear(cell.step(way))
            }
            for cell in room.floor.cells()
            if stage.is_clear(cell)
        }
        back: dict[Cell, set[Cell]] = defaultdict(set)
        for cell, ends in onward.items():
            for end in ends:
                back[end].add(cell)
        firm = [cell for cell in onward if not stage.ground_at(cell).slides]
        ways_in = (door.cell_in(room.walls).step(door.side.opposite) for door in room.doors)
        hubs = (cell for cell in (room.hero, *ways_in, *firm) if cell and cell in firm)
        hub = next(hubs, Cell(1, 1))
        returning = search([hub], back.__getitem__).keys()
        self.cells = returning & search([hub], lambda cell: onward.get(cell, ())) & {*firm}
        # A push or a pull may put the hero on any cell that is joined to these.
        self.is_safe = hub in firm and joined_cells(hub, onward.__contains__) <= returning
        self.free = sorted(self.cells - {thing.cell for thing in room.things})
        traps = {thing.cell for thing in room.things if thing.kind is Kind.TRAP}
        unhurt = search([hub], lambda cell: onward.get(cell, set()) - traps) if traps else onward
        self.behind_traps = self.cells.difference(unhurt)

    def doors(self, side: Direction) -> list[Door]:
        """The written doors of that wall, and the outermost places where one could be."""
        room, places = self.room, range(1, self.room.wall_length(side) - 1)
        doors = (set_in_the_wall(room, self._ground, Door(side, offset)) for offset in places)
        possible = [it for it in doors if it and self._is_walled(it)]
        least = min((door.depth for door in possible), default=0)
        return [door for door in possible if door.depth == least or door in room.doors]

    def _is_walled(self, door: Door) -> bool:
        """It would be in a wall, with free floor behind it."""
        cell = door.cell_in(self.room.walls)
        is_wall = GROUND[self._ground[cell.row][cell.col]] in (WALL, SIDE_WALL)
        return is_wall and cell.step(door.side.opposite) in self.free


def unfitness(room: Room) -> str:
    """Why the generator cannot use a room, if it cannot."""
    if room.rows > MOST_ROWS or room.cols > MOST_COLS:
        return f"is over the Delve's {MOST_ROWS}X{MOST_COLS}"
    reachable = ReachableFloor(room)
    if not reachable.is_safe or len(reachable.free) < 4:
        return "has a place where the hero could be stranded, or too little firm ground"
    walled = [side.name.lower() for side in DIRECTIONS if not reachable.doors(side)]
    return f"has no free floor along its {walled[0]} wall for a door" if walled else ""
