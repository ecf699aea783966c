"""The Python API. include/sixrooms.pyi describes it."""

import os
from functools import cached_property, partial
from operator import index
from typing import Any, Self, SupportsIndex

from sixrooms.app.text import printable
from sixrooms.chance import MAX_SEED
from sixrooms.errors import Refusal
from sixrooms.files import Decoded, read_text
from sixrooms.rogue.engine.naming import plain_name
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.things import shallow_copy
from sixrooms.rogue.foresight.forecast import cost_of_waiting, intents
from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.roomfile.reader import RoomFile
from sixrooms.rogue.rulebooks.delve import delve_options
from sixrooms.rogue.rulebooks.games import game_of, seed_of
from sixrooms.rogue.rulebooks.reading import read_file
from sixrooms.rogue.screens.menus.pack_menus import letter_of
from sixrooms.rogue.session.result import result_data
from sixrooms.rogue.views.map_lines import known_map

__all__ = ["Game", "LevelFile", "Refusal"]


class LevelFile:
    def __init__(self, path: str | os.PathLike[str], *, m_is_monster: bool = False) -> None:
        name = os.fspath(path)
        self._read(read_text(name), name, m_is_monster)

    @classmethod
    def from_text(cls, text: str, *, m_is_monster: bool = False) -> Self:
        file = cls.__new__(cls)
        file._read(text.removeprefix("\ufeff"), "<text>", m_is_monster)
        return file

    def _read(self, text: str | Decoded, name: str, m_is_monster: bool) -> None:
        self._file = read_file(text, name, m_is_monster)
        self._reread = partial(read_file, text, name, m_is_monster)

    @cached_property
    def _in_the_delve(self) -> RoomFile:
        """Where its monsters and items have other names."""
        return self._reread(delve=True)

    @property
    def warnings(self) -> list[str]:
        return [printable(each.located_in(self._file.name)) for each in self._file.warnings]


class Game:
    def __init__(
        self,
        *files: LevelFile,
        seed: int | None = None,
        combat: bool = False,
        hallways: bool = False,
        delve: bool = False,
        hero: str | None = None,
        rank: int = 0,
    ) -> None:
        if not all(isinstance(file, LevelFile) for file in files):
            raise TypeError("a Game takes LevelFile objects, as in Game(LevelFile(path))")
        if seed is not None and not (
            isinstance(seed, SupportsIndex) and 0 <= index(seed) <= MAX_SEED
        ):
            raise Refusal(f"the seed must be a whole number from 0 to {MAX_SEED}")
        options = delve_options(hero, rank) if delve or hero or rank != 0 else Options()
        options = options._replace(combat=combat, hallways=hallways)
        read = [file._in_the_delve if options.hero else file._file for file in files]
        levels = [level for file in read for level in file.levels]
        self._played = HeadlessGame.of(game_of(levels, index(seed_of(levels, seed) or 0), options))

    def press(self, keys: str) -> None:
        self._played.session.messages.heard = []
        self._played.type(keys)

    def copy(self) -> Self:
        other = shallow_copy(self)
        other._played = self._played.copy()
        return other

    @property
    def over(self) -> bool:
        return self._played.is_over

    @property
    def map(self) -> list[str]:
        return known_map(self._played.session.game)

    @property
    def screen(self) -> list[str]:
        return self._played.frame(24, 80).text()

    @property
    def messages(self) -> list[str]:
        return [*(self._played.session.messages.heard or ())]

    @property
    def status(self) -> dict[str, int]:
        game = self._played.session.game
        return {
            "hp": game.hero.hit_points,
            "max_hp": game.hero.max_hit_points,
            "depth": game.depth,
            "gold": game.hero.gold,
            "turns": game.turns,
            "forecast": cost_of_waiting(game),
        }

    @property
    def pack(self) -> list[dict[str, Any]]:
        game = self._played.session.game
        return [
            {
                "letter": letter_of(item),
                "kind": str(item.kind),
                "name": plain_name(game, item),
                "count": item.count,
                "in_use": item in game.hero.equipment,
            }
            for item in sorted(game.hero.belongings, key=lambda item: item.slot)
        ]

    @property
    def monsters(self) -> list[dict[str, Any]]:
        game = self._played.session.game
        intent_at = intents(game)
        return [
            {
                "name": monster.kind,
                "row": monster.cell.row,
                "col": monster.cell.col,
                "hp": monster.hit_points,
                "intent": intent_at[monster.cell],
                "threatens": [[*cell] for cell in monster.threatens],
            }
            for monster in sorted(seen_monsters(game), key=lambda each: each.cell)
        ]

    @property
    def result(self) -> dict[str, Any]:
        return result_data(self._played.session.game)
