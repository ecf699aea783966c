"""The Python API. include/sixrooms.pyi describes it."""

import os
from typing import Any

from sixrooms.errors import Refusal
from sixrooms.files import read_text
from sixrooms.rogue.engine.game import MAX_SEED, Options
from sixrooms.rogue.rulebooks import game_of, hero_named, read_file
from sixrooms.rogue.ui.input.controller import Controller
from sixrooms.rogue.ui.result import result_data
from sixrooms.rogue.ui.session import Session
from sixrooms.rogue.ui.views.map_lines import known_map
from sixrooms.terminal.text import printable

__all__ = ["Game", "LevelFile", "Refusal"]


class LevelFile:
    def __init__(self, path: str | os.PathLike[str], *, m_is_monster: bool = False) -> None:
        name = os.fspath(path)
        self._file = read_file(read_text(name), name, m_is_monster)

    @property
    def warnings(self) -> list[str]:
        return [printable(each.located_in(self._file.name)) for each in self._file.warnings]


class Game:
    def __init__(
        self,
        *files: LevelFile,
        seed: int = 0,
        combat: bool = False,
        hallways: bool = False,
        delve: bool = False,
        hero: str | None = None,
    ) -> None:
        if not all(isinstance(file, LevelFile) for file in files):
            raise TypeError("a Game takes LevelFile objects, as in Game(LevelFile(path))")
        if not (isinstance(seed, int) and 0 <= seed <= MAX_SEED):
            raise Refusal(f"the seed must be a whole number from 0 to {MAX_SEED}")
        levels = [level for file in files for level in file._file.levels]
        self._session = Session(
            game_of(
                levels,
                seed,
                Options(combat, hallways, hero=hero_named(hero) if delve or hero else ""),
            )
        )
        self._controller = Controller(self._session)

    def press(self, keys: str) -> None:
        self._controller.type(keys)

    @property
    def over(self) -> bool:
        return self._session.over or self._session.is_finished

    @property
    def map(self) -> list[str]:
        return known_map(self._session.game)

    @property
    def result(self) -> dict[str, Any]:
        return result_data(self._session.game)
