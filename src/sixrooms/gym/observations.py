"""What the hero knows, as arrays of a fixed shape."""

from collections.abc import Sequence
from typing import Any
from zlib import crc32

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from sixrooms.gym.actions import PACK_ROWS
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import plain_name
from sixrooms.rogue.engine.things import Item, Monster
from sixrooms.rogue.level.faces import FACES, HERO, ITEM_FACES, UNSEEN

Observation = dict[str, NDArray[Any]]

_GLYPHS = bytes.maketrans(
    "".join(FACES).encode(), "".join(face.glyph for face in FACES.values()).encode()
)
_BYTE, _NUMBER = np.dtype(np.uint8), np.dtype(np.int32)
_ANY_MONSTER = "M"
_MOST = 2**31 - 1
_STATUS_SIZE = 8
_PACK_SHAPE = PACK_ROWS, 4


def observation_space(shape: tuple[int, int]) -> spaces.Dict:
    return spaces.Dict(
        chars=spaces.Box(0, 127, shape, np.uint8),
        threats=spaces.Box(0, 1, shape, np.uint8),
        status=spaces.Box(0, _MOST, (_STATUS_SIZE,), np.int32),
        pack=spaces.Box(0, _MOST, _PACK_SHAPE, np.int32),
    )


class Observer:
    """Keeps the parts that seldom change. Each observation has arrays of its own."""

    def __init__(self, shape: tuple[int, int]) -> None:
        self._shape = shape
        self._remembered: list[str] = []
        self._chars = b""
        self._stock: Sequence[object] = ()
        self._pack = np.zeros(_PACK_SHAPE, _NUMBER)
        self._is_hungry = False

    def take_stock(self, game: Game, rows: dict[int, Item]) -> None:
        self._is_hungry = game.rules.lore.status(game).hungry
        equipment = game.hero.equipment
        stock = [
            (row, item.kind, plain_name(game, item), item.count, item in equipment)
            for row, item in rows.items()
        ]
        if stock != self._stock:
            self._stock = stock
            self._pack.fill(0)
            for row, kind, name, count, in_use in stock:
                number = crc32(name.encode(errors="replace")) >> 1
                self._pack[row] = ord(ITEM_FACES[kind].glyph), number, count, in_use

    def observe(self, game: Game, monsters: Sequence[Monster]) -> Observation:
        hero, shape = game.hero, self._shape
        cols = shape[1]
        if game.stage.remembered != self._remembered:
            self._draw(game.stage.remembered)
        chars, threats = bytearray(self._chars), np.zeros(shape, _BYTE)
        for monster in monsters:
            chars[monster.cell.row * cols + monster.cell.col] = ord(
                monster.letter if monster.letter.isascii() else _ANY_MONSTER
            )
            for cell in monster.threatens:
                threats[cell] = 1
        row, col = hero.cell
        chars[row * cols + col] = ord(HERO)
        status = (
            hero.hit_points,
            hero.max_hit_points,
            game.depth,
            hero.gold,
            game.turns,
            row,
            col,
            self._is_hungry,
        )
        return {
            "chars": np.ndarray(shape, _BYTE, chars),
            "pack": self._pack.copy(),
            "status": np.array(status, _NUMBER),
            "threats": threats,
        }

    def _draw(self, remembered: list[str]) -> None:
        rows, cols = self._shape
        margin = UNSEEN.code * (cols - len(remembered[0]))
        codes = margin.join(remembered).ljust(rows * cols, UNSEEN.code)
        self._remembered, self._chars = remembered[:], codes.encode().translate(_GLYPHS)
