"""Naming what stops the hero, once it is known that something does."""

from collections.abc import Collection
from typing import NamedTuple

from sixrooms.rogue.engine.stage import Stage
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import GATE, LOCKED_DOOR, PERSON

_MOST_GOALS_WEIGHED = 8


class Obstacle(NamedTuple):
    name: str
    room: int
    cell: Cell  # In that room.


def obstacle(stage: Stage[Monster], reached: Collection[Cell], goals: set[Cell]) -> Obstacle | None:
    """The lock, or else the gap or the person, that most plainly stands in the way."""

    def leads_on(cell: Cell) -> bool:
        return any(stage.is_open(each) and each not in reached for each in cell.neighbours())

    beside = {each for cell in reached for each in cell.neighbours() if each not in reached}
    some = sorted(goals)[:_MOST_GOALS_WEIGHED]
    edge = sorted(beside, key=lambda cell: (min(map(cell.steps_to, some), default=0), cell))
    goal_rooms = {*map(stage.room_at, goals)}
    edge = [cell for cell in edge if stage.room_at(cell) in goal_rooms] or edge
    locks = [cell for cell in edge if stage.ground_at(cell) in (GATE, LOCKED_DOOR)]
    gaps = sorted((it for it in edge if stage.ground_at(it).is_gap), key=leads_on, reverse=True)
    people = [cell for cell in edge if stage.ground_at(cell) is PERSON and leads_on(cell)]
    others = [cell for cell in edge if cell in stage.boulders or stage.ground_at(cell).slides]
    if not (suspects := locks or people or gaps or others):
        return None
    ground = stage.ground_at(cell := suspects[0])
    name = "boulder" if cell in stage.boulders else ground.name
    if locks:
        name = f"{stage.labels[cell]} {'gate' if ground is GATE else 'door'}"
    walls = stage.chambers[room := stage.room_at(cell) or 0].walls
    return Obstacle(name, room, Cell(cell.row - walls.top, cell.col - walls.left))
