"""What an unfinished game was made from, so that another can follow it without its files."""

import sqlite3
from typing import NamedTuple

import msgspec

from sixrooms.rogue.level.room import Plan, Pool


class Origin(NamedTuple):
    levels: tuple[Plan, ...] = ()
    own_rooms: Pool = Pool()
    practice_level: int = 0


def write_origin(connection: sqlite3.Connection, game_id: int, origin: Origin) -> None:
    row = game_id, msgspec.msgpack.encode(origin)
    connection.execute("REPLACE INTO origins VALUES (?, ?)", row)


def is_origin_of(connection: sqlite3.Connection, game_id: int, origin: Origin) -> bool:
    as_stored = msgspec.msgpack.decode(msgspec.msgpack.encode(origin), type=Origin)
    return read_origin(connection, game_id) == as_stored


def read_origin(connection: sqlite3.Connection, game_id: int) -> Origin | None:
    """Before format 3 none was stored. One that is damaged never costs the game."""
    row = connection.execute("SELECT origin FROM origins WHERE game = ?", (game_id,)).fetchone()
    try:
        return row and msgspec.msgpack.decode(row[0], type=Origin)
    except (msgspec.DecodeError, UnicodeDecodeError, TypeError):
        return None
