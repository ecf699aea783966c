"""All that a search holds still while the hero walks about and boulders move."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.locks import open_cleared_rooms
from sixrooms.rogue.engine.pushing import glide, roll
from sixrooms.rogue.engine.walking import beyond_door, go
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import DOOR, GATE, GROUND, LEVER, LOCKED_DOOR, STAIRS
from sixrooms.rogue.level.kinds import Kind

Boulders = frozenset[Cell]
Move = tuple[Cell, Direction]  # From where, and which way.

_TOUCHABLE = (GATE, LOCKED_DOOR, LEVER)
_TRODDEN = {ord(code): each.trodden.code for code, each in GROUND.items() if each.trodden}


class Reach(NamedTuple):
    """What the hero can do in one room, or in the hallways, without changing anything."""

    cells: frozenset[Cell]
    exits: list[Cell]
    pushes: list[Move]
    changes: list[Move]


class World:
    def __init__(self, game: Game) -> None:
        """It keeps the game, and moves its boulders about as it pleases."""
        self.game, self.stage = game, game.stage
        rooms = {self.stage.room_at(cell) for cell in self.stage.boulders}
        self.eventful = {*self.stage.traps} | {
            cell
            for cell, items in self.stage.items.items()
            if self.stage.room_at(cell) in rooms
            or any(each.kind in (Kind.KEY, Kind.AMULET) for each in items)
        }
        self.zone_of = cache(self.stage.room_at)
        self.reach = lru_cache(maxsize=64)(self._reach)
        self._paths = cache(self._paths_from)

    def signature(self) -> object:
        ground = "".join(self.stage.ground).translate(_TRODDEN)
        return ground, frozenset(self.eventful), frozenset(self.stage.monsters)

    def after(self, boulders: Boulders, move: Move) -> Game:
        """Monsters fall at a touch, secret doors open, and traps are spent."""
        game, (start, direction) = self.game.copy(), move
        stage, cell = game.stage, start.step(direction)
        stage.boulders, game.hero.cell = boulders, start
        game.options = game.options._replace(auto_stairs=False)  # The search sees to the stairs.
        if monster := stage.monsters.get(cell):
            stage.remove_monster(monster)
        elif cell in stage.secret_doors:
            stage.secret_doors.remove(cell)
            stage.set_ground(cell, DOOR)
        else:
            go(game, direction)
        open_cleared_rooms(game)
        game.options = self.game.options
        return game

    def rolled(self, boulders: Boulders, move: Move) -> list[Cell]:
        self.stage.boulders = boulders
        return roll(self.stage, move[0].step(move[1]), move[1])

    def through(self, boulders: Boulders, cell: Cell) -> Cell:
        """Where the hero ends up, having stepped here."""
        if self.stage.terms.hallways or self.stage.ground_at(cell) is not DOOR:
            return cell
        self.stage.boulders = boulders
        return beyond_door(self.stage, cell) or cell

    def steps(self, boulders: Boulders, cell: Cell) -> Iterator[tuple[Direction, Cell | None]]:
        """Where each step ends; or None if it would push or change something."""
        for direction, path, is_eventful in self._paths(cell):
            if len(path) > 1 and not boulders.isdisjoint(path) and path[0] not in boulders:
                path = [*takewhile(lambda each: each not in boulders, path)]
                is_eventful = not self.eventful.isdisjoint(path)
            yield direction, None if is_eventful or path[0] in boulders else path[-1]

    def _paths_from(self, cell: Cell) -> list[tuple[Direction, list[Cell], bool]]:
        stage, paths = self.stage, []
        stage.boulders = frozenset()
        for direction, ahead in zip(DIRECTIONS, cell.neighbours(), strict=True):
            if stage.is_clear(ahead):
                path = glide(stage, ahead, direction)
                paths.append((direction, path, not self.eventful.isdisjoint(path)))
            elif (
                ahead in stage.monsters
                or ahead in stage.secret_doors
                or stage.ground_at(ahead) in _TOUCHABLE
            ):
                paths.append((direction, [ahead], True))
        return paths

    def _reach(self, boulders: Boulders, start: Cell) -> Reach:
        """`boulders` are those of the start's room."""
        zone, seen, frontier = self.zone_of(start), {start}, [start]
        exits: list[Cell] = []
        pushes: list[Move] = []
        changes: list[Move] = []
        for cell in frontier:
            for direction, end in self.steps(boulders, cell):
                if end is None:
                    (pushes if cell.step(direction) in boulders else changes).append(
                        (cell, direction)
                    )
                elif end not in seen:
                    seen.add(end)
                    ground = self.stage.ground_at(end)
                    if self.zone_of(end) != zone or (
                        ground is DOOR and not self.stage.terms.hallways
                    ):
                        exits.append(end)
                    elif not (ground is STAIRS and self.game.options.auto_stairs):
                        frontier.append(end)
        return Reach(frozenset(seen), exits, pushes, changes)
