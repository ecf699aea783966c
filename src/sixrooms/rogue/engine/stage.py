"""The level being played: its ground, what is on it, and what the hero remembers of it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from itertools import compress
from typing import Any, Generic, NamedTuple, Self, TypeVar

from sixrooms.rogue.engine.things import Item, Monster, shallow_copy
from sixrooms.rogue.level.building.free_floor import FreeFloor
from sixrooms.rogue.level.building.layout import Chamber, room_holding
from sixrooms.rogue.level.cells import Region, runs
from sixrooms.rogue.level.cues import Cue, When
from sixrooms.rogue.level.faces import BOULDER, FACES, GAS, ITEM_FACES, PLATE, Face, Tone, paint
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import DOOR, GROUND, HALLWAY, ROCK, STAIRS, Ground

M_co = TypeVar("M_co", bound=Monster, covariant=True)


class Terms(NamedTuple):
    """How a level is played."""

    live: bool = False  # Monsters stir by themselves.
    hallways: bool = False  # Else doors lead straight to the next room.
    in_view: bool = True  # All of it is seen at once, and no monster hides.
    wanderers: bool = False
    has_terrain: bool = False  # It has ground other than floor, or boulders.
    puzzle: bool = False  # Moves can be taken back.
    last: bool = False  # Its stairs win the game.
    charted: bool = False  # To be in a lit room is to know all its ground, in sight or not.
    tone: Tone = Tone.PLAIN  # Of its walls.


class Fight(NamedTuple):
    """In a sealed room."""

    room: int
    foes: int
    health: int  # Of all monsters, after the last turn.
    idle: int = 0  # Turns since one was hurt.


@dataclass(eq=False, repr=False)
class Stage(Generic[M_co]):
    """Each map is a list of rows of faces' codes."""

    terms: Terms
    ground: list[str]  # A hidden door is wall here, and a hidden trap floor.
    remembered: list[str]  # The surface as it was last seen.
    chambers: list[Chamber]
    secret_doors: list[Cell]
    items: dict[Cell, list[Item]] = field(default_factory=dict)
    monsters: dict[Cell, M_co] = field(default_factory=dict)
    traps: dict[Cell, str] = field(default_factory=dict)
    # The rest are replaced and never changed, so that copies can share them.
    labels: dict[Cell, str] = field(default_factory=dict)  # Of shut locks, levers, signs, people.
    plates: dict[Cell, str] = field(default_factory=dict)
    key_counts: dict[str, int] = field(default_factory=dict)  # How many the level began with.
    boulders: frozenset[Cell] = frozenset()
    gas: dict[Cell, int] = field(default_factory=dict)  # Turns until it is gone.
    open_locks: dict[Cell, str] = field(default_factory=dict)  # They can be shut again.
    opened: frozenset[str] = frozenset()  # The names that were opened on this level, and are open.
    beneath: dict[Cell, str] = field(default_factory=dict)  # The ground under each person.
    cues: tuple[tuple[int, Cue], ...] = ()  # Each with its room.
    spent: frozenset[int] = frozenset()  # The cues that happen once, and have.
    pending: frozenset[int] = frozenset()  # The sealed rooms that have not been stepped into.
    fight: Fight | None = None

    def __post_init__(self) -> None:
        # These three are empty between actions.
        self.signals: tuple[tuple[When, Hashable], ...] = ()
        self.fallen: tuple[Monster, ...] = ()
        self.has_run: frozenset[int] = frozenset()
        self.sight = Region()
        self._rooms_at: dict[Cell, int | None] = {}  # Walls never move, so copies share this.
        self.has_named_rooms = any(chamber.name for chamber in self.chambers)
        self.repaint_all()

    def repaint_all(self) -> None:
        self.surface = self.ground[:]  # The ground with what lies on it.
        disguised = (monster.cell for monster in self.monsters.values() if monster.disguise)
        for cell in (*self.items, *self.plates, *self.boulders, *self.gas, *disguised):
            paint(self.surface, cell, self._face_of(cell))
        self.remember()

    def remember(self) -> None:
        remembered, sight = self.remembered, self.sight.rows
        for row in compress(range(len(remembered)), sight):
            known, surface = remembered[row], self.surface[row]
            if known != surface:
                for start, end in runs(sight[row]):
                    remembered[row] = known = known[:start] + surface[start:end] + known[end:]

    def copy(self) -> Self:
        other = shallow_copy(self)
        other.ground, other.surface = self.ground[:], self.surface[:]
        other.remembered, other.chambers = self.remembered[:], self.chambers[:]
        other.secret_doors, other.traps = self.secret_doors[:], self.traps.copy()
        other.items = {cell: [*map(shallow_copy, items)] for cell, items in self.items.items()}
        other.monsters = {cell: shallow_copy(monster) for cell, monster in self.monsters.items()}
        return other

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, len(self.ground) - 1, len(self.ground[0]) - 1)

    def ground_at(self, cell: Cell) -> Ground:
        row, col = cell
        try:
            return GROUND[self.ground[row][col]] if row >= 0 and col >= 0 else ROCK
        except IndexError:
            return ROCK

    def memory_of(self, cell: Cell) -> Face:
        row, col = cell
        rows = self.remembered
        return FACES[rows[row][col]] if 0 <= row < len(rows) and 0 <= col < len(rows[row]) else ROCK

    def is_open(self, cell: Cell) -> bool:
        return self.ground_at(cell).underfoot and cell not in self.boulders

    def is_clear(self, cell: Cell) -> bool:
        """Whether it could simply be walked onto."""
        return self.ground_at(cell).underfoot and not (
            cell in self.boulders or cell in self.monsters
        )

    def bears(self, monster: Monster, cell: Cell) -> bool:
        return self.is_open(cell) or (monster.flies and self.ground_at(cell).is_gap)

    def tread(self, cell: Cell) -> None:
        if trodden := self.ground_at(cell).trodden:
            self.set_ground(cell, trodden)

    def room_at(self, cell: Cell) -> int | None:
        """A room's doors count as part of it."""
        try:
            return self._rooms_at[cell]
        except KeyError:
            return self._rooms_at.setdefault(cell, room_holding(self.chambers, cell))

    def room_round(self, cell: Cell) -> int | None:
        """A doorway is not yet the room, so that an event can shut the door behind the hero."""
        return None if self.ground_at(cell) in (DOOR, HALLWAY) else self.room_at(cell)

    def is_sealed_off(self, cell: Cell) -> bool:
        """Whether it is inside a sealed room that stands still."""
        if not self.pending or self.room_at(cell) not in self.pending:
            return False
        return self.ground_at(cell) not in (DOOR, HALLWAY)

    def is_charted(self, room: int) -> bool:
        return self.terms.charted and not self.chambers[room].dark

    def monsters_in(self, area: Rect) -> list[M_co]:
        return [monster for cell, monster in self.monsters.items() if area.holds(cell)]

    def monsters_in_sight(self) -> list[M_co]:
        """On the cells that the hero sees, though some may be invisible or disguised."""
        found, rows = [], self.sight.rows
        for cell, monster in self.monsters.items():
            if (row := cell.row) < len(rows) and rows[row] >> cell.col & 1:
                found.append(monster)
        return found

    def cells_holding(self, is_wanted: Callable[[Item], bool]) -> list[Cell]:
        return [cell for cell, items in self.items.items() if any(map(is_wanted, items))]

    def move_monster(self, monster: Monster, cell: Cell) -> None:
        self.monsters[cell] = self.monsters.pop(monster.cell)
        monster.cell = cell

    def remove_monster(self, monster: Monster) -> None:
        del self.monsters[monster.cell]
        self.repaint(monster.cell)
        if self.cues or monster.drops:
            self.fallen += (monster,)

    def signal(self, when: When, about: Hashable) -> None:
        """Something has happened that a cue may be waiting for."""
        if self.cues:
            self.signals += ((when, about),)

    def set_ground(self, cell: Cell, ground: Ground) -> None:
        paint(self.ground, cell, ground)
        self.repaint(cell)

    def put_item(self, cell: Cell, item: Item) -> None:
        self.items.setdefault(cell, []).append(item)
        self.repaint(cell)

    def take_items(self, cell: Cell) -> list[Item]:
        items = self.items.pop(cell, [])
        self.repaint(cell)
        return items

    def top_item(self, cell: Cell) -> Item | None:
        """What seems to lie uppermost, which may be a monster in disguise."""
        monster = self.monsters.get(cell)
        if monster and monster.disguise:
            return monster.disguise
        return self.items[cell][-1] if cell in self.items else None

    def repaint(self, cell: Cell) -> None:
        paint(self.surface, cell, face := self._face_of(cell))
        if cell in self.sight:
            paint(self.remembered, cell, face)

    def _face_of(self, cell: Cell) -> Face:
        ground = self.ground_at(cell)
        if cell in self.boulders:
            return BOULDER
        if ground.hides_items:
            return ground
        if item := self.top_item(cell):
            return ITEM_FACES.get(item.kind, STAIRS)
        return PLATE if cell in self.plates else GAS if cell in self.gas else ground

    def sense(self, cell: Cell, face: Face) -> None:
        """Marks the hero's map, where the eyes do not know better."""
        if cell not in self.sight:
            paint(self.remembered, cell, face)


def empty_stage() -> Stage[Any]:
    return Stage(Terms(), [], [], [], [])


def free_floor(stage: Stage[Monster], room: int, is_free: Callable[[Cell], bool]) -> FreeFloor:
    floor = stage.chambers[room].walls.inside
    free = FreeFloor(floor)
    for cell in floor.cells():
        if not is_free(cell):
            free.take(cell)
    return free


def nearest_clear(stage: Stage[Monster], room: int, near: Cell) -> Cell | None:
    def is_free(cell: Cell) -> bool:
        return stage.is_clear(cell) and stage.ground_at(cell) is not DOOR

    if is_free(cell := stage.chambers[room].walls.inside.nearest_to(near)):
        return cell
    return free_floor(stage, room, is_free).nearest(near)
