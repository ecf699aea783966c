"""One open game: reading it back, and storing each turn."""

import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from operator import is_not
from typing import NamedTuple

from sixrooms.errors import Refusal
from sixrooms.rogue.book.book import Note
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.recording.recap import Recap
from sixrooms.rogue.recording.reels import Reel
from sixrooms.rogue.recording.steps import Step
from sixrooms.rogue.saves import book, codec, days, recordings, scores, undo
from sixrooms.rogue.saves.games import GameInUse, lock_game, no_such_game
from sixrooms.rogue.saves.origins import Origin, read_origin, write_origin
from sixrooms.store.connection import Database, StorageError
from sixrooms.store.locks import Lock
from sixrooms.store.store import Store


class Progress(NamedTuple):
    game: Game
    save_point: Game | None
    log: list[str]
    level_start: Game | None = None
    recap: Recap | None = None
    reels: Sequence[Reel] = ()
    save_point_start: Game | None = None
    steps: Sequence[Step] = ()
    fight_start: Game | None = None
    notes: Sequence[Note] = ()  # For the book. They only ever grow.

    def earlier_states(self) -> dict[str, tuple[Game | None, ...]]:
        """By table, in the order of its columns."""
        return {
            "save_points": (self.save_point, self.save_point_start),
            "level_starts": (self.level_start,),
            "fight_starts": (self.fight_start,),
        }


