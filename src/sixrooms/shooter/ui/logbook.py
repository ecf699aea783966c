"""The campaign at one difficulty, from one sitting to the next."""

from sixrooms.shooter.campaign.chapters import CHAPTERS, Difficulty
from sixrooms.shooter.campaign.progress import START, Progress
from sixrooms.shooter.ui.record import Record
from sixrooms.store.json_file import JsonFile


class Logbook:
    def __init__(self, difficulty: Difficulty) -> None:
        self.difficulty = difficulty
        self.file = JsonFile(f"shooter/{difficulty.name}.json", Progress, Progress.check)
        self.progress = self.file.read() or START
        # Scores are stored under these texts' hashes, so their form is fixed for good.
        self.records = [Record(f"{difficulty.name} {chapter.name}") for chapter in CHAPTERS]
        self.total = Record(difficulty.name)
        self._is_unkept = False

    def enter(self, progress: Progress) -> None:
        """Notes a mission that was won. After the last, the campaign can begin again."""
        self.progress = progress if progress.won < len(CHAPTERS) else START
        self._is_unkept = True
        self.store()

    def store(self) -> None:
        if self._is_unkept:
            self.file.write(None if self.progress is START else self.progress)
            self._is_unkept = bool(self.file.trouble)
