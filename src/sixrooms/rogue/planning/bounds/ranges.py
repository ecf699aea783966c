"""Where each boulder could be pushed, if every doubt went the hero's way."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

from sixrooms.grid.search import search
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.building.layout import Chamber
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import GATE, GROUND, Ground
from sixrooms.rogue.planning.effort import Work

Ranges = dict[Cell, frozenset[Cell]]
_Ranger = Callable[..., frozenset[Cell]]

_SMALL_ROOM = 500  # Cells. What is worked out for one is kept.
_MOST_CELLS_FLOODED = 100_000  # Beyond this, a room's boulders share one range.
_MOST_PLATES_MATCHED = 40


def ranges_on(stage: Stage[Monster], can_jam: bool) -> Work[Ranges]:
    ranges = {boulder: frozenset({boulder}) for boulder in (_jammed(stage) if can_jam else ())}
    for chamber in stage.chambers:
        walls = chamber.walls
        if not (loose := [it for it in stage.boulders if walls.holds(it) and it not in ranges]):
            continue
        rows = tuple(it[walls.left : walls.right] for it in stage.ground[walls.top : walls.bottom])
        area = len(rows) * len(rows[0])
        range_of = (_kept_ranger if area <= _SMALL_ROOM else _ranger)(chamber, rows)
        if area * len(loose) > _MOST_CELLS_FLOODED:
            ranges |= dict.fromkeys(loose, range_of(*loose))
        else:
            ranges |= {boulder: range_of(boulder) for boulder in loose}
        yield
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

    matched = sorted(plates)[:_MOST_PLATES_MATCHED]
    return len(plates) <= len(ranges) and all(cover(plate, set()) for plate in matched)


def _jammed(stage: Stage[Monster]) -> set[Cell]:
    """The boulders that hold each other still, with the help of walls."""

    def is_solid(cell: Cell) -> bool:
        ground = stage.ground_at(cell)
        return cell in jammed or not (_could_take(ground) or ground.underfoot or cell in doors)

    doors = {cell for chamber in stage.chambers for cell in chamber.door_cells()}
    jammed, doubtful = set(stage.boulders), list(stage.boulders)
    for boulder in doubtful:
        north, west, east, south = map(is_solid, boulder.neighbours())
        if boulder in jammed and not ((north or south) and (west or east)):
            jammed.remove(boulder)
            doubtful += jammed.intersection(boulder.neighbours())
    return jammed


def _could_take(ground: Ground) -> bool:
    return ground.takes_boulders or ground is GATE


def _ranger(chamber: Chamber, rows: tuple[str, ...]) -> _Ranger:
    """For boulders that are each alone in a room of this ground."""
    top, left, _, _ = chamber.walls
    floor = chamber.walls.inside.cells()
    grounds = {cell: GROUND[rows[cell.row - top][cell.col - left]] for cell in floor}
    takers = {cell for cell, ground in grounds.items() if _could_take(ground)}
    stands = takers.union(cell for cell, ground in grounds.items() if ground.underfoot)
    stands.update(chamber.door_cells())

    def pushes(cell: Cell) -> list[Cell]:
        around = cell.neighbours()
        pairs = zip(around, reversed(around), strict=True)
        return [ahead for ahead, behind in pairs if ahead in takers and behind in stands]

    return lambda *boulders: frozenset(search(boulders, pushes))


@lru_cache(maxsize=24)
def _kept_ranger(chamber: Chamber, rows: tuple[str, ...]) -> _Ranger:
    return lru_cache(maxsize=24)(_ranger(chamber, rows))