class Slot:
    """One game's place in the database. It is taken at the first `store`, or by `resume`."""

    def __init__(self, store: Store, title: str = "", origin: Origin | None = None) -> None:
        self.id: int | None = None
        self.title = title
        self.origin = origin
        self.is_lost = False  # It was stored, but is not in the database as we left it.
        self.kept_in = store
        self._lock: Lock | None = None
        self._stored_at = 0.0
        self._stored_messages = self._stored_reels = self._stored_notes = 0
        self._stored_earlier: dict[str, tuple[Game | None, ...]] = {}
        self._stored_steps: undo.NumberedSteps = {}
        self._finished = False

    def prepare(self) -> None:
        """Follows the database's name to the file that has it now, ready to write."""
        with self.kept_in.held() as database:
            self._find_our_place(database)

    def resume(self, game_id: int | None) -> Progress:
        """That game, even from a damaged database if it can be read; or else the latest."""
        try:
            with self.kept_in.opened(salvage=game_id is not None) as database:
                return self._read(database, game_id)
        except Refusal:
            self._release_lock()
            raise

    def _read(self, database: Database, game_id: int | None) -> Progress:
        self.id = game_id = _existing(database, game_id)
        # On a read-only disk there is no locking, but no writing either.
        with suppress(StorageError), database.explaining_errors():
            self._lock = lock_game(self.kept_in, game_id)
        with database.reading() as connection:
            row = connection.execute(
                "SELECT title, played_at, games.state, save_points.state, level_starts.state,"
                " level_start, fight_starts.state"
                " FROM games LEFT JOIN save_points ON save_points.game = id"
                " LEFT JOIN fight_starts ON fight_starts.game = id"
                " LEFT JOIN level_starts ON level_starts.game = id WHERE id = ?",
                (game_id,),
            ).fetchone()
            query = "SELECT text FROM messages WHERE game = ? ORDER BY number"
            log = [text for (text,) in connection.execute(query, (game_id,))]
        if row is None:
            raise no_such_game(game_id)
        self.title, self._stored_at, state, *earlier = row
        try:
            save_point, level_start, its_start, fight = (it and codec.decode(it) for it in earlier)
            progress = Progress(codec.decode(state), save_point, log, level_start)
            progress = progress._replace(save_point_start=its_start, fight_start=fight)
        except ValueError as error:
            raise StorageError(
                f"game {game_id} in {database.path} is damaged ({error}) and was left as it is;"
                f" 'sixrooms games --delete {game_id}' deletes it"
            ) from error
        self._stored_messages, self._stored_earlier = len(log), progress.earlier_states()
        with suppress(StorageError), database.reading() as connection:  # It can play without.
            progress = progress._replace(recap=recordings.read_recap(connection, game_id))
            progress = progress._replace(reels=recordings.read_reels(connection, game_id))
            self._stored_steps = undo.read_steps(connection, game_id)
            self.origin = read_origin(connection, game_id)
        self._stored_reels = len(progress.reels)
        return progress._replace(steps=tuple(self._stored_steps))

    def store(self, progress: Progress, finished: bool) -> None:
        """In one transaction. A finished game leaves its score, its recap and its recording."""
        with self.kept_in.held() as database:
            self._find_our_place(database)
            self._write(database, progress, finished)

    def _write(self, database: Database, progress: Progress, finished: bool) -> None:
        now = time.time()
        state = codec.encode(progress.game)  # Other games wait while the transaction is open.
        try:
            with database.writing() as connection:
                game_id = self.id or self._take_an_id(connection)
                self._lock = self._lock or lock_game(self.kept_in, game_id)
                connection.execute(
                    "INSERT INTO games (id, title, depth, turns, played_at, state)"
                    " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
                    " depth = excluded.depth, turns = excluded.turns,"
                    " played_at = excluded.played_at, state = excluded.state",
                    (game_id, self.title, progress.game.depth, progress.game.turns, now, state),
                )
                if self.origin and not self.id:
                    write_origin(connection, game_id, self.origin)
                self._write_extras(connection, game_id, progress)
                steps = undo.write_steps(connection, game_id, progress.steps, self._stored_steps)
                recordings.write_reels(connection, game_id, progress.reels, self._stored_reels)
                if recap := progress.recap:
                    if recap.day and days.was_tried_before(connection, recap.day, game_id):
                        progress.game.practice = True  # Another window got there first.
                    recordings.write_recap(
                        connection, game_id, self.title, progress.game, recap, now
                    )
                scores.record(connection, game_id, self.title, progress.game, now)
                book.write_notes(connection, progress.notes[self._stored_notes :], now)
                if finished:
                    connection.execute("DELETE FROM games WHERE id = ?", (game_id,))
        except GameInUse as error:
            raise StorageError(f"{database.path} cannot be used: {error}") from error
        except StorageError:
            if self.id is None:
                self._release_lock()  # The id was never taken, so the next new game will get it.
            raise
        self.id, self._finished, self._stored_at, self.is_lost = game_id, finished, now, False
        self._stored_messages, self._stored_reels = len(progress.log), len(progress.reels)
        self._stored_earlier, self._stored_steps = progress.earlier_states(), steps
        self._stored_notes = len(progress.notes)

    def close(self) -> None:
        self._release_lock()
        self.kept_in.let_go()

    def _release_lock(self) -> None:
        if self._lock:
            self._lock.release(for_good=self._finished)
            self._lock = None

    def _find_our_place(self, database: Database) -> None:
        """Unless its row is as we left it, the game is stored anew, and replaces no other."""
        if self.id is None:
            return
        with database.reading() as connection:
            found = connection.execute(
                "SELECT 1 FROM games WHERE id = :id AND played_at = :time"
                " UNION SELECT 1 FROM scores WHERE game = :id AND ended_at = :time"
                " UNION SELECT 1 FROM recaps WHERE game = :id AND played_at = :time",
                {"id": self.id, "time": self._stored_at},
            ).fetchall()
        if not found:
            self._release_lock()
            self.id, self.is_lost = None, True
            self._stored_messages = self._stored_reels = self._stored_notes = 0
            self._stored_earlier, self._stored_steps = {}, {}

    def _take_an_id(self, connection: sqlite3.Connection) -> int:
        """Passes over any that is held by a game which has yet to notice that its file is gone."""
        query = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'"
        game_id = int(connection.execute(query).fetchone()[0])
        while not self._lock:
            game_id += 1
            with suppress(GameInUse):
                self._lock = lock_game(self.kept_in, game_id)
        return game_id

    def _write_extras(
        self, connection: sqlite3.Connection, game_id: int, progress: Progress
    ) -> None:
        news = enumerate(progress.log[self._stored_messages :], self._stored_messages)
        connection.executemany(
            "REPLACE INTO messages VALUES (?, ?, ?)", [(game_id, *entry) for entry in news]
        )
        for table, games in progress.earlier_states().items():
            stored = self._stored_earlier.get(table, (None, None))
            if any(map(is_not, games, stored)):
                connection.execute(f"DELETE FROM {table} WHERE game = ?", (game_id,))
                if games[0]:
                    row = game_id, *(game and codec.encode(game) for game in games)
                    connection.execute(f"INSERT INTO {table} VALUES (?{', ?' * len(games)})", row)


def _existing(database: Database, game_id: int | None) -> int:
    query = "SELECT id FROM games WHERE id = coalesce(?, id) ORDER BY played_at DESC LIMIT 1"
    with database.reading() as connection:
        row = connection.execute(query, (game_id,)).fetchone()
    if row is None:
        raise no_such_game(game_id)
    return int(row[0])
