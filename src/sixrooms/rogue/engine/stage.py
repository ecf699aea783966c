"""The level being played: its ground, what is on it, and what the hero remembers of it."""

from collections.abc import Callable

from sixrooms.rogue.content.kinds import GLYPHS, ROCK, SOLID, STAIRS, TRAP, Trap
from sixrooms.rogue.engine.things import Item, Monster
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.layout import Chamber
from sixrooms.state import State


class Stage(State):
    """Each map is a list of rows of Rogue's characters."""

    tiles: list[str]  # The ground. A hidden door is wall here, and a hidden trap floor.
    surface: list[str]  # The ground with what lies on it.
    remembered: list[str]  # The surface as it was last seen.
    chambers: list[Chamber]
    secret_doors: list[Cell]
    from_file: bool
    live: bool
    hallways: bool
    items: dict[Cell, list[Item]]
    monsters: dict[Cell, Monster]
    traps: dict[Cell, Trap]
    sight: tuple[Rect, ...] = ()
    turns_since_wanderer: int = 0

    @property
    def bounds(self) -> Rect:
        return Rect(0, 0, len(self.tiles) - 1, len(self.tiles[0]) - 1)

    def tile(self, cell: Cell) -> str:
        return glyph_at(self.tiles, cell)

    def is_open(self, cell: Cell) -> bool:
        return glyph_at(self.tiles, cell) not in SOLID

    def room_at(self, cell: Cell) -> int | None:
        """A room's doors count as part of it."""
        row, col = cell
        for number, ((top, left, bottom, right), _, _) in enumerate(self.chambers):
            if left <= col <= right and top <= row <= bottom:
                return number
        return None

    def in_sight(self, cell: Cell) -> bool:
        row, col = cell
        for top, left, bottom, right in self.sight:
            if left <= col <= right and top <= row <= bottom:
                return True
        return False

    def monsters_in(self, area: Rect) -> list[Monster]:
        return [monster for cell, monster in self.monsters.items() if area.holds(cell)]

    def cells_holding(self, is_wanted: Callable[[Item], bool]) -> list[Cell]:
        return [cell for cell, items in self.items.items() if any(map(is_wanted, items))]

    def move_monster(self, monster: Monster, cell: Cell) -> None:
        del self.monsters[monster.cell]
        monster.cell = cell
        self.monsters[cell] = monster

    def set_tile(self, cell: Cell, glyph: str) -> None:
        set_glyph(self.tiles, cell, glyph)
        self.repaint(cell)

    def put_item(self, cell: Cell, item: Item) -> None:
        self.items.setdefault(cell, []).append(item)
        self.repaint(cell)

    def take_items(self, cell: Cell) -> list[Item]:
        items = self.items.pop(cell, [])
        self.repaint(cell)
        return items

    def top_item(self, cell: Cell) -> Item | None:
        """What seems to lie uppermost, which may be a mimic."""
        monster = self.monsters.get(cell)
        if monster and monster.disguise:
            return monster.disguise
        return self.items[cell][-1] if cell in self.items else None

    def repaint(self, cell: Cell) -> None:
        tile, item = self.tile(cell), self.top_item(cell)
        glyph = tile if item is None or tile in (STAIRS, TRAP) else GLYPHS[item.kind]
        set_glyph(self.surface, cell, glyph)
        if self.in_sight(cell):
            set_glyph(self.remembered, cell, glyph)

    def sense(self, cell: Cell, glyph: str) -> None:
        """Marks the hero's map, where the eyes do not know better."""
        if not self.in_sight(cell):
            set_glyph(self.remembered, cell, glyph)


def glyph_at(rows: list[str], cell: Cell) -> str:
    row, col = cell
    return rows[row][col] if 0 <= row < len(rows) and 0 <= col < len(rows[row]) else ROCK


def set_glyph(rows: list[str], cell: Cell, glyph: str) -> None:
    row, col = cell
    rows[row] = rows[row][:col] + glyph + rows[row][col + 1 :]
