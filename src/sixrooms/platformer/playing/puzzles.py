"""The levels on offer: the ten that we ship, or a file of the player's."""

import os
from collections.abc import Callable
from functools import cached_property

from sixrooms.app.text import printable
from sixrooms.files import asset_path, read_text
from sixrooms.platformer import rules
from sixrooms.platformer.level import Level
from sixrooms.platformer.loading import load_level, parse_level
from sixrooms.platformer.playing.records import level_key
from sixrooms.platformer.solver import Search

_LESSONS = {
    "01-the-ramp": "Walk @ to the exit, X. Shaded ground is high, and only a ramp leads up.",
    "02-the-gate": "Fetch the key $a, stand on the switch (a), and press {switch} to lower A.",
    "03-the-bridge": "A raised platform is a bridge. To save steps, {go} and then a goes to $a.",
    "04-under-and-over": "A switch works again and again. A gate can also be a bridge. Shift runs.",
    "05-the-landing": "A ramp needs low ground at its foot and high ground at its head.",
    "06-sideways": "Ramps that stand side by side make a path of their own.",
    "07-the-airlock": "One switch can open one door and shut another.",
    "08-the-rings": "To reach each switch, you may have to undo the ones before it.",
    "09-the-old-town": "Every bridge that you raise closes the street beneath it.",
    "10-the-keep": "Eight keys. Look at the way ahead before you leave a switch behind.",
}
_ANY_LESSON = "Walk @ to the exit, X. Press {help} to see what everything means."


class Puzzle:
    def __init__(self, title: str, lesson: str, level: Level, key: str = "") -> None:
        self.title = title
        self.lesson = lesson
        self.level = level
        self.key = key or level_key(level)  # What its best result is kept under.

    @cached_property
    def search(self) -> Search:
        """The search for the best possible win. Whoever wants its answer must advance it."""
        return Search(self.level, rules.starting_state(self.level))

    @property
    def fewest_moves(self) -> int | None:
        """None while the search goes on, and if there is no win."""
        return len(self.search.moves) if self.search.moves else None

    @property
    def is_hopeless(self) -> bool:
        return self.search.done and self.search.moves is None


def shipped_puzzles() -> list[Puzzle]:
    return [_shipped(name, lesson) for name, lesson in _LESSONS.items()]


def puzzle_from(path: str, warn: Callable[[str], object]) -> Puzzle:
    return Puzzle(printable(os.path.basename(path)), _ANY_LESSON, load_level(path, warn))


def _shipped(name: str, lesson: str) -> Puzzle:
    _, *words = name.split("-")
    text = read_text(asset_path("platformer", f"{name}.level")).text
    return Puzzle(" ".join(words).capitalize(), lesson, parse_level(text))
