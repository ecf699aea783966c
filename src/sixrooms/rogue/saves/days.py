"""The tries at a day's game. Only the first counts."""

import sqlite3
from typing import NamedTuple

from sixrooms.store.store import Store


class Try(NamedTuple):
    id: int
    goes_on: bool


def tries_at(store: Store, day: str) -> list[Try]:
    """The first first."""
    with store.reading() as connection:
        rows = connection.execute(
            "SELECT game, game IN (SELECT id FROM games) FROM recaps WHERE day = ? ORDER BY game",
            (day,),
        )
        return [Try(*row) for row in rows]


def was_tried_before(connection: sqlite3.Connection, day: str, game_id: int) -> bool:
    query = "SELECT 1 FROM recaps WHERE day = ? AND game < ?"
    return connection.execute(query, (day, game_id)).fetchone() is not None
