"""The book's tables. They name no game, so deleting one takes nothing from them."""

import sqlite3
from collections.abc import Iterable

from sixrooms.errors import Refusal
from sixrooms.rogue.book.book import Book, Chapter, Mention, Note, RankChoice, Standing
from sixrooms.store.store import Store


def read_book(store: Store) -> Book:
    book = Book()
    with store.reading() as connection:
        query = "SELECT chapter, name, hero, noted_at FROM mentions"
        for chapter, *rest in connection.execute(query):
            if chapter in tuple(Chapter):
                book.add(Mention(Chapter(chapter), *rest))
        for row in connection.execute("SELECT hero, rank, depth, turns_to_win FROM standings"):
            book.add(Standing(*row))
        for row in connection.execute("SELECT hero, rank FROM rank_choices"):
            book.add(RankChoice(*row))
    return book


def book_or_blank(store: Store) -> Book:
    """A game can be played without the store, and its screen says why it is not stored."""
    try:
        return read_book(store)
    except Refusal:
        return Book()


def write_notes(connection: sqlite3.Connection, notes: Iterable[Note], now: float) -> None:
    """Each is merged with what is there, which another window may have written."""
    for note in notes:
        if isinstance(note, Mention):
            row = note._replace(noted_at=now)
            connection.execute("INSERT OR IGNORE INTO mentions VALUES (?, ?, ?, ?)", row)
        elif isinstance(note, Standing):
            query = "SELECT depth, turns_to_win FROM standings WHERE hero = ? AND rank = ?"
            stored = Standing(*note[:2], *(connection.execute(query, note[:2]).fetchone() or ()))
            connection.execute("REPLACE INTO standings VALUES (?, ?, ?, ?)", note.best_with(stored))
        else:
            connection.execute("REPLACE INTO rank_choices VALUES (?, ?)", note)
