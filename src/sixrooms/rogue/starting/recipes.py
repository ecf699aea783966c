"""All that decides a new game, so that it can be started again."""

import os
import re
from collections.abc import Sequence
from typing import NamedTuple

from sixrooms.files import asset_path, read_text
from sixrooms.rogue.controls import Bindings
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.level.room import Plan, Pool
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.rulebooks.delve import delve_rules, hero_named
from sixrooms.rogue.rulebooks.games import practice_delve, practice_game, rules_for, seed_of
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.starting.loading import chief_warnings, load

DELVE_LESSON = "The Delve's lesson"  # Its title.

_TUTORIAL_SEED = 1  # So that everybody gets the same lessons.


class Recipe(NamedTuple):
    levels: Sequence[Plan] = ()
    options: Options = Options()
    seed: int | None = None  # Or else the file's own, or a random one.
    title: str = ""  # Or else the hero and the seed.
    warnings: Sequence[str] = ()
    asks_for_a_hero: bool = False
    own_rooms: Pool = Pool()  # To mix into the Delve.
    practice_level: int = 0  # To start on.
    day: str = ""  # The date, if this is a day's game.
    is_practice: bool = False
    takes_the_usual_rank: bool = False  # The one that the player last chose for that hero.
    fight_start: Game | None = None  # To try that fight again.

    @property
    def is_the_delve_as_dealt(self) -> bool:
        """With nothing of a player's own in it."""
        return bool(self.options.hero) and not (self.levels or self.own_rooms.rooms)

    def game(self) -> Game:
        if self.fight_start:
            game = self.fight_start.copy()
            game.practice = True
            return game
        seed = seed_or_random(seed_of(self.levels, self.seed))
        rules = (
            delve_rules(self.own_rooms)
            if self.own_rooms.rooms
            else rules_for(self.levels, self.options)
        )
        if self.practice_level and not self.levels:
            return practice_delve(rules, seed, self.options, self.practice_level)
        if self.practice_level:
            return practice_game(rules, seed, self.levels, self.options, self.practice_level)
        game = new_game(rules, seed, self.levels, self.options)
        game.practice = self.is_practice
        return game

    def with_hero(self, name: str) -> "Recipe":
        return self._replace(options=self.options._replace(hero=name), asks_for_a_hero=False)

    def with_rank(self, rank: int) -> "Recipe":
        return self._replace(options=self.options._replace(rank=rank), takes_the_usual_rank=False)

    def again(self) -> "Recipe":
        """Another game of the same kind. After a day's game that is an ordinary Delve."""
        if self.day:
            return delve()._replace(options=self.options)
        if self.title == DELVE_LESSON:
            return self
        seed = _TUTORIAL_SEED if self.options.tutorial else None
        again = self._replace(seed=seed, asks_for_a_hero=bool(self.options.hero), is_practice=False)
        return again._replace(takes_the_usual_rank=again.asks_for_a_hero and not self.levels)

    def retry(self, fight_start: Game) -> "Recipe":
        """A game of its own, and no try at a day's."""
        title = "" if self.day else self.title
        return self._replace(fight_start=fight_start, title=title, day="", warnings=())

    def same_seed(self, game: Game) -> "Recipe":
        same = self.with_hero(game.options.hero).with_rank(game.options.rank)
        return same._replace(seed=game.seed, is_practice=self.is_practice or bool(self.day))


def seed_or_random(seed: int | None) -> int:
    """A random seed is short enough to pass to a friend."""
    return int.from_bytes(os.urandom(4)) % 1_000_000 if seed is None else seed


def plain_title(hero: str, seed: int) -> str:
    return f"{hero} seed {seed}".strip()


def rogue() -> Recipe:
    return Recipe()


def delve() -> Recipe:
    return Recipe(asks_for_a_hero=True, takes_the_usual_rank=True)


def tutorial() -> Recipe:
    levels = load(asset_path("tutorial.txt")).levels
    return Recipe(levels, Options(tutorial=True), _TUTORIAL_SEED, "tutorial")


def delve_lesson(bindings: Bindings) -> Recipe:
    """Its words have the player's own keys."""
    path = asset_path("delve-lesson.txt")
    text = re.sub(
        r"{[\w-]+}",
        lambda it: re.sub(r'["\\]', r"\\\g<0>", bindings.fill(it[0])),
        read_text(path).text,
    )
    options = Options(hero=hero_named(None))
    return Recipe(read_file(text, path).levels, options, title=DELVE_LESSON, is_practice=True)


def of_files(files: Sequence[RoomFile], options: Options = Options()) -> Recipe:  # noqa: B008  It is a tuple.
    levels = [level for file in files for level in file.levels]
    title = ", ".join(os.path.basename(file.name) for file in files)
    return Recipe(levels, options, None, title, chief_warnings(files))
