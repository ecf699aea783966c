"""How far a level or a campaign of the smaller games has got. Trouble is noted, and never raised.

A window replaces only what it has seen, so one that is stale cannot undo another's progress.
"""

import time
from collections.abc import Callable
from typing import Generic, TypeVar

from sixrooms.errors import Refusal
from sixrooms.store import json_files
from sixrooms.store.store import Store

Shape = TypeVar("Shape")

_ROW = "SELECT played_at, state FROM bookmarks WHERE game = ? AND name = ?"
_NEVER = -1.0
_BEFORE_ANY_ROW = 0.0  # The time of what came from an old file.
_INSTANT = 0.001


class Bookmark(Generic[Shape]):
    """Holds one `shape`, which `check` may refuse with a ValueError, or else None."""

    def __init__(
        self,
        store: Store,
        game: str,
        name: str,
        shape: type[Shape],
        check: Callable[[Shape], object],
    ) -> None:
        self.content: Shape | None = None
        self.trouble = ""  # Why the content is not being kept.
        self.unreadable = ""  # Why what was found had to be passed over.
        self.is_overtaken = False  # Another window stored its change before this one did.
        self._store = store
        self._key = game, name
        self._shape = shape
        self._check = check
        self._seen = _NEVER  # The time of the row that the content is, or was made from.
        self._is_changed = False
        self._is_ours = False  # We wrote it or mean to, so it follows us to another database.
        self._saved_in: object = None
        store.on_save(self._save)

    def catch_up(self) -> bool:
        """Takes what is stored, if that is newer and nothing would be lost. True if it differs."""
        if self._is_changed:
            return False
        before, row = self.content, None
        try:
            with self._store.reading() as connection:
                row = connection.execute(_ROW, self._key).fetchone()
            self.trouble = self.trouble if self._is_ours else ""
        except Refusal as error:
            self.trouble = str(error)
        if row and row[0] > self._seen:
            self._seen = row[0]
            self._take("the progress in the database", lambda: self._decoded(row[1]))
        elif self._seen == _NEVER:
            self._carry_over()
        return self.content != before

    def give_way(self) -> None:
        """Drops a change that was overtaken, so that `catch_up` takes the other window's."""
        if self.is_overtaken:
            self.is_overtaken = self._is_changed = self._is_ours = False

    def keep(self, content: Shape | None) -> None:
        """None too is a row, or a stale window or an old file would bring back what is over."""
        if content != self.content:
            self.content, self._is_changed, self._is_ours = content, True, True
            self._save()

    def _carry_over(self) -> None:
        """Before format 3, each bookmark was a file. That is read, and never changed."""
        path = self._store.path(*self._key) + ".json"
        self._take(path, lambda: json_files.read(path, self._shape))
        if self.content is not None:
            self._seen, self._is_ours = _BEFORE_ANY_ROW, True
            self._save()

    def _take(self, source: str, read: Callable[[], Shape | None]) -> None:
        self.content = None
        try:
            if (content := read()) is not None:
                self._check(content)
                self.content = content
        except Refusal as error:
            self.unreadable = str(error)
        except (ValueError, RecursionError) as error:
            self.unreadable = f"{source}: is damaged ({error})"

    def _save(self) -> None:
        if not self._is_ours or self.is_overtaken:
            return
        # Later than what it replaces, even if the clock has been put back.
        now = max(time.time(), self._seen + _INSTANT) if self._is_changed else self._seen
        try:
            with self._store.held() as database:
                if self._is_changed or database is not self._saved_in:
                    with database.writing() as connection:
                        row = connection.execute(_ROW, self._key).fetchone()
                        if not (row and row[0] > self._seen):
                            connection.execute(
                                "REPLACE INTO bookmarks VALUES (?, ?, ?, ?)",
                                (*self._key, now, self._state()),
                            )
                        elif self._is_changed:
                            self.is_overtaken = True
                            self.trouble = "another window has gone on with it, and that is kept"
                            return
            self._seen, self._is_changed, self._saved_in, self.trouble = now, False, database, ""
        except Refusal as error:
            self.trouble = str(error)

    def _decoded(self, state: str | None) -> Shape | None:
        import msgspec  # Slow to import, and most levels have nothing to read.

        return None if state is None else msgspec.json.decode(state, type=self._shape)

    def _state(self) -> str | None:
        import msgspec

        return None if self.content is None else msgspec.json.encode(self.content).decode()
