"""Where each boulder could be pushed, if every doubt went the hero's way."""

from collections.abc import Callable, Collection, Sequence
from functools import cache, lru_cache

from sixrooms.grid.search import search
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import GATE, GROUND, Ground
from sixrooms.rogue.level.layout import Chamber

Ranges = dict[Cell, frozenset[Cell]]


def ranges_on(stage: Stage[Monster]) -> Ranges:
    ranges = {boulder: frozenset({boulder}) for boulder in _jammed(stage)}
    for chamber in stage.chambers:
        walls = chamber.walls
        rows = (row[walls.left : walls.right + 1] for row in stage.ground[walls.top : walls.bottom])
        range_of = _ranger(chamber, tuple(rows), stage.terms.hallways)
        ranges |= {
            it: range_of(it) for it in stage.boulders if walls.holds(it) and it not in ranges
        }
    return ranges


def could_cover(plates: Collection[Cell], ranges: Sequence[frozenset[Cell]]) -> bool:
    """Whether each plate could have a boulder of its own."""
    plate_of: dict[int, Cell] = {}

    def cover(plate: Cell, tried: set[int]) -> bool:
        for boulder, cells in enumerate(ranges):
            if plate in cells and boulder not in tried:
                tried.add(boulder)
                if boulder not in plate_of or cover(plate_of[boulder], tried):
                    plate_of[boulder] = plate
                    return True
        return False

    return len(plates) <= len(ranges) and all(cover(plate, set()) for plate in plates)


def _jammed(stage: Stage[Monster]) -> set[Cell]:
    """The boulders that hold each other still, with the help of walls."""

    def is_solid(cell: Cell) -> bool:
        ground = stage.ground_at(cell)
        is_doorway = stage.terms.hallways and cell in doors
        return cell in jammed or not (_could_take(ground) or ground.underfoot or is_doorway)

    def is_held(boulder: Cell) -> bool:
        north, west, east, south = map(is_solid, boulder.neighbours())
        return (north or south) and (west or east)

    doors = {cell for chamber in stage.chambers for cell in chamber.door_cells()}
    jammed = set(stage.boulders)
    while loose := {boulder for boulder in jammed if not is_held(boulder)}:
        jammed -= loose
    return jammed


def _could_take(ground: Ground) -> bool:
    return ground.takes_boulders or ground is GATE


@lru_cache(maxsize=64)
def _ranger(
    chamber: Chamber, rows: tuple[str, ...], hallways: bool
) -> Callable[[Cell], frozenset[Cell]]:
    """For one boulder alone in a room of this ground."""
    top, left, _, _ = chamber.walls
    floor = chamber.walls.inside.cells()
    grounds = {cell: GROUND[rows[cell.row - top][cell.col - left]] for cell in floor}
    takers = {cell for cell, ground in grounds.items() if _could_take(ground)}
    stands = takers.union(cell for cell, ground in grounds.items() if ground.underfoot)
    stands.update(chamber.door_cells() if hallways else ())

    @cache
    def pushes(cell: Cell) -> list[Cell]:
        around = cell.neighbours()
        pairs = zip(around, reversed(around), strict=True)
        return [ahead for ahead, behind in pairs if ahead in takers and behind in stands]

    return cache(lambda boulder: frozenset(search(boulder, pushes)))
