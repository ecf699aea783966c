"""New levels without end. The Nth is what `--new --seed N` prints, so only results need keeping."""

from collections.abc import Iterator

from sixrooms.platformer.loading import parse_level
from sixrooms.platformer.playing.puzzles import Puzzle
from sixrooms.platformer.playing.records import Records

_LESSON = "Nobody designed this level, but the solver has won it."


class Series:
    """Offers the first of its levels that is not yet won."""

    def __init__(self, records: Records, hard: bool) -> None:
        self._records = records
        self._hard = hard
        self._number = 1
        self._made: dict[int, Puzzle] = {}
        self._making: dict[int, Iterator[str | None]] = {}

    @property
    def number(self) -> int:
        while self._records.best(self._key()):
            self._number += 1
        return self._number

    @property
    def title(self) -> str:
        return f"{'Hard' if self._hard else 'New'} level {self.number}"

    @property
    def puzzle(self) -> Puzzle | None:
        """None until enough `work` is done."""
        return self._made.get(self.number)

    def work(self) -> None:
        """Gives a short turn to the making of the level."""
        from sixrooms.platformer.maker.search import HARD, USUAL, making

        number, grade = self.number, HARD if self._hard else USUAL
        if text := next(self._making.setdefault(number, making(number, grade))):
            self._made[number] = Puzzle(self.title, _LESSON, parse_level(text), self._key())

    def _key(self) -> str:
        """Results are stored under this text's hash, so its form is fixed for good."""
        return f"{'hard' if self._hard else 'new'} {self._number}"
