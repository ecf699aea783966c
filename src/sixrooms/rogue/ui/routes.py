"""Ways across the map as the hero remembers it. Nothing unseen is used."""

from collections.abc import Callable

from sixrooms.rogue.content.kinds import DETECTED_MAGIC, DOOR, GLYPHS, SOLID, STAIRS, TRAP, UNSEEN
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.stage import glyph_at
from sixrooms.rogue.engine.walking import beyond_door
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction

ITEM_GLYPHS = frozenset({*GLYPHS.values(), DETECTED_MAGIC} - {STAIRS})
_IMPASSABLE = SOLID + UNSEEN + TRAP


def route(game: Game, is_goal: Callable[[Cell], bool]) -> list[Direction]:
    """The shortest way to a goal, round traps and monsters; empty if none is known."""
    stage, start = game.stage, game.hero.cell
    came_from: dict[Cell, tuple[Cell, Direction]] = {}
    closed = {start, *(monster.cell for monster in seen_monsters(game))}
    frontier = [start]
    for cell in frontier:
        for direction, neighbour in zip(DIRECTIONS, cell.neighbours(), strict=True):
            if neighbour in closed or glyph_at(stage.remembered, neighbour) in _IMPASSABLE:
                continue
            step = neighbour
            if not stage.hallways and stage.tile(step) == DOOR:
                step = beyond_door(stage, step) or step
                if step in closed:
                    continue
            closed.add(step)
            came_from[step] = cell, direction
            if is_goal(step) or is_goal(neighbour):
                return _traced_back(came_from, step)
            if not (game.options.auto_stairs and stage.tile(step) == STAIRS):
                frontier.append(step)
    return []


def _traced_back(came_from: dict[Cell, tuple[Cell, Direction]], cell: Cell) -> list[Direction]:
    directions = []
    while cell in came_from:
        cell, direction = came_from[cell]
        directions.append(direction)
    return directions[::-1]
