"""All that a search holds still while the hero walks about and boulders move."""

from collections.abc import Iterator
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from sixrooms.grid.search import search
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.story.running import holds
from sixrooms.rogue.engine.terrain.locks import bearing, keys_missing
from sixrooms.rogue.engine.terrain.pushing import glide, roll
from sixrooms.rogue.engine.terrain.walking import beyond_door
from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.cues import Verb, When, folded
from sixrooms.rogue.level.faces import cells_showing
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import (
    DOOR,
    GATE,
    GROUND,
    ICE,
    LEVER,
    LOCKED_DOOR,
    PERSON,
    STAIRS,
    SWITCH,
)
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.planning.bounds.means import TRAPDOOR
from sixrooms.rogue.planning.effort import CELL_BYTES, Effort, area_of, bytes_of
from sixrooms.rogue.planning.plot import Plot, labels_of, shut_names
from sixrooms.rogue.planning.sandbox import Step, take

Boulders = frozenset[Cell]
Move = tuple[Cell, Direction]  # From where, and which way.

_MOST_CELLS_KEPT = 400_000
_MOST_PATHS_KEPT = 45_000  # Enough for the largest room.
_TOUCHABLE = (GATE, LOCKED_DOOR, LEVER, SWITCH, PERSON)
_TRODDEN = {ord(code): each.trodden.code for code, each in GROUND.items() if each.trodden}


class Reach(NamedTuple):
    """What the hero can do in one room, or in the hallways, without changing anything."""

    start: Cell
    cells: frozenset[Cell]
    exits: list[Cell]
    pushes: list[Move]
    changes: list[Move]


class Worlds:
    """Those of one search, each made once. They share one store of what has been worked out."""

    def __init__(self, game: Game, plot: Plot, effort: Effort) -> None:
        self.plot, self._effort = plot, effort
        self._known: dict[object, World] = {}
        self.by_room: dict[object, World] = {}  # The first in which a room looked so.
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
            self._effort.bytes += 3 * bytes_of(game) + CELL_BYTES * len(world.eventful)
        return known


