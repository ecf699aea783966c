"""The best result on each level of the smaller games. Both functions raise `StorageError`."""

from collections.abc import Callable
from contextlib import closing

from sixrooms.store.connection import Database


def best_results(game: str) -> dict[str, int]:
    """The game's best results, by level."""
    with closing(Database()) as database, database.reading() as connection:
        return dict(connection.execute("SELECT level, result FROM bests WHERE game = ?", (game,)))


def record_result(game: str, level: str, result: int, better: Callable[[int, int], int]) -> int:
    """Keeps and returns the `better` (`min` or `max`) of this result and the best so far."""
    with closing(Database()) as database, database.writing() as connection:
        stored = connection.execute(
            "SELECT result FROM bests WHERE game = ? AND level = ?", (game, level)
        ).fetchone()
        best = better(result, stored[0]) if stored else result
        connection.execute("REPLACE INTO bests VALUES (?, ?, ?)", (game, level, best))
    return best
