"""Locks that nothing opens, and keys, levers and plates that open nothing."""

from collections.abc import Iterator, Sequence

from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.roomfile.room_line import RoomLine, name_of_lock
from sixrooms.rogue.roomfile.tokens import Token
from sixrooms.rogue.roomfile.warnings import Warnings


def warn_of_idle_locks(levels: Sequence[list[RoomLine]], warnings: Warnings) -> None:
    """A key is kept, so it serves the locks of its own level and of those below."""
    locks = [[*_locks(lines)] for lines in levels]
    last_level = {name: depth for depth, level in enumerate(locks) for _, name in level}
    carried: set[str] = {CLEARED}
    for depth, lines in enumerate(levels):
        here, openers = {name for _, name in locks[depth]}, set()
        for token, thing in (pair for line in lines for pair in line.things):
            if thing.letter not in ("key", "lever", "plate"):
                continue
            openers.add(name := name_of_lock(thing))
            if is_key := thing.letter == "key":
                carried.add(name)
            if name not in here and not (is_key and last_level.get(name, -1) > depth):
                warnings.add(token, f"opens nothing: no door or gate is named {name}; kept")
        for token, name in locks[depth]:
            if name not in openers and name not in carried:
                warnings.add(token, f"never opens: no key, lever or plate is named {name}; kept")


def _locks(lines: list[RoomLine]) -> Iterator[tuple[Token, str]]:
    for line in lines:
        yield from ((token, door.lock) for token, door in line.doors if door.lock)
        yield from ((token, name_of_lock(it)) for token, it in line.patches if it.letter == "gate")
