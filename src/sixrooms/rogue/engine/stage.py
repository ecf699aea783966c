"""The level being played: its ground, what is on it, and what the hero remembers of it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Self, TypeVar

from sixrooms.rogue.engine.things import Item, Monster, twin
from sixrooms.rogue.level.build import Level
from sixrooms.rogue.level.cells import Cells
from sixrooms.rogue.level.faces import FACES, ITEM_FACES, UNSEEN, Face, paint
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import GROUND, ROCK, STAIRS, Ground
from sixrooms.rogue.level.layout import Chamber

M_co = TypeVar("M_co", bound=Monster, covariant=True)


class Terms(NamedTuple):
    """How a level is played."""

    live: bool = False  # Monsters stir by themselves.
    hallways: bool = False  # Else doors lead straight to the next room.
    in_view: bool = True  # All of it is seen at once, and no monster hides.
    wanderers: bool = False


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

    def __post_init__(self) -> None:
        self.sight = Cells()
        self.surface = self.ground[:]  # The ground with what lies on it.
        for cell in (*self.items, *(m.cell for m in self.monsters.values() if m.disguise)):
            self.repaint(cell)

    def copy(self) -> Self:
        other = twin(self)
        other.ground, other.surface = self.ground[:], self.surface[:]
        other.remembered, other.chambers = self.remembered[:], self.chambers[:]
        other.secret_doors, other.traps = self.secret_doors[:], self.traps.copy()
        other.items = {cell: [*map(twin, items)] for cell, items in self.items.items()}
        other.monsters = {cell: twin(monster) for cell, monster in self.monsters.items()}
        return other

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, len(self.ground) - 1, len(self.ground[0]) - 1)

    def ground_at(self, cell: Cell) -> Ground:
        row, col = cell
        rows = self.ground
        return (
            GROUND[rows[row][col]] if 0 <= row < len(rows) and 0 <= col < len(rows[row]) else ROCK
        )

    def memory_of(self, cell: Cell) -> Face:
        row, col = cell
        rows = self.remembered
        return FACES[rows[row][col]] if 0 <= row < len(rows) and 0 <= col < len(rows[row]) else ROCK

    def is_open(self, cell: Cell) -> bool:
        return self.ground_at(cell).underfoot

    def room_at(self, cell: Cell) -> int | None:
        """A room's doors count as part of it."""
        row, col = cell
        for number, chamber in enumerate(self.chambers):
            top, left, bottom, right = chamber[0]
            if left <= col <= right and top <= row <= bottom:
                return number
        return None

    def monsters_in(self, area: Rect) -> list[M_co]:
        return [monster for cell, monster in self.monsters.items() if area.holds(cell)]

    def cells_holding(self, is_wanted: Callable[[Item], bool]) -> list[Cell]:
        return [cell for cell, items in self.items.items() if any(map(is_wanted, items))]

    def move_monster(self, monster: Monster, cell: Cell) -> None:
        self.monsters[cell] = self.monsters.pop(monster.cell)
        monster.cell = cell

    def remove_monster(self, monster: Monster) -> None:
        del self.monsters[monster.cell]
        self.repaint(monster.cell)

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
        ground, item = self.ground_at(cell), self.top_item(cell)
        face = ground if item is None or ground.hides_items else ITEM_FACES.get(item.kind, STAIRS)
        paint(self.surface, cell, face)
        if cell in self.sight:
            paint(self.remembered, cell, face)

    def sense(self, cell: Cell, face: Face) -> None:
        """Marks the hero's map, where the eyes do not know better."""
        if cell not in self.sight:
            paint(self.remembered, cell, face)


def empty_stage(level: Level, terms: Terms) -> Stage[Any]:
    unseen = [UNSEEN.code * len(row) for row in level.ground]
    return Stage(terms, level.ground, unseen, level.chambers, level.secret_doors)


def nowhere() -> Stage[Any]:
    return Stage(Terms(), [], [], [], [])
