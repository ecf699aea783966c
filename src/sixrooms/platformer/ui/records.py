"""The fewest moves in which the player has won each level."""

from sixrooms.platformer.level import Level
from sixrooms.storage.records import Records


def new_records() -> Records:
    return Records("platformer", min)


def essence(level: Level) -> object:
    """Changes with the puzzle, and not with its file's name, spacing or order of objects."""
    return (
        level.board.rows,
        level.start,
        level.exit,
        sorted(level.switches.items()),
        sorted(level.keys.items()),
        sorted(level.raised_at_start),
    )
