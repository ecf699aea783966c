"""Looking for damage, in a time that does not delay the first turn."""

import sqlite3

MOST_BYTES_CHECKED = 4 * 2**20


def is_sound(connection: sqlite3.Connection) -> bool:
    """A large database has its indexes checked, and the start of each table."""
    ((size,),) = connection.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    )
    if size <= MOST_BYTES_CHECKED:
        return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
    parts = connection.execute("SELECT type, name, tbl_name FROM sqlite_master").fetchall()
    for kind, name, table in parts:
        if kind == "table":
            connection.execute(f"SELECT 1 FROM {_quoted(name)} NOT INDEXED LIMIT 1").fetchall()
        elif kind == "index" and not _agree(connection, name, table):
            return False
    return True


def _agree(connection: sqlite3.Connection, index: str, table: str) -> bool:
    names = connection.execute("SELECT name FROM pragma_index_info(?)", (index,))
    columns = ", ".join([*(_quoted(name) for (name,) in names), "rowid"])
    indexed, plain = (
        connection.execute(f"SELECT {columns} FROM {_quoted(table)} {way} ORDER BY {columns}")
        for way in (f"INDEXED BY {_quoted(index)}", "NOT INDEXED")
    )
    return indexed.fetchall() == plain.fetchall()


def _quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))
