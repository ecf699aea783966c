"""The map as the hero knows it, with a layer of ids for each thing that a cell can show."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from sixrooms.gym import ids
from sixrooms.gym.actions import COMPASS
from sixrooms.gym.ids import GROUNDS, MOST_OF_AN_AMOUNT, THINGS, Layer
from sixrooms.rogue.delve.state import Glow
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.foresight.trials import rehearsal
from sixrooms.rogue.level.faces import FACES, HERO, ITEM_FACES, PLATE, Face
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import (
    FLOOR,
    GATE,
    GROUND,
    LEVER,
    LOCKED_DOOR,
    PERSON,
    PULLED_LEVER,
    SIDE_WALL,
    SWITCH,
    TRAP,
    WALL,
)
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.rulebooks.by_name import is_delve

Cells = NDArray[np.uint8]

# Plain numbers, since NumPy takes several times as long over an enum.
_GROUND, _THING, _NAME, _MONSTER, _HEALTH, _HARM, _STATE, _FACING = map(int, Layer)
_NAMED = GATE, LOCKED_DOOR, LEVER, PULLED_LEVER, SWITCH, PERSON
_HERO, _KEY = ids.monster_id(HERO), THINGS.index(ITEM_FACES[Kind.KEY].name)


def _cell_showing(face: Face) -> list[int]:
    """Until more is known, a thing lies on floor."""
    thing = THINGS.index(face.name) if face.name in THINGS else 0
    ground = (FLOOR if thing else WALL if face is SIDE_WALL else face).name
    return [GROUNDS.index(ground) if ground in GROUNDS else 0, thing, *[0] * (len(Layer) - 2)]


_BY_CODE = np.zeros((128, len(Layer)), np.uint8)
_BY_CODE[[*map(ord, FACES)]] = [*map(_cell_showing, FACES.values())]


class Board:
    """What lies still is drawn only when it changes, inside a margin for the view to hang over."""

    def __init__(self, shape: tuple[int, int], view_size: int, names: ids.Names) -> None:
        self._shape, self._view_size, self._margin = shape, view_size, view_size // 2
        self._names = names
        self._still: Cells = np.zeros((0, 0, len(Layer)), np.uint8)
        self._drawn_from: tuple[object, ...] = ()
        self._plates_seen: set[tuple[int, Cell]] = set()  # With their depths.
        self._key_in_hand = 0

    def forget(self) -> None:
        """Something has happened, so names may have changed where the map has not."""
        self._drawn_from = ()

    def cells(self, game: Game, monsters: Sequence[Monster]) -> Cells:
        return self._part(game, monsters, 0, 0, *self._shape)

    def view(self, game: Game, monsters: Sequence[Monster]) -> Cells:
        (row, col), margin, size = game.hero.cell, self._margin, self._view_size
        return self._part(game, monsters, row - margin, col - margin, size, size)

    def _part(
        self, game: Game, monsters: Sequence[Monster], top: int, left: int, rows: int, cols: int
    ) -> Cells:
        stage, hero, margin = game.stage, game.hero, self._margin
        if (stage.remembered, stage.sight) != self._drawn_from:
            self._draw(game)
        first_row, first_col = top + margin, left + margin
        part = self._still[first_row : first_row + rows, first_col : first_col + cols].copy()
        if monsters or stage.fight:
            for (row, col), layer, value in _figures(game, monsters):
                if 0 <= row - top < rows and 0 <= col - left < cols:
                    part[row - top, col - left, layer] = value
        row, col = hero.cell
        row, col, health = row - top, col - left, hero.hit_points
        part[row, col, _MONSTER] = _HERO
        part[row, col, _HEALTH] = health if health < MOST_OF_AN_AMOUNT else MOST_OF_AN_AMOUNT
        if self._key_in_hand and not part[row, col, _THING]:
            part[row, col, _THING], part[row, col, _NAME] = _KEY, self._key_in_hand
        return part

    def _draw(self, game: Game) -> None:
        stage, margin = game.stage, self._margin
        self._drawn_from = stage.remembered[:], stage.sight
        rows, cols = len(stage.remembered), len(stage.remembered[0])
        whole = max(rows, self._shape[0]) + 2 * margin, max(cols, self._shape[1]) + 2 * margin
        self._still = np.zeros((*whole, len(Layer)), np.uint8)
        level = self._still[margin : margin + rows, margin : margin + cols]
        codes = np.frombuffer("".join(stage.remembered).encode(), np.uint8)
        level[:] = _BY_CODE.take(codes.reshape(rows, cols), axis=0)
        self._draw_things(game, level)
        self._draw_fixtures(game, level)
        keys = [item for item in game.hero.pack if item.kind is Kind.KEY]
        self._key_in_hand = self._names.of_lock(keys[-1].name) if keys else 0

    def _draw_things(self, game: Game, level: Cells) -> None:
        """Of what is only remembered or sensed, a player knows no more than a key's colour."""
        stage, room = game.stage, game.stage.room_at(game.hero.cell)
        knows_room = room is not None and stage.is_charted(room)
        for cell in sorted({*stage.items, *stage.boulders, *stage.gas, *stage.monsters}):
            if not level[*cell, _THING]:
                continue
            is_shown = cell in stage.sight or (knows_room and stage.room_at(cell) == room)
            if is_shown:
                ground = GROUND[stage.ground[cell.row][cell.col]]
                level[*cell, _GROUND] = _BY_CODE[ord(ground.code), _GROUND]
            item = stage.top_item(cell)
            is_on_the_map = item and ITEM_FACES.get(item.kind) is stage.memory_of(cell)
            if item and is_on_the_map and (is_shown or item.kind is Kind.KEY):
                level[*cell, _NAME] = self._names.of_item(game, item)

    def _draw_fixtures(self, game: Game, level: Cells) -> None:
        stage = game.stage
        for cell, name in stage.labels.items():
            if stage.memory_of(cell) in _NAMED:
                level[*cell, _NAME] = self._names.of_lock(name)
        for cell, name in stage.traps.items():
            if stage.memory_of(cell) is TRAP:
                level[*cell, _NAME] = ids.name_id(game, Kind.TRAP, name)
        for cell, name in stage.plates.items():  # Once it is seen, it is known under a boulder too.
            if stage.memory_of(cell) is PLATE:
                self._plates_seen.add((game.depth, cell))
            if (game.depth, cell) in self._plates_seen:
                level[*cell, _GROUND] = GROUNDS.index(PLATE.name)
                level[*cell, _NAME] = level[*cell, _NAME] or self._names.of_lock(name)


