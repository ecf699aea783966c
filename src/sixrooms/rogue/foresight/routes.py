"""Ways across the map as the hero remembers it. Nothing unseen is used."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from itertools import chain, pairwise

from sixrooms.grid.cells import Grid, flags_showing
from sixrooms.grid.search import shortest_way
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.terrain.pushing import glide
from sixrooms.rogue.engine.terrain.seals import way_in
from sixrooms.rogue.engine.terrain.walking import beyond_door
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.faces import BOULDER, FACES, UNSEEN, Face, cells_showing
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import DOOR, GROUND, STAIRS, TRAP, Ground, Hazard, codes_where

Goal = Callable[[Cell], bool]


def is_safe(face: Face) -> bool:
    """Whether a long walk may cross what is remembered like this."""
    if isinstance(face, Ground):
        return face.underfoot and face is not TRAP
    return face not in (UNSEEN, BOULDER)


_SAFE = "".join(code for code, face in FACES.items() if is_safe(face))
_LEADING_ON = codes_where(lambda ground: ground.slides or ground is DOOR)


def route(
    game: Game,
    is_goal: Goal,
    in_passing: bool = False,
    shunned: Iterable[Cell] = (),
    rash: bool = False,
    over_traps: bool = False,
) -> list[Direction]:
    """The shortest way to a goal, round traps and monsters; empty if none is known.

    With `in_passing`, a goal that is crossed in the middle of a step counts too. A `rash` way
    may go through fire and gas.
    """
    stage, hero, grid = game.stage, game.hero.cell, Grid(len(game.stage.ground[0]))
    start = grid.number(hero)
    is_open = flags_showing(_SAFE + TRAP.code * over_traps, grid.laid_out(stage.remembered))
    leads_on = flags_showing(_LEADING_ON, grid.laid_out(stage.ground))
    hazards = hazards_in_sight(stage) if stage.terms.has_terrain and not rash else ()
    for cell in (
        *(monster.cell for monster in seen_monsters(game)),
        *shunned,
        *hazards,
        *_thresholds(stage),
    ):
        is_open[grid.number(cell)] = False
    is_open[start] = stage.ground_at(hero).slides
    width, cell_of = grid.width, partial(_cell_of, grid.width)
    stairs = cells_showing(stage.ground, STAIRS) if game.options.auto_stairs else ()
    ends = {*map(grid.number, stairs)} - {start}

    def across(here: int, there: int) -> int:
        """Where a step onto ice or a door ends, or the goal that it crosses."""
        direction = cell_of(here).direction_to(ahead := cell_of(there))
        *passed, landing = _crossed(stage, ahead, direction)
        if not is_open[grid.number(landing)]:
            return here
        goals = (cell for cell in passed if in_passing and cell != hero and is_goal(cell))
        return grid.number(next(goals, landing))

    def onward(here: int) -> list[int]:
        """In the order of `DIRECTIONS`. A step that cannot be taken stays here."""
        if here in ends:
            return []
        steps = []
        for there in here - width, here - 1, here + 1, here + width:
            if not is_open[there]:
                steps.append(here)
            else:
                steps.append(across(here, there) if leads_on[there] else there)
        return steps

    way = shortest_way(start, onward, lambda number: is_goal(cell_of(number)))
    return [DIRECTIONS[onward(here).index(there)] for here, there in pairwise(way)]


def is_before_a_seal(stage: Stage[Monster], cell: Cell) -> bool:
    """Whether a door beside it jumps into a sealed room, as doors do without hallways."""
    return any(
        stage.ground_at(door := cell.step(way)) is DOOR
        and stage.is_sealed_off([*_crossed(stage, door, way)][-1])
        for way in DIRECTIONS
    )


def _thresholds(stage: Stage[Monster]) -> Iterator[Cell]:
    """No walk starts a fight by itself."""
    for chamber in (stage.chambers[room] for room in stage.pending):
        if stage.terms.hallways:
            yield from filter(None, (way_in(stage, door) for door in chamber.door_cells()))
        else:
            yield from chamber.walls.inside.cells()


def hazards_in_sight(stage: Stage[Monster]) -> list[Cell]:
    """Fire and gas that are only remembered will have gone."""
    flames = (face for face in GROUND.values() if face.hazard is Hazard.FIRE)
    cells = chain(stage.gas, *(cells_showing(stage.ground, face) for face in flames))
    return [cell for cell in cells if cell in stage.sight]


@lru_cache(maxsize=4096)
def _cell_of(width: int, number: int) -> Cell:
    return Cell(number // width - 1, number % width)


def _crossed(stage: Stage[Monster], cell: Cell, direction: Direction) -> list[Cell]:
    """The cells that one step takes the hero over, by a door or on ice."""
    ground = stage.ground_at(cell)
    if ground is DOOR and not stage.terms.hallways and (landing := beyond_door(stage, cell)):
        return [cell, landing]
    return glide(stage, cell, direction) if ground.slides else [cell]
