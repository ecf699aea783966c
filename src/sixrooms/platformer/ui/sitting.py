"""What the pages share while the game is open, and what of it is kept for the next time."""

from sixrooms.platformer.ui.attempt import Attempt
from sixrooms.platformer.ui.controls import Controls
from sixrooms.platformer.ui.place import Place, bookmark_in, go_to, place_of
from sixrooms.platformer.ui.puzzles import Puzzle
from sixrooms.platformer.ui.records import Records
from sixrooms.store.bookmarks import Bookmark
from sixrooms.store.store import Store


class Sitting:
    def __init__(self, controls: Controls, store: Store) -> None:
        self.controls = controls
        self.records = Records(store)
        self._store = store
        self._attempts: dict[Puzzle, Attempt] = {}
        self._bookmarks: dict[Attempt, Bookmark[Place]] = {}
        self._is_loaded = False

    @property
    def troubles(self) -> list[str]:
        found = [("best results cannot be kept", self.records.trouble)]
        for bookmark in self._bookmarks.values():
            found.append(("a level in progress cannot be kept", bookmark.trouble))
            found.append(("a level had to start afresh", bookmark.unreadable))
        return [f"{what}: {why}" for what, why in dict.fromkeys(found) if why]

    def load(self) -> None:
        """Reads the store, which waits until the first frame has been drawn."""
        self._is_loaded = True
        self.records.load()
        for puzzle in self._attempts:
            self.attempt_at(puzzle)

    def attempt_at(self, puzzle: Puzzle) -> Attempt:
        """The attempt as it was left, in any window."""
        attempt = self._attempts.setdefault(puzzle, Attempt(puzzle))
        if self._is_loaded and attempt not in self._bookmarks:
            self._bookmarks[attempt] = bookmark_in(self._store, puzzle)
        self.catch_up(attempt)
        return attempt

    def catch_up(self, attempt: Attempt) -> bool:
        """True if the attempt had to be moved to where another window has got."""
        bookmark = self._bookmarks.get(attempt)
        if not (bookmark and bookmark.catch_up()):
            return False
        go_to(attempt, bookmark.content)
        return True

    def bookmark_of(self, attempt: Attempt) -> Bookmark[Place] | None:
        """A level that is being watched has none."""
        return self._bookmarks.get(attempt)

    def keep(self) -> bool:
        """True if there is news to show about keeping."""
        troubles = self.troubles
        self._store.save()
        for attempt, bookmark in self._bookmarks.items():
            bookmark.keep(place_of(attempt))
        return troubles != self.troubles

    def close(self) -> None:
        self.keep()
        self._store.close()