def _figures(game: Game, monsters: Sequence[Monster]) -> Iterator[tuple[Cell, int, int]]:
    """Each is a cell, a layer and its value."""
    if is_delve(game) and game.help:
        for cell in game.help.cells:
            yield cell, _THING, THINGS.index(ids.COMING_HELP)
            yield cell, _NAME, ids.monster_id(game.breeds[game.help.kind].letter)
    if is_delve(game) and (wisp := game.wisp):
        yield wisp.cell, _THING, THINGS.index(ids.WISP)
        yield wisp.cell, _NAME, [*Glow].index(wisp.glow) + 1
        yield wisp.cell, _HEALTH, wisp.turns
    for monster in monsters:
        cell, facing = monster.cell, monster.facing_shown
        yield cell, _THING, 0  # It hides what it stands on.
        yield cell, _NAME, 0
        yield cell, _MONSTER, ids.monster_id(monster.letter)
        yield cell, _HEALTH, min(max(monster.hit_points, 0), MOST_OF_AN_AMOUNT)
        yield cell, _STATE, ids.state_bits(game, monster)
        yield cell, _FACING, COMPASS.index(facing) + 1 if facing else 0
    if any(monster.threatens for monster in monsters):
        for cell, mark in game.rules.lore.marks(rehearsal(game)).items():
            yield cell, _HARM, min(mark.damage + 1, MOST_OF_AN_AMOUNT)
