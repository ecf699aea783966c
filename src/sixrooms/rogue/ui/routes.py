"""Ways across the map as the hero remembers it. Nothing unseen is used."""

from collections.abc import Callable

from sixrooms.rogue.content.kinds import DETECTED_MAGIC, DOOR, GLYPHS, SOLID, STAIRS, TRAP, UNSEEN
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.walking import beyond_door
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction

ITEM_GLYPHS = frozenset({*GLYPHS.values(), DETECTED_MAGIC} - {STAIRS})
_PASSABLE = bytes(chr(code) not in SOLID + UNSEEN + TRAP for code in range(256))


def route(game: Game, is_goal: Callable[[Cell], bool]) -> list[Direction]:
    """The shortest way to a goal, round traps and monsters; empty if none is known.

    Cells are numbered, in a map with a rim round it, since a search may visit a great many.
    """
    stage = game.stage
    width = len(stage.tiles[0]) + 1

    def number(cell: Cell) -> int:
        return (cell.row + 1) * width + cell.col

    glyphs = " ".join([" " * (width - 1), *stage.remembered, " " * width])
    is_open = bytearray(glyphs.encode().translate(_PASSABLE))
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
            if not stage.hallways and stage.tile(cell) == DOOR:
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
            if not (game.options.auto_stairs and stage.tile(landing) == STAIRS):
                reached.append(there)
                parents.append(place)
                steps.append(direction)
    return []
