"""The campaign at one difficulty, as it is kept."""

from sixrooms.shooter.content.chapters import CHAPTERS, Difficulty
from sixrooms.shooter.saves.progress import START, Progress
from sixrooms.shooter.saves.record import Record
from sixrooms.store.bookmarks import Bookmark
from sixrooms.store.store import Store


class Logbook:
    def __init__(self, store: Store, difficulty: Difficulty) -> None:
        self.difficulty = difficulty
        self.bookmark = Bookmark(store, "shooter", difficulty.name, Progress, Progress.check)
        # Scores are stored under these texts' hashes, so their form is fixed for good.
        self.records = [Record(store, f"{difficulty.name} {each.name}") for each in CHAPTERS]
        self.total = Record(store, difficulty.name)

    @property
    def progress(self) -> Progress:
        return self.bookmark.content or START

    def load(self) -> None:
        """Takes the campaign as it was left, in any window."""
        self.bookmark.give_way()
        self.bookmark.catch_up()
        self.total.load()

    def enter(self, progress: Progress) -> None:
        """Notes a mission that was won. After the last, the campaign can begin again."""
        self.bookmark.keep(progress if progress.won < len(CHAPTERS) else None)
