"""The six rooms of a dungeon level, by Rogue 3.6's odds."""

from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.rogue.classic.catalogue import AMULET_DEPTH, KIND_SHARES, WEAPONS
from sixrooms.rogue.level.building.links import joined_to, random_links
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import ROOMS_ACROSS, ROOMS_IN_LEVEL, Door, Room

# With the gaps for hallways these make 20 by 79, which leaves 80×24 two lines for messages.
_PLOT_ROWS = (9, 8)
_PLOT_COLS = (24, 25, 24)
_MIN_ROWS = 5
_MIN_COLS = 7


class LevelRequest(NamedTuple):
    depth: int
    treasure: bool = True
    food_first: bool = False


def generate_rooms(chance: Chance, request: LevelRequest) -> list[Room]:
    draft = _Draft(chance, request.depth)
    home, start = draft.free_spot()
    draft.rooms[home] = draft.rooms[home]._replace(hero=start)
    goals = [draft.place(Kind.STAIRS, draft.room_other_than(home))]
    if request.treasure and request.depth >= AMULET_DEPTH:
        goals.append(draft.place(Kind.AMULET, draft.room_other_than(home), "Amulet"))
    draft.add_doors(home, goals)
    for number in range(ROOMS_IN_LEVEL):
        has_gold = request.treasure and chance.one_in(2)
        if has_gold:
            draft.place(Kind.GOLD, number)
        if chance.percent(80 if has_gold else 25):
            draft.place(Kind.MONSTER, number)
    if request.treasure:
        draft.add_items(request.food_first)
    if chance.below(10) < request.depth:
        draft.add_traps(min(chance.below(request.depth // 4) + 1, ROOMS_IN_LEVEL))
    return draft.finished()


def random_item(chance: Chance) -> tuple[Kind, str | None]:
    """A kind, and for a weapon its name too, so that bundles come as often as the rest."""
    kind = chance.weighted(KIND_SHARES.items())
    return kind, chance.pick(tuple(WEAPONS)) if kind is Kind.WEAPON else None


class _Draft:
    def __init__(self, chance: Chance, depth: int) -> None:
        self._chance = chance
        self._depth = depth
        self.rooms = [self._empty_room(number) for number in range(ROOMS_IN_LEVEL)]
        self._doors: list[list[Door]] = [[] for _ in self.rooms]
        self._things: list[dict[Cell, Thing]] = [{} for _ in self.rooms]

    def finished(self) -> list[Room]:
        return [
            room._replace(doors=tuple(doors), things=tuple(things.values()))
            for room, doors, things in zip(self.rooms, self._doors, self._things, strict=True)
        ]

    def room_other_than(self, number: int) -> int:
        return (number + self._chance.between(1, ROOMS_IN_LEVEL - 1)) % ROOMS_IN_LEVEL

    def free_spot(self, number: int | None = None) -> tuple[int, Cell]:
        """Always finds one: the smallest floor has more cells than a room can get things."""
        if number is None:
            number = self._chance.below(ROOMS_IN_LEVEL)
        room = self.rooms[number]
        while True:
            cell = self._cell_in(room.floor)
            if cell != room.hero and cell not in self._things[number]:
                return number, cell

    def place(self, kind: Kind, number: int | None = None, name: str | None = None) -> int:
        number, cell = self.free_spot(number)
        self._things[number][cell] = Thing(kind, cell, name)
        return number

    def add_doors(self, home: int, goals: list[int]) -> None:
        """A door is secret only where the goals can be reached without it."""
        links = random_links(self._chance)
        in_plain_sight = links
        for link in links:
            for number, side in link.ends():
                others = [each for each in in_plain_sight if each != link]
                secret = (
                    self._deep_enough()
                    and self._chance.one_in(5)
                    and set(goals) <= set(joined_to(home, others))
                )
                if secret:
                    in_plain_sight = others
                offset = self._chance.between(1, self.rooms[number].wall_length(side) - 2)
                self._doors[number].append(Door(side, offset, secret))

    def add_items(self, food_first: bool) -> None:
        for count in range(sum(self._chance.percent(35) for _ in range(9))):
            kind, name = (
                (Kind.FOOD, None) if food_first and not count else random_item(self._chance)
            )
            self.place(kind, name=name)

    def add_traps(self, count: int) -> None:
        """One a room, and never along a wall, so that there is always a way round."""
        for number in self._chance.shuffled(range(ROOMS_IN_LEVEL))[:count]:
            room, things = self.rooms[number], self._things[number]
            cells = [c for c in room.floor.inside.cells() if c != room.hero and c not in things]
            if cells:
                cell = self._chance.pick(cells)
                things[cell] = Thing(Kind.TRAP, cell)

    def _empty_room(self, number: int) -> Room:
        row, col = divmod(number, ROOMS_ACROSS)
        rows = self._chance.between(_MIN_ROWS, _PLOT_ROWS[row])
        cols = self._chance.between(_MIN_COLS, _PLOT_COLS[col])
        inset = self._cell_in(Rect(0, 0, _PLOT_ROWS[row] - rows, _PLOT_COLS[col] - cols))
        return Room(rows, cols, dark=self._deep_enough(), inset=inset)

    def _deep_enough(self) -> bool:
        return self._chance.below(10) < self._depth - 1

    def _cell_in(self, area: Rect) -> Cell:
        between = self._chance.between
        return Cell(between(area.top, area.bottom), between(area.left, area.right))
