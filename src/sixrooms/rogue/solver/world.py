"""All that a search holds still while the hero walks about and boulders move."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.locks import bearing, open_cleared_rooms
from sixrooms.rogue.engine.pushing import glide, roll
from sixrooms.rogue.engine.walking import beyond_door, go
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import DOOR, GATE, GROUND, ICE, LEVER, LOCKED_DOOR, STAIRS
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED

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
        self.zone_of = cache(self.stage.room_at)
        self._boulder_rooms = {*map(self.zone_of, self.stage.boulders)}
        self._guarded_rooms = {*map(self.zone_of, bearing(self.stage, CLEARED, GATE, LOCKED_DOOR))}
        self.eventful = {*self.stage.traps} | {
            cell
            for cell, items in self.stage.items.items()
            if self.zone_of(cell) in self._boulder_rooms
            or any(each.kind in (Kind.KEY, Kind.AMULET) for each in items)
        }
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

    def has_ice(self, room: int) -> bool:
        top, left, bottom, right = self.stage.chambers[room].walls
        return any(ICE.code in row[left:right] for row in self.stage.ground[top:bottom])

    def leads_down(self, cell: Cell) -> bool:
        return self.game.options.auto_stairs and self.stage.ground_at(cell) is STAIRS

    def is_in_the_way(self, cell: Cell, reach: Reach) -> bool:
        """False only if this monster or trap can simply be walked round."""
        stage, room = self.stage, self.zone_of(cell)
        if room is None or room in self._boulder_rooms or self.has_ice(room):
            return True
        grounds = {each: stage.ground_at(each) for each in (cell, *cell.neighbours())}
        return cell in stage.items or any(
            ground in (DOOR, STAIRS, *_TOUCHABLE)
            or each in stage.secret_doors
            or (ground.underfoot and each != cell and each not in reach.cells)
            for each, ground in grounds.items()
        )

    def is_guard(self, cell: Cell) -> bool:
        return cell in self.stage.monsters and self.zone_of(cell) in self._guarded_rooms

    def rolled(self, boulders: Boulders, move: Move) -> list[Cell]:
        self.stage.boulders = boulders
        return roll(self.stage, move[0].step(move[1]), move[1])

    def through(self, boulders: Boulders, cell: Cell) -> Cell:
        """Where the hero ends up, having stepped here."""
        if not self._leads_across(cell):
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

    def _leads_across(self, cell: Cell) -> bool:
        return self.stage.ground_at(cell) is DOOR and not self.stage.terms.hallways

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
        zone, seen, frontier = (
            self.zone_of(start),
            {start},
            [] if self.leads_down(start) else [start],
        )
        exits: list[Cell] = []
        pushes: list[Move] = []
        changes: list[Move] = []
        for cell in frontier:
            for direction, end in self.steps(boulders, cell):
                if end is None:
                    moves = pushes if cell.step(direction) in boulders else changes
                    moves.append((cell, direction))
                elif end not in seen:
                    seen.add(end)
                    if self.zone_of(end) != zone or self._leads_across(end):
                        exits.append(end)
                    elif not self.leads_down(end):
                        frontier.append(end)
        return Reach(frozenset(seen), exits, pushes, changes)
