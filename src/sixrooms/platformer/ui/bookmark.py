"""An unfinished level, kept as the turns that led to it, so that they can still be undone."""

from typing import TypedDict

from sixrooms.platformer.ui.attempt import Attempt
from sixrooms.platformer.ui.puzzles import Puzzle
from sixrooms.platformer.ui.records import level_key
from sixrooms.store.json_file import JsonFile


class _Stored(TypedDict):
    turns: list[str]


class Bookmark:
    def __init__(self, puzzle: Puzzle) -> None:
        from hashlib import sha256

        name = f"platformer/{sha256(level_key(puzzle.level).encode()).hexdigest()}.json"
        self._file = JsonFile(name, _Stored, lambda stored: Attempt(puzzle, stored["turns"]))
        stored = self._file.read()
        self.turns = stored["turns"] if stored else []  # As the file has them.

    @property
    def trouble(self) -> str:
        return self._file.trouble

    def keep(self, attempt: Attempt) -> None:
        turns = [] if attempt.is_won else attempt.turns
        if turns != self.turns:
            self._file.write(_Stored(turns=turns) if turns else None)
            if not self.trouble:
                self.turns = turns
