"""The fewest moves in which the player has won each level."""

from collections.abc import Mapping

from sixrooms.platformer.level import Group, Level, Point
from sixrooms.store.records import Records


def new_records() -> Records:
    return Records("platformer", min)


def level_key(level: Level) -> str:
    """Changes with the puzzle, and not with its file's name, spacing or order of objects.

    Results are stored under this text's hash, so its form is fixed for good.
    """
    rows = ", ".join(map(repr, level.board.rows)) + "," * (level.board.height == 1)
    raised = ", ".join(f"'{group}'" for group in sorted(level.raised_at_start))
    return (
        f"(({rows}), {_point(level.start)}, {_point(level.exit)}, "
        f"{_placed(level.switches)}, {_placed(level.keys)}, [{raised}])"
    )


def _point(point: Point) -> str:
    x, y = point
    return f"({x}, {y})"


def _placed(things: Mapping[Point, Group]) -> str:
    pairs = (f"({_point(point)}, '{things[point]}')" for point in sorted(things))
    return f"[{', '.join(pairs)}]"
