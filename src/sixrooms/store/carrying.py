"""The database as one file, to carry between a page and elsewhere."""

import os
from contextlib import closing, suppress
from tempfile import TemporaryDirectory

from sixrooms.errors import Refusal
from sixrooms.files import replace_file
from sixrooms.store.connection import Database, StorageError
from sixrooms.store.store import NAME, Store

SIGNATURE = b"SQLite format 3\0"

_JOURNAL_MODE = slice(18, 20)  # In SQLite's header: twice 1 for a rollback journal, or 2 for a log.


def contents_of(store: Store) -> bytes:
    """Even of a damaged database, which may be worth mending. A page's has no side files."""
    with suppress(StorageError), store.opened():  # Makes one if there is none.
        pass
    with open(store.path(NAME), "rb") as file:
        return file.read()


def vetted(name: str, data: bytes) -> bytes:
    """In our format and with no log. Refuses what is damaged, newer, or another program's."""
    if not data.startswith(SIGNATURE):
        raise Refusal(f"{name} is not a file of Six Rooms' records")
    with TemporaryDirectory() as folder:
        path, whole = os.path.join(folder, NAME), bytearray(data)
        whole[_JOURNAL_MODE] = 1, 1
        replace_file(path, bytes(whole))
        try:
            with closing(Database(path, set(), salvage=False)):
                pass
        except StorageError as error:
            raise Refusal(str(error).replace(path, name).partition(" and was left")[0]) from error
        with open(path, "rb") as file:
            return file.read()


def put_in_place(store: Store, data: bytes) -> None:
    store.let_go()
    replace_file(store.path(NAME), data)
