"""Unfinished games: listing, resuming, storing and deleting them."""

import sqlite3
import time
from contextlib import closing, suppress
from typing import NamedTuple

from sixrooms.errors import Refusal
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.store import codec, scores
from sixrooms.rogue.store.lock import GameInUse, GameLock
from sixrooms.storage.database import Database, StorageError


class Listing(NamedTuple):
    id: int
    title: str
    depth: int
    turns: int
    played_at: float


class Progress(NamedTuple):
    game: Game
    save_point: Game | None
    log: list[str]


def list_games() -> list[Listing]:
    """The latest first."""
    with closing(Database()) as database:
        return _listed(database)


def _listed(database: Database) -> list[Listing]:
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT id, title, depth, turns, played_at FROM games ORDER BY played_at DESC"
        )
        return [Listing(*row) for row in rows]


def delete_game(game_id: int) -> None:
    with closing(Database()) as database, database.writing() as connection:
        if not connection.execute("DELETE FROM games WHERE id = ?", (game_id,)).rowcount:
            raise _no_such_game(game_id)
        GameLock(game_id).release(for_good=True)


class Slot:
    """One game's place in the database. It is taken at the first `store`, or by `resume`."""

    def __init__(self, title: str = "") -> None:
        self.id: int | None = None
        self.title = title
        self._database: Database | None = None
        self._lock: GameLock | None = None
        self._stored_messages = 0
        self._stored_save_point: Game | None = None
        self._finished = False

    def prepare(self) -> Database:
        """Does now what would otherwise delay the first turn."""
        database = self._opened()
        database.prepare_to_write()
        return database

    def resume(self, game_id: int | None) -> Progress:
        """That game, or else the latest."""
        database = self._opened()
        self.id = game_id = self._existing(game_id)
        # On a read-only disk there is no locking, but no writing either.
        with suppress(StorageError), database.explaining_errors():
            self._lock = GameLock(game_id)
        with database.reading() as connection:
            row = connection.execute(
                "SELECT title, games.state, save_points.state FROM games"
                " LEFT JOIN save_points ON game = id WHERE id = ?",
                (game_id,),
            ).fetchone()
            query = "SELECT text FROM messages WHERE game = ? ORDER BY number"
            log = [text for (text,) in connection.execute(query, (game_id,))]
        if row is None:
            raise _no_such_game(game_id)
        self.title, state, save_point = row
        try:
            progress = Progress(codec.decode(state), save_point and codec.decode(save_point), log)
        except ValueError as error:
            raise StorageError(
                f"game {game_id} in {database.path} is damaged ({error}) and was left as it is;"
                f" 'sixrooms games --delete {game_id}' deletes it"
            ) from error
        self._stored_messages, self._stored_save_point = len(log), progress.save_point
        return progress

    def neighbours(self) -> list[Listing]:
        return [game for game in _listed(self._opened()) if game.id != self.id]

    def store(self, progress: Progress, finished: bool) -> None:
        """In one transaction. A finished game leaves only its score."""
        database = self.prepare()
        state = codec.encode(progress.game)  # Other games wait while the transaction is open.
        try:
            with database.writing() as connection:
                game_id = self._write_game(connection, progress.game, state)
                self._lock = self._lock or GameLock(game_id)
                self._write_extras(connection, game_id, progress)
                scores.record(connection, game_id, self.title, progress.game)
                if finished:
                    connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
        except GameInUse as error:
            raise StorageError(f"{database.path} cannot be used: {error}") from error
        except StorageError:
            if self.id is None:
                self._release_lock()  # The id was never taken, so the next new game will get it.
            raise
        self.id, self._finished = game_id, finished
        self._stored_messages, self._stored_save_point = len(progress.log), progress.save_point

    def close(self) -> None:
        self._release_lock()
        if self._database:
            self._database.close()

    def _release_lock(self) -> None:
        if self._lock:
            self._lock.release(for_good=self._finished)
            self._lock = None

    def _opened(self) -> Database:
        self._database = self._database or Database()
        return self._database

    def _existing(self, game_id: int | None) -> int:
        with self._opened().reading() as connection:
            if game_id is None:
                found = connection.execute("SELECT id FROM games ORDER BY played_at DESC LIMIT 1")
            else:
                found = connection.execute("SELECT id FROM games WHERE id = ?", (game_id,))
            row = found.fetchone()
        if row is None:
            raise _no_such_game(game_id)
        return int(row[0])

    def _write_game(self, connection: sqlite3.Connection, game: Game, state: bytes) -> int:
        written = connection.execute(
            "INSERT INTO games (id, title, depth, turns, played_at, state)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
            " depth = excluded.depth, turns = excluded.turns,"
            " played_at = excluded.played_at, state = excluded.state",
            (self.id, self.title, game.depth, game.turns, time.time(), state),
        )
        return self.id or written.lastrowid or 0

    def _write_extras(
        self, connection: sqlite3.Connection, game_id: int, progress: Progress
    ) -> None:
        news = enumerate(progress.log[self._stored_messages :], self._stored_messages)
        connection.executemany(
            "REPLACE INTO messages VALUES (?, ?, ?)", [(game_id, *entry) for entry in news]
        )
        if progress.save_point and progress.save_point is not self._stored_save_point:
            state = codec.encode(progress.save_point)
            connection.execute("REPLACE INTO save_points VALUES (?, ?)", (game_id, state))


def _no_such_game(game_id: int | None) -> Refusal:
    if game_id is None:
        return Refusal("there is no unfinished game to continue")
    return Refusal(f"there is no unfinished game {game_id}; 'sixrooms games' lists them")
