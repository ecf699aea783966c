"""Ways across the map as the hero remembers it. Nothing unseen is used."""

from collections.abc import Callable, Iterable
from itertools import chain

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.pushing import glide
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.engine.walking import beyond_door
from sixrooms.rogue.level.faces import BOULDER, FACES, UNSEEN, Face, cells_showing
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import DOOR, GROUND, STAIRS, TRAP, Ground, Hazard

Goal = Callable[[Cell], bool]


def is_safe(face: Face) -> bool:
    """Whether a long walk may cross what is remembered like this."""
    if isinstance(face, Ground):
        return face.underfoot and face is not TRAP
    return face not in (UNSEEN, BOULDER)


_PASSABLE = bytes(chr(code) in FACES and is_safe(FACES[chr(code)]) for code in range(256))
_LEADING_ON = bytes(
    chr(code) in GROUND and (GROUND[chr(code)].slides or GROUND[chr(code)] is DOOR)
    for code in range(256)
)


def route(
    game: Game,
    is_goal: Goal,
    in_passing: bool = False,
    shunned: Iterable[Cell] = (),
    rash: bool = False,
) -> list[Direction]:
    """The shortest way to a goal, round traps and monsters; empty if none is known.

    With `in_passing`, a goal that is crossed in the middle of a step counts too. A `rash` way
    may go through fire and gas.

    Cells are numbered, in a map with a rim round it, since a search may visit a great many.
    """
    stage = game.stage
    width = len(stage.ground[0]) + 1

    def number(cell: Cell) -> int:
        return (cell.row + 1) * width + cell.col

    is_open = _numbered(stage.remembered, _PASSABLE)
    leads_on = _numbered(stage.ground, _LEADING_ON) if stage.terms.has_terrain else None
    for cell in (game.hero.cell, *(monster.cell for monster in seen_monsters(game)), *shunned):
        is_open[number(cell)] = False
    for cell in hazards_in_sight(stage) if stage.terms.has_terrain and not rash else ():
        is_open[number(cell)] = False
    ways = list(zip(DIRECTIONS, (-width, -1, 1, width), strict=True))
    is_new = bytearray(is_open)
    if stage.ground_at(game.hero.cell).slides:
        is_open[number(game.hero.cell)] = True
    # The cells in the order reached, and for each the one before it and the step between them.
    reached, parents, steps = [number(game.hero.cell)], [0], [Direction.NORTH]
    for place, here in enumerate(reached):
        for direction, offset in ways:
            there = here + offset
            if not (is_open if leads_on and leads_on[there] else is_new)[there]:
                continue
            *passed, landing = _crossed(stage, Cell(there // width - 1, there % width), direction)
            if (
                passed
                and not (is_open if stage.terms.has_terrain else is_new)[there := number(landing)]
            ):
                continue
            if (is_new[there] and is_goal(landing)) or (in_passing and any(map(is_goal, passed))):
                way = [direction]
                while place:
                    way.append(steps[place])
                    place = parents[place]
                return way[::-1]
            if is_new[there] and not (
                game.options.auto_stairs and stage.ground_at(landing) is STAIRS
            ):
                reached.append(there)
                parents.append(place)
                steps.append(direction)
            is_new[there] = False
    return []


def hazards_in_sight(stage: Stage[Monster]) -> list[Cell]:
    """Fire and gas that are only remembered will have gone."""
    flames = (face for face in GROUND.values() if face.hazard is Hazard.FIRE)
    cells = chain(stage.gas, *(cells_showing(stage.ground, face) for face in flames))
    return [cell for cell in cells if cell in stage.sight]


def _numbered(rows: list[str], by_code: bytes) -> bytearray:
    """A byte for each cell of the map and its rim."""
    rim = " " * len(rows[0])
    return bytearray(" ".join([rim, *rows, rim, ""]).encode("latin-1").translate(by_code))


def _crossed(stage: Stage[Monster], cell: Cell, direction: Direction) -> list[Cell]:
    """The cells that one step takes the hero over, by a door or on ice."""
    ground = stage.ground_at(cell)
    if ground is DOOR and not stage.terms.hallways and (landing := beyond_door(stage, cell)):
        return [cell, landing]
    return glide(stage, cell, direction) if ground.slides else [cell]
