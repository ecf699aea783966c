"""The fewest moves in which the player has won each level."""

from collections.abc import Mapping
from typing import NamedTuple

from sixrooms.platformer.level import Group, Level, Point
from sixrooms.store.bests import Bests
from sixrooms.store.store import Store


class Win(NamedTuple):
    moves: int
    is_hinted: bool


class Records:
    """Wins with hints are kept apart, and count only until there is one without."""

    def __init__(self, store: Store) -> None:
        self._by_hinted = {
            False: Bests(store, "platformer", min),
            True: Bests(store, "platformer-hinted", min),
        }

    @property
    def trouble(self) -> str:
        return max(bests.trouble for bests in self._by_hinted.values())

    def load(self) -> None:
        for bests in self._by_hinted.values():
            bests.load()

    def best(self, key: str) -> Win | None:
        for is_hinted, bests in self._by_hinted.items():
            if moves := bests.best(key):
                return Win(moves, is_hinted)
        return None

    def offer(self, key: str, win: Win) -> None:
        self._by_hinted[win.is_hinted].offer(key, win.moves)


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
