"""What the pages share while the game is open, and what of it is kept for the next time."""

from sixrooms.platformer.ui.attempt import Attempt
from sixrooms.platformer.ui.bookmark import Bookmark
from sixrooms.platformer.ui.controls import Controls
from sixrooms.platformer.ui.puzzles import Puzzle
from sixrooms.platformer.ui.records import new_records


class Sitting:
    def __init__(self, controls: Controls) -> None:
        self.controls = controls
        self.records = new_records()
        self._open: dict[Puzzle, tuple[Attempt, Bookmark]] = {}

    @property
    def bookmark_troubles(self) -> list[str]:
        return [bookmark.trouble for _, bookmark in self._open.values() if bookmark.trouble]

    def attempt_at(self, puzzle: Puzzle) -> Attempt:
        """The attempt as it was left, in this sitting or an earlier one."""
        if puzzle not in self._open:
            bookmark = Bookmark(puzzle)
            self._open[puzzle] = Attempt(puzzle, bookmark.turns), bookmark
        return self._open[puzzle][0]

    def is_kept(self, puzzle: Puzzle) -> bool:
        return puzzle not in self._open or not self._open[puzzle][1].trouble

    def keep_attempts(self) -> None:
        for attempt, bookmark in self._open.values():
            bookmark.keep(attempt)
