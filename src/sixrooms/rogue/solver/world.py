"""All that a search holds still while the hero walks about and boulders move."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from sixrooms.grid.search import search
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.locks import bearing, keys_missing, open_cleared_rooms
from sixrooms.rogue.engine.pushing import glide, roll
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.engine.walking import beyond_door, go
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import DOOR, GATE, GROUND, ICE, LEVER, LOCKED_DOOR, STAIRS
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.solver.effort import CELL_BYTES, Effort, area_of, bytes_of
from sixrooms.rogue.solver.means import TRAPDOOR

Boulders = frozenset[Cell]
Move = tuple[Cell, Direction]  # From where, and which way.

_MOST_CELLS_KEPT = 400_000
_MOST_PATHS_KEPT = 45_000  # Enough for the largest room.
_TOUCHABLE = (GATE, LOCKED_DOOR, LEVER)
_TRODDEN = {ord(code): each.trodden.code for code, each in GROUND.items() if each.trodden}


class Reach(NamedTuple):
    """What the hero can do in one room, or in the hallways, without changing anything."""

    cells: frozenset[Cell]
    exits: list[Cell]
    pushes: list[Move]
    changes: list[Move]


class Worlds:
    """Those of one search, each made once. They share one store of what has been worked out."""

    def __init__(self, game: Game, effort: Effort) -> None:
        self._effort = effort
        self._known: dict[object, World] = {}
        self.reach = effort.cached(
            World.work_out_reach,
            max(_MOST_CELLS_KEPT // area_of(game), 8),
            lambda it: CELL_BYTES * (len(it.cells) + len(it.pushes) + len(it.changes)),
        )
        self.paths = effort.cached(
            World.work_out_paths,
            _MOST_PATHS_KEPT,
            lambda paths: sum(170 + 90 * len(path) for _, path, _ in paths),
        )

    def of(self, game: Game) -> "World":
        world = World(game, self)
        if (known := self._known.setdefault(world.signature(), world)) is world:
            self._effort.bytes += 2 * bytes_of(game)
        return known


class World:
    def __init__(self, game: Game, worlds: Worlds) -> None:
        """It keeps the game, and moves its boulders about as it pleases."""
        self.game, self.stage = game, game.stage
        self.zone_of, self._worlds = self.stage.room_at, worlds
        self._boulder_rooms = {*map(self.zone_of, self.stage.boulders)}
        self._guarded_rooms = {*map(self.zone_of, bearing(self.stage, CLEARED, GATE, LOCKED_DOOR))}
        labels, ground_at = self.stage.labels, self.stage.ground_at
        self.locks = {name for at, name in labels.items() if ground_at(at) in (GATE, LOCKED_DOOR)}
        self.eventful = {*self.stage.traps} | {
            cell
            for cell, items in self.stage.items.items()
            if self.zone_of(cell) in self._boulder_rooms
            or any(each.kind in (Kind.KEY, Kind.AMULET) for each in items)
        }

    def signature(self) -> object:
        ground = "".join(self.stage.ground).translate(_TRODDEN)
        return ground, frozenset(self.eventful), frozenset(self.stage.monsters)

    def reach(self, boulders: Boulders, start: Cell) -> Reach:
        """`boulders` are those of the start's room."""
        return self._worlds.reach(self, boulders, start)

    def after(self, boulders: Boulders, moves: tuple[Move, ...], chock: Cell | None) -> Game:
        """Monsters fall at a touch, secret doors open, traps are spent, and wedged boulders break.

        Something is left lying on the `chock` for this one move.
        """
        game = self.game.copy()
        game.stage.boulders, game.hero.cell = boulders, moves[0][0]
        game.options = game.options._replace(auto_stairs=False)  # The search sees to the stairs.
        for start, direction in moves:
            if game.hero.cell == start and not game.outcome:
                self._step(game, direction, chock)
        game.options = self.game.options
        return game

    def _step(self, game: Game, direction: Direction, chock: Cell | None) -> None:
        stage, cell = game.stage, game.hero.cell.step(direction)
        if monster := stage.monsters.get(cell):
            stage.remove_monster(monster)
        elif cell in stage.secret_doors:
            stage.secret_doors.remove(cell)
            stage.set_ground(cell, DOOR)
        elif cell in stage.boulders and not roll(stage, cell, direction):
            stage.boulders -= {cell}
        elif chock:
            stage.put_item(chock, Item(Kind.FOOD, ""))
            go(game, direction)
            stage.take_items(chock)
        else:
            go(game, direction)
        open_cleared_rooms(game)

    def is_inert(self, cell: Cell) -> bool:
        """Whether it stops the hero and boulders, and does nothing when it is walked into."""
        stage, ground = self.stage, self.stage.ground_at(cell)
        if ground in (GATE, LOCKED_DOOR):
            return keys_missing(self.game, stage.labels[cell]) > 0
        return not (
            ground.underfoot
            or ground.takes_boulders
            or ground in _TOUCHABLE
            or cell in stage.secret_doors
        )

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
        return (
            cell in stage.items
            or stage.traps.get(cell) == TRAPDOOR
            or any(
                ground in (DOOR, STAIRS, *_TOUCHABLE)
                or each in stage.secret_doors
                or (ground.underfoot and each != cell and each not in reach.cells)
                for each, ground in grounds.items()
            )
        )

    def is_guard(self, cell: Cell) -> bool:
        return cell in self.stage.monsters and self.zone_of(cell) in self._guarded_rooms

    def is_changed_by_boulder(self, cell: Cell) -> bool:
        return self.stage.plates.get(cell) in self.locks or (
            self.stage.ground_at(cell).swallows_boulders
        )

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
        for direction, path, is_eventful in self._worlds.paths(self, cell):
            if len(path) > 1 and not boulders.isdisjoint(path) and path[0] not in boulders:
                path = [*takewhile(lambda each: each not in boulders, path)]
                is_eventful = not self.eventful.isdisjoint(path)
            yield direction, None if is_eventful or path[0] in boulders else path[-1]

    def _leads_across(self, cell: Cell) -> bool:
        return self.stage.ground_at(cell) is DOOR and not self.stage.terms.hallways

    def work_out_paths(self, cell: Cell) -> list[tuple[Direction, list[Cell], bool]]:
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

    def work_out_reach(self, boulders: Boulders, start: Cell) -> Reach:
        zone = self.zone_of(start)
        exits: list[Cell] = []
        pushes: list[Move] = []
        changes: list[Move] = []

        def onward(cell: Cell) -> Iterator[Cell]:
            if cell != start and (self.zone_of(cell) != zone or self._leads_across(cell)):
                exits.append(cell)
            elif not self.leads_down(cell):
                for direction, end in self.steps(boulders, cell):
                    if end:
                        yield end
                    else:
                        moves = pushes if cell.step(direction) in boulders else changes
                        moves.append((cell, direction))

        return Reach(frozenset(search([start], onward)), exits, pushes, changes)
