"""Easier levels, each with one puzzle left in it. No way through one is no way through the real."""

from collections.abc import Iterator

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.stage import Stage, nearest_clear
from sixrooms.rogue.engine.terrain.locks import open_name, weigh_plates
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.level.building.doors import Destination, destination
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FLOOR, GATE, SWITCH
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.planning.bounds.hope import Hope, hope_for
from sixrooms.rogue.planning.bounds.means import Means, has_other_moves
from sixrooms.rogue.planning.bounds.roaming import landings
from sixrooms.rogue.planning.effort import Effort, Work
from sixrooms.rogue.planning.plates.covering import Covering
from sixrooms.rogue.planning.plates.yards import Yard
from sixrooms.rogue.planning.plot import Plot
from sixrooms.rogue.planning.world import World, Worlds


def can_be_eased(game: Game, plot: Plot) -> bool:
    """Not if something could shut, or change the ground."""
    return not (plot.cues or SWITCH.code in "".join(game.stage.ground))


def hope_without_plates(game: Game, plot: Plot, means: Means, effort: Effort) -> Work[Hope | None]:
    """What is left of hope, if some plates must be covered and cannot be.

    A search of the level would try each push in their room with every walk out of its door.
    """
    for name in () if has_other_moves(game, means, plot) else sorted({*game.stage.plates.values()}):
        bare = game.copy()
        bare.stage.plates = {cell: it for cell, it in game.stage.plates.items() if it != name}
        hope = yield from hope_for(bare, plot, means)
        if hope.wins or hope.leads_on:
            continue
        for covering in _coverings(game, plot, name, hope, effort):
            while not (covering.is_done or covering.ways):
                covering.advance()
                yield
            if not covering.ways:
                return hope
    return None


def _coverings(game: Game, plot: Plot, name: str, hope: Hope, effort: Effort) -> Iterator[Covering]:
    """Of each plain room that has such plates, with all out of the way that could ever be."""
    real, easier = game.stage, game.copy()
    stage = easier.stage
    for each in sorted({*hope.prospects.names, CLEARED}):
        open_name(easier, each)
    stage.items, stage.traps = {}, {}
    stage.plates = {cell: it for cell, it in real.plates.items() if it == name}
    for room in sorted({stage.room_at(cell) or 0 for cell in stage.plates}):
        grounds = {it: stage.ground_at(it) for it in stage.chambers[room].walls.inside.cells()}
        if any(it.slides or it.swallows_boulders for it in grounds.values()):
            continue
        for cell in (it for it, ground in grounds.items() if ground.underfoot):
            stage.set_ground(cell, FLOOR)
        if start := _only_way_in(game, room, hope.cells):
            yard = Yard(World(easier, Worlds(easier, plot, effort)), room)
            yield from (Covering(task.puzzle, effort) for task in yard.tasks(stage.boulders, start))


def _only_way_in(game: Game, room: int, reached: set[Cell]) -> Cell | None:
    """Where the hero starts in the room, if to go out and come back could never help."""
    stage, here, thresholds = game.stage, game.hero.cell, set[Cell]()
    floor = stage.chambers[room].walls.inside
    for number, chamber in enumerate(stage.chambers):
        for door in (it for it in chamber.doors if it.cell_in(chamber.walls) in reached):
            beyond = None if stage.terms.hallways else destination(stage.chambers, number, door)
            if not (beyond and nearest_clear(stage, *beyond)) or door.depth:
                return None
            if room in (number, beyond.room):
                near = door.cell_in(chamber.walls) if room == number else beyond.near
                thresholds.add(floor.nearest_to(near))
    if len(thresholds) > 1 or not all(stage.ground_at(it) is FLOOR for it in thresholds):
        return None
    return here if floor.holds(here) else next(filter(stage.is_clear, thresholds), None)


def with_one_puzzle(game: Game, room: int) -> Work[Game | None]:
    """As if every other room were solved, so that no way here means no way at all.

    None if that might close a way, by moving a door's landing or what stops a slide.
    """
    easier = game.copy()
    stage, walls = easier.stage, game.stage.chambers[room].walls
    for cell in (it for other in stage.chambers for it in other.walls.inside.cells()):
        if not walls.holds(cell) and ((ground := stage.ground_at(cell)).slides or ground.is_gap):
            stage.set_ground(cell, FLOOR)
            yield
    stage.boulders = frozenset(filter(walls.holds, stage.boulders))
    stage.plates = {cell: name for cell, name in stage.plates.items() if walls.holds(cell)}
    for name in sorted({*game.stage.plates.values()}):
        weigh_plates(easier, name)
        yield
    if any(map(walls.holds, game.stage.labels.keys() - stage.labels.keys())):
        return None
    for number, chamber in enumerate(() if stage.terms.hallways else stage.chambers):
        for door in chamber.doors:
            beyond = destination(stage.chambers, number, door)
            if beyond and beyond.room != room and not _are_alike(game.stage, stage, beyond):
                return None
            yield
    return easier


def _are_alike(real: Stage[Monster], easier: Stage[Monster], beyond: Destination) -> bool:
    """Whether the hero could walk from the easier landing to wherever the real one might be."""

    def is_plain(cell: Cell) -> bool:
        return easier.ground_at(cell).takes_boulders and cell not in easier.traps

    if not (landing := nearest_clear(easier, beyond.room, beyond.near)):
        return False
    joined = joined_cells(landing, is_plain)
    return all(
        cell in joined or not (easier.is_open(cell) or easier.ground_at(cell) is GATE)
        for cell in landings(real, beyond)
    )
