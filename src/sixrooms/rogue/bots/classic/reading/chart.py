"""What is known of the level's ground."""

from collections import Counter

from sixrooms.grid.cells import Cells, showing, union
from sixrooms.grid.flood import Flood
from sixrooms.rogue.bots.classic.reading import phrases
from sixrooms.rogue.bots.classic.reading.screen import SCREEN, around, beside, sides
from sixrooms.rogue.bots.classic.reading.view import View
from sixrooms.rogue.level.faces import ITEM_FACES, SENSED_MAGIC
from sixrooms.rogue.level.ground import DOOR, HALLWAY, ROCK, SIDE_WALL, STAIRS, TRAP, WALL
from sixrooms.rogue.level.kinds import Kind

_LOOT = "".join(face.glyph for face in (*ITEM_FACES.values(), SENSED_MAGIC))
_WALLS = WALL.glyph + SIDE_WALL.glyph


class Chart:
    def __init__(self) -> None:
        self.open: Cells = 0
        self.passages: Cells = 0  # Doors and hallways.
        self.stairs: Cells = 0
        self.traps: Cells = 0
        self.loot: Cells = 0
        self.gold: Cells = 0
        self.amulet: Cells = 0
        self.trodden: Cells = 0
        self.inspected: Cells = 0  # Seen from close by. Rock looks like the unknown until then.
        self.known: Cells = 0
        self.ward: Cells = 0  # Where a scroll of scare monster has been put down.
        self.rests: Counter[Cells] = Counter()  # The turns spent resting, and so searching.
        self._arrival: Cells = 0

    def update(self, view: View, aimed_at: Cells) -> None:
        hidden = view.hero | union(view.monsters)

        def redrawn(before: Cells, glyphs: str) -> Cells:
            """What a creature stands on is as it was."""
            return before & hidden | showing(glyphs, view.picture)

        everywhere = (1 << len(view.picture)) - 1
        drawn = everywhere & ~showing(ROCK.glyph, view.picture)
        self.open = drawn & ~showing(_WALLS, view.picture)
        self.passages |= showing(DOOR.glyph + HALLWAY.glyph, view.picture)
        self.stairs = redrawn(self.stairs, STAIRS.glyph)
        self.traps = redrawn(self.traps, TRAP.glyph)
        self.ward &= view.hero
        self.loot = redrawn(self.loot, _LOOT) & ~view.hero
        self.gold = redrawn(self.gold, ITEM_FACES[Kind.GOLD].glyph) & ~view.hero
        self.amulet = redrawn(self.amulet, ITEM_FACES[Kind.AMULET].glyph) & ~view.hero
        self.trodden |= view.hero
        self._arrival = self._arrival or view.hero
        if not view.status.suffers(phrases.BLIND):
            self.inspected |= around(view.hero)
        elif not (view.message or view.status.suffers(phrases.CONFUSED)):
            self.known |= aimed_at  # Either the step was taken, or it met a wall.
        # A monster sensed from afar shows nothing of the ground, once it has moved on.
        self.known |= drawn & ~union(view.monsters) | self.inspected

    @property
    def floor(self) -> Cells:
        return self.open & ~self.passages

    @property
    def unknown(self) -> Cells:
        """The edge of what has been explored."""
        return beside(self.open) & ~self.known

    @property
    def leads(self) -> Cells:
        """The edge less that of the first room, which never holds the stairs or the Amulet."""
        return self.unknown & ~beside(self.room_at(self._arrival))

    def room_at(self, cell: Cells) -> Cells:
        """As much of its floor as is known; none, in a passage."""
        return Flood(SCREEN, cell & self.floor, self.floor).within()

    @property
    def dead_ends(self) -> Cells:
        """Hallways end only at doors, so each of these has a secret one."""
        north, west, east, south = sides(self.open | self.unknown)
        two_ways = (north | south) & (west | east) | north & south | west & east
        return self.passages & ~two_ways
