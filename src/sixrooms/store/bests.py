"""A smaller game's best result on each level. Trouble with the store is noted, and never raised."""

from collections.abc import Callable

from sixrooms.errors import Refusal
from sixrooms.store.store import Store


class Bests:
    """A level is known by its key: a text that its game spells out, and never spells otherwise."""

    def __init__(self, store: Store, game: str, better: Callable[[int, int], int]) -> None:
        self.trouble = ""
        self._store = store
        self._game = game
        self._better = better
        self._bests: dict[str, int] = {}
        self._earned: set[str] = set()
        self._saved_in: object = None  # The database that has all that was earned.
        store.on_save(self._save)

    def load(self) -> None:
        query = "SELECT level, result FROM bests WHERE game = ?"
        try:
            with self._store.reading() as connection:
                self._bests = dict(connection.execute(query, (self._game,)))
        except Refusal as error:
            self.trouble = str(error)

    def best(self, key: str) -> int | None:
        return self._bests.get(fingerprint(key)) if self._bests else None

    def offer(self, key: str, result: int) -> int:
        """Gives the best result, now that this one is counted."""
        level = fingerprint(key)
        self._count(level, result)
        self._earned.add(level)
        self._saved_in = None
        self._save()
        return self._bests[level]

    def _count(self, level: str, result: int) -> None:
        self._bests[level] = self._better(result, self._bests.get(level, result))

    def _save(self) -> None:
        if not self._earned:
            return
        query = "SELECT result FROM bests WHERE game = ? AND level = ?"
        try:
            with self._store.held() as database:
                if database is not self._saved_in:
                    with database.writing() as connection:
                        for level in self._earned:
                            if stored := connection.execute(query, (self._game, level)).fetchone():
                                self._count(level, stored[0])
                            row = self._game, level, self._bests[level]
                            connection.execute("REPLACE INTO bests VALUES (?, ?, ?)", row)
            self._saved_in, self.trouble = database, ""
        except Refusal as error:
            self.trouble = str(error)


def fingerprint(key: str) -> str:
    from hashlib import sha256

    return sha256(key.encode()).hexdigest()