class World:
    def __init__(self, game: Game, worlds: Worlds) -> None:
        """It keeps the game, and moves its boulders about as it pleases."""
        self.game, self.stage, self.plot = game, (stage := game.stage), worlds.plot
        self.zone_of, self._worlds = stage.room_at, worlds
        self._ground = [row.translate(_TRODDEN) for row in stage.ground]
        self._alike: dict[int | None, World] = {None: self}
        self.cues = self.plot.cues_of(game)
        self._boulder_rooms = {*map(self.zone_of, stage.boulders)} | {
            room
            for room, cue in self.cues
            if any(
                it.verb is Verb.PUT and it.thing and it.thing.kind is Kind.BOULDER
                for it in cue.deeds
            )
        }
        # Those that it may be worth covering plates for.
        self.locks = shut_names(stage) | self.plot.here.names - stage.opened
        due = [
            (room, cue)
            for room, cue in self.cues
            if cue.happens_once and all(holds(game, it, room) for it in cue.conditions)
        ]
        self._eventful_rooms = {room for room, cue in due if cue.when is When.ENTER}
        self.eventful = {*stage.traps} | {
            cell
            for cell, items in stage.items.items()
            if self.zone_of(cell) in self._boulder_rooms or any(map(self._is_wanted, items))
        }
        self.eventful.update(cell for _, cue in due if cue.area for cell in cue.area.cells())

    def signature(self) -> object:
        stage = self.stage
        tables = stage.labels, stage.open_locks, stage.plates, stage.beneath, stage.traps
        lying = (
            (cell, it.kind, it.name, it.title)
            for cell in self.eventful.intersection(stage.items)
            for it in stage.items[cell]
        )
        return (
            "".join(self._ground),
            frozenset(lying),
            frozenset((cell, it.kind, it.title) for cell, it in stage.monsters.items()),
            *(frozenset(table.items()) for table in tables),
            self.gains,
            self.game.questions,
        )

    @cached_property
    def gains(self) -> frozenset[object]:
        """How far the story has got."""
        wants, stage = self.plot.here, self.stage
        names, things, gold = wants.luggage_of(self.game)
        opened = (("here", it) for it in stage.opened if it.split()[0] in wants.names)
        return names.union(things, opened, stage.spent & self.plot.cues, [("gold", gold)])

    @cached_property
    def stairs(self) -> set[Cell]:
        return set(cells_showing(self.stage.ground, STAIRS))

    @cached_property
    def quarry(self) -> set[Cell]:
        """The monsters whose end would change something."""
        stage, cues = self.stage, [cue for _, cue in self.cues]
        named = {folded(cue.subject) for cue in cues if cue.when is When.KILL}
        guarded = {*map(self.zone_of, bearing(stage, CLEARED, GATE, LOCKED_DOOR))}
        guarded.update(
            room
            for room, cue in self.cues
            if CLEARED in (cue.subject, *(it.subject for it in cue.conditions))
        )
        return {
            cell
            for cell, it in stage.monsters.items()
            if it.drops
            or self.zone_of(it.post) in guarded
            or not named.isdisjoint(labels_of(Kind.MONSTER, it.kind, it.title))
        }

    def _is_wanted(self, item: Item) -> bool:
        is_spoil = not (item.passed_over or item.handled or item.price or item.kind is Kind.GOLD)
        return self.plot.wants(item) or (self.plot.is_greedy and is_spoil)

    def as_to(self, zone: int | None) -> "World":
        """The first world that is the same in and round this room, so that its work is shared."""
        if zone is not None and zone not in self._alike:
            stage, (top, left, bottom, right) = self.stage, self.stage.chambers[zone].walls
            near = Cell(top, left).around()._replace(bottom=bottom + 1, right=right + 1)
            rows = self._ground[max(top - 1, 0) : bottom + 2]
            looks = (
                zone,
                zone in self._eventful_rooms,
                *(row[max(left - 1, 0) : right + 2] for row in rows),
                *(frozenset(filter(near.holds, it)) for it in (self.eventful, stage.monsters)),
            )
            self._alike[zone] = self._worlds.by_room.setdefault(looks, self)
        return self._alike[zone]

    def reach(self, boulders: Boulders, start: Cell) -> Reach:
        """`boulders` are those of the start's room."""
        return self._worlds.reach(self.as_to(self.zone_of(start)), boulders, start)

    def game_with(self, boulders: Boulders, hero: Cell) -> Game:
        game = self.game.copy()
        game.stage.boulders, game.hero.cell = boulders, hero
        return game

    def after(self, boulders: Boulders, steps: tuple[Step, ...], chock: Cell | None) -> Game | None:
        """None if an event came between the steps."""
        game = self.game_with(boulders, steps[0][0])
        for number, step in enumerate(steps):
            if number and (game.hero.cell != step[0] or game.outcome or game.questions):
                return None
            take(game, step, chock)
        return game

    def is_eventful(self, start: Cell, end: Cell) -> bool:
        """Whether coming from one to the other would change something."""
        if end in self.eventful or not self._eventful_rooms:
            return end in self.eventful
        return self.stage.room_round(end) in self._eventful_rooms - {self.stage.room_round(start)}

    def is_inert(self, cell: Cell) -> bool:
        """Whether it stops the hero and boulders, and does nothing when it is walked into."""
        stage, ground = self.stage, self.stage.ground_at(cell)
        if ground in (GATE, LOCKED_DOOR):
            return keys_missing(self.game, stage.labels[cell]) > 0
        if ground is PERSON:
            return not self.cues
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
        is_in_a_story = bool(self.cues or stage.open_locks)
        return (
            cell in stage.items
            or stage.traps.get(cell) == TRAPDOOR
            or (cell in self.eventful and is_in_a_story)
            or any(
                ground in (DOOR, STAIRS, *_TOUCHABLE)
                or each in stage.secret_doors
                or (ground.underfoot and each != cell and each not in reach.cells)
                for each, ground in grounds.items()
            )
        )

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
        zone = self.zone_of(cell)
        alike = self._alike.get(zone) or self.as_to(zone)
        for direction, path, is_eventful in self._worlds.paths(alike, cell):
            if len(path) > 1 and not boulders.isdisjoint(path) and path[0] not in boulders:
                path = [*takewhile(lambda each: each not in boulders, path)]
                is_eventful = self._is_any_eventful(cell, path)
            yield direction, None if is_eventful or path[0] in boulders else path[-1]

    def _is_any_eventful(self, start: Cell, path: list[Cell]) -> bool:
        return not self.eventful.isdisjoint(path) or self.is_eventful(start, path[0])

    def _leads_across(self, cell: Cell) -> bool:
        return self.stage.ground_at(cell) is DOOR and not self.stage.terms.hallways

    def work_out_paths(self, cell: Cell) -> list[tuple[Direction, list[Cell], bool]]:
        stage, paths = self.stage, []
        stage.boulders = frozenset()
        for direction, ahead in zip(DIRECTIONS, cell.neighbours(), strict=True):
            if stage.is_clear(ahead):
                path = glide(stage, ahead, direction)
                paths.append((direction, path, self._is_any_eventful(cell, path)))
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
            elif cell == start or not self.leads_down(cell):
                for direction, end in self.steps(boulders, cell):
                    if end:
                        yield end
                    else:
                        moves = pushes if cell.step(direction) in boulders else changes
                        moves.append((cell, direction))

        return Reach(start, frozenset(search([start], onward)), exits, pushes, changes)
