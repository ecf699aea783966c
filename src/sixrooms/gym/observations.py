"""What the hero knows, as arrays of a fixed shape."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any
from zlib import crc32

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from sixrooms.errors import Refusal
from sixrooms.gym import ids
from sixrooms.gym.actions import PACK_ROWS
from sixrooms.gym.board import Board
from sixrooms.gym.news import message_of
from sixrooms.gym.stats import STATS, stats_of
from sixrooms.rogue.engine.events import Event
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import plain_name
from sixrooms.rogue.engine.things import Item, Monster
from sixrooms.rogue.level.faces import FACES, HERO, ITEM_FACES, UNSEEN

Observation = dict[str, NDArray[Any]]
Shape = tuple[int, int]

FIRST_KEYS = "chars", "pack", "status", "threats"
WHOLE_MAPS = frozenset({"chars", "threats", "cells"})
VIEW_SIZE = 11  # From anywhere in an 8X8 room, all its floor is in it.

_Reader = Callable[[Game, Sequence[Monster]], NDArray[Any]]
_GLYPHS = bytes.maketrans(
    "".join(FACES).encode(), "".join(face.glyph for face in FACES.values()).encode()
)
_BYTE, _NUMBER = np.dtype(np.uint8), np.dtype(np.int32)
_HERO, _ANY_MONSTER = ord(HERO), "M"
_MOST = 2**31 - 1
_MOST_OF_A_VIEW = 401  # It shows the largest room from any corner.
_STATUS_SIZE = 8
_PACK_SHAPE = PACK_ROWS, 4
_MESSAGE_SIZE = 512


def observation_space(keys: Iterable[str], shape: Shape, view_size: int) -> spaces.Dict:
    if not isinstance(view_size, int | np.integer) or view_size not in range(
        1, _MOST_OF_A_VIEW + 1, 2
    ):
        raise Refusal(f"view_size must be an odd number from 1 to {_MOST_OF_A_VIEW}")
    known: dict[str, spaces.Space[Any]] = {
        "chars": spaces.Box(0, 127, shape, np.uint8),
        "threats": spaces.Box(0, 1, shape, np.uint8),
        "status": spaces.Box(0, _MOST, (_STATUS_SIZE,), np.int32),
        "pack": spaces.Box(0, _MOST, _PACK_SHAPE, np.int32),
        "cells": _layers(shape),
        "view": _layers((view_size, view_size)),
        "inventory": spaces.Box(0, ids.MOST_OF_AN_AMOUNT, _PACK_SHAPE, np.uint8),
        "message": spaces.Box(0, 255, (_MESSAGE_SIZE,), np.uint8),
        "stats": spaces.Box(-_MOST, _MOST, (len(STATS),), np.int32),
    }
    chosen = [*keys] if isinstance(keys, Iterable) else []
    if not chosen or not all(isinstance(key, str) and key in known for key in chosen):
        raise Refusal(f"observation_keys must be a list from {', '.join(known)}; not {keys!r}")
    return spaces.Dict({key: known[key] for key in sorted(chosen)})


def _layers(shape: Shape) -> spaces.Box:
    return spaces.Box(0, np.tile(np.array(ids.MOST, _BYTE), (*shape, 1)), dtype=np.uint8)


class Observer:
    """Of one episode. It keeps what seldom changes, and each observation has arrays of its own."""

    def __init__(self, keys: Sequence[str], shape: Shape, view_size: int) -> None:
        self.events: list[Event] = []  # The last step's.
        self._shape, self._names = shape, ids.Names()
        self._board = Board(shape if "cells" in keys else (0, 0), view_size, self._names)
        readers: dict[str, _Reader] = {
            "chars": self._read_chars,
            "threats": self._read_threats,
            "status": self._read_status,
            "pack": self._read_pack,
            "cells": self._board.cells,
            "view": self._board.view,
            "inventory": self._read_inventory,
            "message": self._read_message,
            "stats": self._read_stats,
        }
        self._readers = {key: readers[key] for key in keys}
        self._remembered: list[str] = []
        self._chars = b""
        self._rows: dict[int, Item] = {}
        self._pack = np.zeros(_PACK_SHAPE, _NUMBER)
        self._hunger = 0

    def notice_change(self, game: Game) -> None:
        self._board.forget()
        if "status" in self._readers:
            self._hunger = int(game.rules.lore.status(game).hungry)

    def take_stock(self, game: Game, rows: dict[int, Item]) -> None:
        self._rows, equipment = rows, game.hero.equipment
        self._pack.fill(0)
        for row, item in rows.items() if "pack" in self._readers else ():
            code = crc32(plain_name(game, item).encode(errors="replace")) >> 1
            self._pack[row] = ord(ITEM_FACES[item.kind].glyph), code, item.count, item in equipment

    def observe(self, game: Game, monsters: Sequence[Monster]) -> Observation:
        seen = {}
        for key, read in self._readers.items():
            seen[key] = read(game, monsters)
        return seen

    def _read_chars(self, game: Game, monsters: Sequence[Monster]) -> NDArray[Any]:
        if game.stage.remembered != self._remembered:
            self._draw(game.stage.remembered)
        chars, cols = bytearray(self._chars), self._shape[1]
        for monster in monsters:
            (row, col), letter = monster.cell, monster.letter
            chars[row * cols + col] = ord(letter if letter.isascii() else _ANY_MONSTER)
        row, col = game.hero.cell
        chars[row * cols + col] = _HERO
        return np.ndarray(self._shape, _BYTE, chars)

    def _read_threats(self, game: Game, monsters: Sequence[Monster]) -> NDArray[Any]:
        threats = np.zeros(self._shape, _BYTE)
        for monster in monsters:
            for cell in monster.threatens:
                threats[cell] = 1
        return threats

    def _read_status(self, game: Game, monsters: Sequence[Monster]) -> NDArray[Any]:
        hero, (row, col) = game.hero, game.hero.cell
        health, most = hero.hit_points, hero.max_hit_points
        figures = health, most, game.depth, hero.gold, game.turns, row, col, self._hunger
        return np.fromiter(figures, _NUMBER, _STATUS_SIZE)

    def _read_pack(self, game: Game, monsters: Sequence[Monster]) -> NDArray[Any]:
        return self._pack.copy()

    def _read_inventory(self, game: Game, monsters: Sequence[Monster]) -> NDArray[Any]:
        inventory, equipment = np.zeros(_PACK_SHAPE, _BYTE), game.hero.equipment
        for row, item in self._rows.items():
            name, count = self._names.of_item(game, item), min(item.count, ids.MOST_OF_AN_AMOUNT)
            inventory[row] = ids.thing_id(item), name, count, item in equipment
        return inventory

    def _read_message(self, game: Game, monsters: Sequence[Monster]) -> NDArray[Any]:
        cut = message_of(game, self.events).encode(errors="replace")[:_MESSAGE_SIZE]
        whole_characters = cut.decode(errors="ignore").encode()
        return np.frombuffer(bytearray(whole_characters.ljust(_MESSAGE_SIZE, b"\0")), _BYTE)

    def _read_stats(self, game: Game, monsters: Sequence[Monster]) -> NDArray[Any]:
        return np.array(stats_of(game), _NUMBER)

    def _draw(self, remembered: list[str]) -> None:
        rows, cols = self._shape
        margin = UNSEEN.code * (cols - len(remembered[0]))
        codes = margin.join(remembered).ljust(rows * cols, UNSEEN.code)
        self._remembered, self._chars = remembered[:], codes.encode().translate(_GLYPHS)
