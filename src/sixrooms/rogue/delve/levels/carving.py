"""Giving a room the outline of its floor, where its author walled off corners."""

from sixrooms.rogue.delve.state import Foe
from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.level.geometry import Cell, Rect
from sixrooms.rogue.level.ground import DOOR, HALLWAY, ROCK, SIDE_WALL, WALL, Ground


def carve(stage: Stage[Foe], walls: Rect) -> None:
    """Wall that faces nothing becomes rock, and the rest is drawn along the floor that it faces."""
    solid = {cell for cell in walls.cells() if stage.ground_at(cell) in (WALL, SIDE_WALL, ROCK)}
    hollow = {cell for cell in walls.inside.cells() if cell not in solid}
    hollow -= {cell for cell in hollow if stage.ground_at(cell) in (DOOR, HALLWAY)}
    for cell in solid:
        stage.set_ground(cell, _facing(cell, hollow))


def _facing(cell: Cell, hollow: set[Cell]) -> Ground:
    north, west, east, south = (each in hollow for each in cell.neighbours())
    if (west or east) and not (north or south):
        return SIDE_WALL
    return ROCK if hollow.isdisjoint(cell.around().cells()) else WALL
