"""Ways across the map as the hero remembers it. Nothing unseen is used."""

from collections.abc import Callable

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.walking import beyond_door
from sixrooms.rogue.level.faces import FACES, UNSEEN, Face
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import DOOR, STAIRS, TRAP, Ground


def is_safe(face: Face) -> bool:
    """Whether a long walk may cross what is remembered like this."""
    return face.underfoot and face is not TRAP if isinstance(face, Ground) else face is not UNSEEN


_PASSABLE = bytes(chr(code) in FACES and is_safe(FACES[chr(code)]) for code in range(256))


def route(game: Game, is_goal: Callable[[Cell], bool]) -> list[Direction]:
    """The shortest way to a goal, round traps and monsters; empty if none is known.

    Cells are numbered, in a map with a rim round it, since a search may visit a great many.
    """
    stage = game.stage
    width = len(stage.ground[0]) + 1

    def number(cell: Cell) -> int:
        return (cell.row + 1) * width + cell.col

    codes = " ".join([" " * (width - 1), *stage.remembered, " " * width])
    is_open = bytearray(codes.encode("latin-1").translate(_PASSABLE))
    for cell in (game.hero.cell, *(monster.cell for monster in seen_monsters(game))):
        is_open[number(cell)] = False
    ways = list(zip(DIRECTIONS, (-width, -1, 1, width), strict=True))
    # The cells in the order reached, and for each the one before it and the step between them.
    reached, parents, steps = [number(game.hero.cell)], [0], [Direction.NORTH]
    for place, here in enumerate(reached):
        for direction, offset in ways:
            if not is_open[there := here + offset]:
                continue
            cell = landing = Cell(there // width - 1, there % width)
            if not stage.terms.hallways and stage.ground_at(cell) is DOOR:
                landing = beyond_door(stage, cell) or cell
                if not is_open[there := number(landing)]:
                    continue
            is_open[there] = False
            if is_goal(landing) or (landing is not cell and is_goal(cell)):
                way = [direction]
                while place:
                    way.append(steps[place])
                    place = parents[place]
                return way[::-1]
            if not (game.options.auto_stairs and stage.ground_at(landing) is STAIRS):
                reached.append(there)
                parents.append(place)
                steps.append(direction)
    return []
