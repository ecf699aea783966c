"""Recordings and recaps. They outlive their game's row in `games`."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from sixrooms.errors import Refusal
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.recording.recap import Recap
from sixrooms.rogue.recording.reels import Recording, Reel
from sixrooms.rogue.saves.games import lock_game
from sixrooms.store.store import Store

# Games and scores of format 1 have no recap. A tutorial that was left has only that.
_EVERY_GAME = """
    SELECT id, title, played_at FROM games
    UNION SELECT game, title, ended_at FROM scores
    UNION SELECT game, title, played_at FROM recaps WHERE game IN (SELECT game FROM reels)"""


class Past(NamedTuple):
    id: int
    title: str
    recap: Recap | None
    recording: Recording


class Recorded(NamedTuple):
    id: int
    title: str
    played_at: float
    recap: Recap | None
    size: int


def write_recap(
    connection: sqlite3.Connection, game_id: int, title: str, game: Game, recap: Recap, now: float
) -> None:
    about = title, game.rules.name, game.options.hero, recap.day, now
    connection.execute(
        "REPLACE INTO recaps VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (game_id, *about, msgspec.msgpack.encode(recap), game.options.rank),
    )


def write_reels(
    connection: sqlite3.Connection, game_id: int, reels: Sequence[Reel], already: int
) -> None:
    """The last of those that are `already` there may have grown."""
    connection.executemany(
        "REPLACE INTO reels VALUES (?, ?, ?, ?, ?)",
        [(game_id, number, *reels[number]) for number in range(max(already - 1, 0), len(reels))],
    )


def read_recap(connection: sqlite3.Connection, game_id: int) -> Recap | None:
    row = connection.execute("SELECT recap FROM recaps WHERE game = ?", (game_id,)).fetchone()
    return row and decoded_recap(row[0])


def read_reels(connection: sqlite3.Connection, game_id: int) -> list[Reel]:
    query = "SELECT depth, scenes, data FROM reels WHERE game = ? ORDER BY number"
    return [Reel(*row) for row in connection.execute(query, (game_id,))]


def decoded_recap(data: bytes | None) -> Recap | None:
    """One that is damaged counts as none, and never costs the game."""
    try:
        return msgspec.msgpack.decode(data or b"", type=Recap)
    except (msgspec.DecodeError, UnicodeDecodeError):
        return None


def past_game(store: Store, game_id: int | None) -> Past:
    """That game, finished or not; or else the one last played."""
    with store.reading() as connection:
        found = connection.execute(
            f"SELECT id, title FROM ({_EVERY_GAME}) WHERE id = coalesce(?, id)"
            " ORDER BY played_at DESC LIMIT 1",
            (game_id,),
        ).fetchone()
        if not found:
            raise Refusal(
                f"there is no game {game_id}; 'sixrooms replay --list' lists those recorded"
                if game_id
                else "no game has been played yet"
            )
        recap, reels = read_recap(connection, found[0]), read_reels(connection, found[0])
    return Past(found[0], found[1], recap, Recording(reels))


def list_recordings(store: Store) -> list[Recorded]:
    """The latest first."""
    with store.reading() as connection:
        rows = connection.execute(
            "SELECT game, title, played_at, recap, sum(length(data))"
            " FROM recaps JOIN reels USING (game) GROUP BY game ORDER BY played_at DESC"
        )
        return [
            Recorded(game_id, title, played_at, decoded_recap(recap), size)
            for game_id, title, played_at, recap, size in rows
        ]


def delete_recording(store: Store, game_id: int) -> None:
    """The game, its score and its recap stay."""
    with store.opened() as database:
        with database.writing() as connection:
            if not connection.execute("DELETE FROM reels WHERE game = ?", (game_id,)).rowcount:
                raise Refusal(
                    f"there is no recording {game_id}; 'sixrooms replay --list' lists them"
                )
            goes_on = connection.execute("SELECT 1 FROM games WHERE id = ?", (game_id,)).fetchone()
            lock_game(store, game_id).release(for_good=not goes_on)
        database.shrink()
