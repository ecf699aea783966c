"""How far the player has got: the best results, and each unfinished level."""

from typing import NotRequired, TypedDict

from sixrooms.platformer.playing.attempt import Attempt
from sixrooms.platformer.playing.puzzles import Puzzle
from sixrooms.platformer.playing.records import Records, level_key
from sixrooms.store.bests import fingerprint
from sixrooms.store.bookmarks import Bookmark
from sixrooms.store.store import Store


class Place(TypedDict):
    """An unfinished level is kept as the turns that led to it, so that they can still be undone."""

    turns: list[str]
    hinted: NotRequired[bool]


class Progress:
    def __init__(self, store: Store) -> None:
        self.records = Records(store)
        self.bookmarks: dict[Attempt, Bookmark[Place]] = {}  # A level that is watched has none.
        self._store = store
        self._attempts: dict[Puzzle, Attempt] = {}
        self._is_loaded = False

    @property
    def troubles(self) -> list[str]:
        found = [("best results cannot be kept", self.records.trouble)]
        for bookmark in self.bookmarks.values():
            found.append(("a level in progress cannot be kept", bookmark.trouble))
            found.append(("a level had to start afresh", bookmark.unreadable))
        return [f"{what}: {why}" for what, why in dict.fromkeys(found) if why]

    def load(self) -> bool:
        """Reads the store, which nothing does before this. False if that was done already."""
        if self._is_loaded:
            return False
        self._is_loaded = True
        self.records.load()
        for puzzle in self._attempts:
            self.attempt_at(puzzle)
        return True

    def attempt_at(self, puzzle: Puzzle) -> Attempt:
        """The attempt as it was left, in any window."""
        attempt = self._attempts.setdefault(puzzle, Attempt(puzzle))
        if self._is_loaded and attempt not in self.bookmarks:
            name = fingerprint(level_key(puzzle.level))
            self.bookmarks[attempt] = Bookmark(
                self._store, "platformer", name, Place, lambda it: Attempt(puzzle, it["turns"])
            )
        self.catch_up(attempt)
        return attempt

    def catch_up(self, attempt: Attempt) -> bool:
        """True if the attempt had to be moved to where another window has got."""
        bookmark = self.bookmarks.get(attempt)
        if not (bookmark and bookmark.catch_up()):
            return False
        place = bookmark.content or Place(turns=[])
        attempt.begin_with(place["turns"])
        attempt.is_hinted = place.get("hinted", False)
        return True

    def keep(self) -> bool:
        """True if there is news to show about keeping."""
        troubles = self.troubles
        self._store.save()
        for attempt, bookmark in self.bookmarks.items():
            bookmark.keep(_place_of(attempt))
        return troubles != self.troubles


def _place_of(attempt: Attempt) -> Place | None:
    if attempt.is_won:
        return None
    if attempt.is_hinted:
        return Place(turns=attempt.turns, hinted=True)
    return Place(turns=attempt.turns) if attempt.turns else None
