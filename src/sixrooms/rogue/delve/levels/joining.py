"""From six written rooms to a level: where each goes, its doors, the hero, its crowd and prizes."""

from collections.abc import Mapping, Sequence
from itertools import cycle, product
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.rogue.delve.levels.casting import Casting, is_open
from sixrooms.rogue.delve.levels.dealing import Role, role_of
from sixrooms.rogue.delve.levels.fitting import ReachableFloor, mirrored
from sixrooms.rogue.delve.levels.shapes import DARE, GOAL, HAVEN, START, shape_for
from sixrooms.rogue.delve.monsters.bestiary import Breed
from sixrooms.rogue.level.building.layout import lay_out
from sixrooms.rogue.level.building.links import Link
from sixrooms.rogue.level.contents import Thing
from sixrooms.rogue.level.cues import Verb
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED, ROOMS_ACROSS, Door, Plan, Room
from sixrooms.rogue.roomfile.letters import LOCK_PARTS

ENDS = (Kind.STAIRS, Kind.AMULET)

_AMBUSH_STEPS = 5  # No monster is added nearer to a door than this, if there is room.
_GAPS = (1, 3, 5)  # Between those that are added, so that not every fight opens on a clump.
# What each is worth, in steps of hallway.
_UNWRITTEN_DOOR, _MONSTER_AT_THE_DOOR, _DOOR_BEHIND_A_TRAP = 4, 8, 1000

Prize = Sequence[tuple[Kind, str | None]]


class Order(NamedTuple):
    """What a depth asks of its level."""

    way_on: Kind
    crowd: int  # In a fight. A dare has one more, and a haven's guard one fewer.
    more: int  # That the rank adds, however many a room names.
    champions: int  # The percentage of fights that have one. Dares have twice as many.
    prizes: tuple[Prize, Prize]  # For the dare that was dealt as one, and for any other.
    gift: Prize = ()  # In the first room.


