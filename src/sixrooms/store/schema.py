"""The format of the database, as the steps that lead to it. See docs/storage.md to add one."""

import sqlite3

APPLICATION_ID = int.from_bytes(b"6Rms")


def _format_1(connection: sqlite3.Connection) -> None:
    for statement in (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL, depth INTEGER NOT NULL,
            turns INTEGER NOT NULL, played_at REAL NOT NULL, state BLOB NOT NULL)""",
        """CREATE TABLE save_points (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, state BLOB NOT NULL)""",
        """CREATE TABLE messages (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
            text TEXT NOT NULL, PRIMARY KEY (game, number)) WITHOUT ROWID""",
        """CREATE TABLE scores (
            game INTEGER PRIMARY KEY, gold INTEGER NOT NULL, depth INTEGER NOT NULL, killer TEXT,
            seed INTEGER NOT NULL, title TEXT NOT NULL, practice INTEGER NOT NULL,
            ended_at REAL NOT NULL)""",
        """CREATE TABLE bests (
            game TEXT NOT NULL, level TEXT NOT NULL, result INTEGER NOT NULL,
            PRIMARY KEY (game, level))""",
        "CREATE INDEX games_by_time ON games (played_at)",
        f"PRAGMA application_id = {APPLICATION_ID}",
    ):
        connection.execute(statement)


def _format_2(connection: sqlite3.Connection) -> None:
    """Games have a new shape, which older versions must refuse. Each is upgraded as it is read."""
    for statement in (
        """CREATE TABLE level_starts (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, state BLOB NOT NULL)""",
        """CREATE TABLE recaps (
            game INTEGER PRIMARY KEY, title TEXT NOT NULL, rules TEXT NOT NULL, hero TEXT NOT NULL,
            day TEXT NOT NULL, played_at REAL NOT NULL, recap BLOB NOT NULL)""",
        """CREATE TABLE reels (
            game INTEGER NOT NULL, number INTEGER NOT NULL, depth INTEGER NOT NULL,
            scenes INTEGER NOT NULL, data BLOB NOT NULL, PRIMARY KEY (game, number))""",
    ):
        connection.execute(statement)


def _format_3(connection: sqlite3.Connection) -> None:
    for statement in (
        """CREATE TABLE undo_steps (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, number INTEGER NOT NULL,
            state BLOB NOT NULL, is_reload INTEGER NOT NULL, level_start BLOB,
            PRIMARY KEY (game, number))""",
        "ALTER TABLE save_points ADD COLUMN level_start BLOB",
        """UPDATE save_points
            SET level_start = (SELECT state FROM level_starts WHERE game = save_points.game)""",
        """CREATE TABLE origins (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, origin BLOB NOT NULL)""",
        """CREATE TABLE bookmarks (
            game TEXT NOT NULL, name TEXT NOT NULL, played_at REAL NOT NULL, state TEXT,
            PRIMARY KEY (game, name))""",
        """CREATE TABLE fight_starts (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, state BLOB NOT NULL)""",
        "ALTER TABLE recaps ADD COLUMN rank INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE mentions (
            chapter TEXT NOT NULL, name TEXT NOT NULL, hero TEXT NOT NULL, noted_at REAL NOT NULL,
            PRIMARY KEY (chapter, name)) WITHOUT ROWID""",
        """CREATE TABLE rank_choices (
            hero TEXT PRIMARY KEY, rank INTEGER NOT NULL) WITHOUT ROWID""",
        """CREATE TABLE standings (
            hero TEXT NOT NULL, rank INTEGER NOT NULL, depth INTEGER NOT NULL, turns_to_win INTEGER,
            PRIMARY KEY (hero, rank)) WITHOUT ROWID""",
        # Earlier Delves were of rank 0. One with files has their names for its title. Only a
        # recap has the turns of a win, and 0 stands for a number that is not known.
        """INSERT INTO standings
            SELECT hero, 0, max(depth), max(CASE WHEN killer IS NULL THEN 0 END)
            FROM scores JOIN recaps USING (game)
            WHERE rules = 'delve' AND NOT practice
                AND (day != '' OR scores.title = hero || ' seed ' || seed)
            GROUP BY hero""",
    ):
        connection.execute(statement)


STEPS = [_format_1, _format_2, _format_3]
FORMAT_VERSION = len(STEPS)


def upgrade(connection: sqlite3.Connection) -> None:
    """Takes the steps that are missing, inside the caller's transaction."""
    # Another game may have taken them since the caller looked.
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    for number, step in enumerate(STEPS[version:], version + 1):
        step(connection)
        connection.execute(f"PRAGMA user_version = {number}")
