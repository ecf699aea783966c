"""All that decides a new game, so that it can be started again."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from sixrooms.files import asset_path
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.level.room import Plan, Pool
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.rulebooks import (
    delve_rules,
    practice_game,
    rules_for,
    seed_of,
)
from sixrooms.rogue.starting.loading import chief_warnings, load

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

    def game(self) -> Game:
        seed = seed_or_random(seed_of(self.levels, self.seed))
        rules = (
            delve_rules(self.own_rooms)
            if self.own_rooms.rooms
            else rules_for(self.levels, self.options)
        )
        if self.practice_level:
            return practice_game(rules, seed, self.levels, self.options, self.practice_level)
        game = new_game(rules, seed, self.levels, self.options)
        game.practice = self.is_practice
        return game

    def with_hero(self, name: str) -> "Recipe":
        return self._replace(options=self.options._replace(hero=name), asks_for_a_hero=False)

    def again(self) -> "Recipe":
        """Another game of the same kind. After a day's game that is an ordinary Delve."""
        if self.day:
            return Recipe(options=self.options, asks_for_a_hero=True)
        seed = _TUTORIAL_SEED if self.options.tutorial else None
        return self._replace(seed=seed, asks_for_a_hero=bool(self.options.hero))

    def same_seed(self, game: Game) -> "Recipe":
        return self.with_hero(game.options.hero)._replace(
            seed=game.seed, is_practice=bool(self.day)
        )


def seed_or_random(seed: int | None) -> int:
    """A random seed is short enough to pass to a friend."""
    return int.from_bytes(os.urandom(4)) % 1_000_000 if seed is None else seed


def plain_title(hero: str, seed: int) -> str:
    return f"{hero} seed {seed}".strip()


def rogue() -> Recipe:
    return Recipe()


def delve() -> Recipe:
    return Recipe(asks_for_a_hero=True)


def tutorial() -> Recipe:
    levels = load(asset_path("tutorial.txt")).levels
    return Recipe(levels, Options(tutorial=True), _TUTORIAL_SEED, "tutorial")


def of_files(files: Sequence[RoomFile], options: Options = Options()) -> Recipe:  # noqa: B008  It is a tuple.
    levels = [level for file in files for level in file.levels]
    title = ", ".join(os.path.basename(file.name) for file in files)
    return Recipe(levels, options, None, title, chief_warnings(files))