class _Site:
    """A room as it is being fitted."""

    def __init__(self, chance: Chance, room: Room, way_on: Kind) -> None:
        self.floor = ReachableFloor(mirrored(room, chance.one_in(2), chance.one_in(2)))
        things = (
            it._replace(kind=way_on) if it.kind in ENDS else it for it in self.floor.room.things
        )
        self.room = self.floor.room._replace(doors=(), hero=None, things=tuple(things))
        free = self.floor.free
        self.free = [cell for cell in free if cell not in self.floor.behind_traps] or free[:]

    @property
    def monsters(self) -> list[Thing]:
        return [thing for thing in self.room.things if thing.kind is Kind.MONSTER]

    def start_here(self) -> None:
        middle = Cell(self.room.rows // 2, self.room.cols // 2)
        start = self.floor.room.hero or min(self.free, key=middle.steps_to)
        self.room = self.room._replace(hero=start)
        self.free = [cell for cell in self.free if cell != start]

    def add(
        self, kind: Kind, name: str | None = None, near: Sequence[Cell] = (), gap: int = 0
    ) -> Cell | None:
        """Well in from the doors, and as nearly as can be that `gap` from what is `near`."""
        doors = [door.cell_in(self.room.walls) for door in self.room.doors]
        near = near or [Cell(self.room.rows // 2, self.room.cols // 2)]

        def merit(cell: Cell) -> tuple[int, int]:
            miss = abs(min(map(cell.steps_to, near)) - gap)
            return min(*map(cell.steps_to, doors), _AMBUSH_STEPS), -miss

        if cell := max(self.free, key=merit, default=None):
            self.free.remove(cell)
            self.room = self.room._replace(things=(*self.room.things, Thing(kind, cell, name)))
        return cell

    def add_together(self, prize: Prize) -> None:
        last = None
        for kind, name in prize:
            last = self.add(kind, name, [last] if last else ())

    def fill_to(self, crowd: int, more: int, gap: int, breeds: Mapping[str, Breed]) -> None:
        """Those that its author named all stay, and a player's own room is left as it is."""
        if self.room.line:
            return
        named = [breeds[it.name or ""] for it in self.monsters if not is_open(it)]
        crowd += (sum(breed.keeps_its_place for breed in named) + 1) // 2  # They count as half.
        crowd = max(crowd, len(named) + 1) + more  # So that it is never twice the same.
        spare = [*filter(is_open, self.monsters)][: max(len(self.monsters) - crowd, 0)]
        things = tuple(it for it in self.room.things if it not in spare)
        self.room = self.room._replace(things=things)
        for _ in range(min(crowd - len(self.monsters), len(self.free) // 4)):
            self.add(Kind.MONSTER, near=[it.cell for it in self.monsters], gap=gap)

    def cost_of(self, door: Door) -> int:
        cell = door.cell_in(self.room.walls)
        is_guarded = any(thing.cell.steps_to(cell) < 4 for thing in self.monsters)
        return (
            _UNWRITTEN_DOOR * (door not in self.floor.room.doors)
            + _MONSTER_AT_THE_DOOR * is_guarded
            + _DOOR_BEHIND_A_TRAP * (cell.step(door.side.opposite) in self.floor.behind_traps)
        )


def joined(
    chance: Chance, written: Sequence[Room], order: Order, casting: Casting
) -> tuple[Plan, frozenset[int]]:
    """With the places of its dares."""
    sites = [_Site(chance, room, order.way_on) for room in written]
    shape = shape_for(
        chance, [any(it.kind is Kind.MONSTER for it in room.all_things) for room in written]
    )
    grid = [sites[shape.places.index(place)] for place in range(len(sites))]
    _draw_together(grid)
    for link in shape.links:
        _add_doors(chance, grid, link)
    sites[START].start_here()
    sites[START].add_together(order.gift)
    if not any(thing.kind is order.way_on for thing in sites[GOAL].room.all_things):
        sites[GOAL].add(order.way_on)
    bands = cycle(chance.shuffled(casting.bands))  # So that no two fights of a level are alike.
    for number, site in enumerate(sites):
        is_a_dare = number in shape.dares and number != HAVEN
        has_a_boss = role_of(site.room, casting.breeds) is Role.BOSS
        if site.monsters and not has_a_boss:
            crowd = order.crowd + is_a_dare - (number == HAVEN)
            site.fill_to(crowd, order.more, chance.pick(_GAPS), casting.breeds)
        site.add_together(order.prizes[number != DARE] if is_a_dare else ())
        has_a_champion = not has_a_boss and chance.percent(order.champions * (1 + is_a_dare))
        site.room = casting._replace(bands=[next(bands)]).cast(chance, site.room, has_a_champion)
        site.room = site.room._replace(sealed=site.room.sealed or bool(site.monsters))
    for lock in sorted(_without_openers([site.room for site in sites], casting.breeds)):
        chance.pick(sites[DARE + 1 : GOAL]).add(Kind.KEY, lock)
    dares = frozenset(shape.places[number] for number in shape.dares)
    return Plan(tuple(site.room for site in grid), is_tight=True), dares


def _draw_together(grid: list[_Site]) -> None:
    """Each room moves toward the middle of the level, so that hallways are short."""
    for place, site in enumerate(grid):
        row, col = divmod(place, ROOMS_ACROSS)
        in_its_row = grid[row * ROOMS_ACROSS : (row + 1) * ROOMS_ACROSS]
        spare_rows = max(it.room.rows for it in in_its_row) - site.room.rows
        spare_cols = max(it.room.cols for it in grid[col::ROOMS_ACROSS]) - site.room.cols
        inset = Cell(spare_rows * (row == 0), spare_cols * (ROOMS_ACROSS - 1 - col) // 2)
        site.room = site.room._replace(inset=inset)


def _add_doors(chance: Chance, grid: list[_Site], link: Link) -> None:
    chambers = lay_out([site.room for site in grid]).chambers
    ends = [
        [
            (door, door.cell_in(chambers[place].walls), grid[place].cost_of(door))
            for door in chance.shuffled(grid[place].floor.doors(side))
        ]
        for place, side in link.ends()
    ]
    pair = min(product(*ends), key=lambda it: it[0][1].steps_to(it[1][1]) + it[0][2] + it[1][2])
    for (place, _), (door, *_) in zip(link.ends(), pair, strict=True):
        site = grid[place]
        site.room = site.room._replace(doors=(*site.room.doors, door))
        behind = door.cell_in(site.room.walls).step(door.side.opposite)
        site.free = [cell for cell in site.free if cell != behind] or site.free


def _without_openers(rooms: list[Room], breeds: Mapping[str, Breed]) -> set[str]:
    things = [thing for room in rooms for thing in room.all_things]
    placed = (breeds.get(it.name or "") for it in things[:] if it.kind is Kind.MONSTER)
    things += [breed.drops for breed in placed if breed and breed.drops]
    deeds = [deed for room in rooms for cue in room.cues for deed in cue.deeds]
    return {patch.lock for room in rooms for patch in room.patches}.difference(
        (CLEARED, ""),
        (thing.name for thing in things if thing.kind in LOCK_PARTS),
        (deed.text for deed in deeds if deed.verb is Verb.OPEN),
        (choice.name for deed in deeds for choice in deed.choices),
    )
