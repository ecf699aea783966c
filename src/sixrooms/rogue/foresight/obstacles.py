"""What stands in the way of a long walk: locks, and fire or gas."""

from sixrooms.rogue.engine.actions import Action, Rest, Walk
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.terrain.locks import keys_missing, open_name
from sixrooms.rogue.engine.terrain.walking import beyond_door
from sixrooms.rogue.foresight.routes import Goal, hazards_in_sight, route
from sixrooms.rogue.foresight.trials import Means, harms_of
from sixrooms.rogue.level.faces import UNSEEN, cells_showing
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import DOOR, GATE, LEVER, LOCKED_DOOR
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.rulebooks.by_name import is_delve


def openings(game: Game) -> dict[Cell, Direction]:
    """The cells from which a step would open a known lock, or jump by a door to a new room."""
    stage = game.stage
    cells = [
        cell
        for cell, name in stage.labels.items()
        if stage.memory_of(cell) in (GATE, LOCKED_DOOR) and not keys_missing(game, name)
    ]
    are_levers_plain = is_delve(game) and game.is_dealt  # Elsewhere one may be a riddle.
    if are_levers_plain and not stage.fight:
        cells += [it for it in stage.labels if stage.memory_of(it) is LEVER]
    if jumps_unseen(game):
        landings = {
            door: beyond_door(stage, door) for door in cells_showing(stage.remembered, DOOR)
        }
        cells += [door for door, it in landings.items() if it and stage.memory_of(it) is UNSEEN]
    return {cell.step(way): way.opposite for cell in cells for way in DIRECTIONS}


def jumps_unseen(game: Game) -> bool:
    """Whether doors lead straight into rooms that cannot be seen beforehand."""
    return not (game.stage.terms.hallways or game.stage.terms.in_view)


def what_bars(game: Game, is_goal: Goal) -> str:
    """The known gate whose opening would make a way, or else a trap that is on the only one."""
    stage = game.stage
    gates = {cell: name for cell, name in stage.labels.items() if stage.memory_of(cell) is GATE}
    for name, room in dict.fromkeys((name, stage.room_at(cell)) for cell, name in gates.items()):
        trial = game.copy()
        open_name(trial, name, room)
        if route(trial, is_goal, rash=True):
            place = (room is not None and stage.chambers[room].name) or "its room"
            if name == CLEARED:
                return f"A gate bars the way until the monsters of {place} are dead."
            return f"The {name} gate bars the way."
    return trap_in_the_way(game, is_goal)


def trap_in_the_way(game: Game, is_goal: Goal) -> str:
    is_trapped = not route(game, is_goal, rash=True) and route(game, is_goal, over_traps=True)
    return "The only way is over a trap." * bool(is_trapped)


def answer_to_hazards(game: Game, is_goal: Goal) -> tuple[Action, str] | None:
    """If only fire or gas is in the way: a step out of it, or a wait, and what to say of that."""
    if not (hazards := {*hazards_in_sight(game.stage)}):
        return None
    if game.hero.cell in hazards and (way := route(game, lambda it: it not in hazards, rash=True)):
        step = Walk(way[0])
        if all(harm.means is Means.GROUND for harm in harms_of(game, step)):
            return step, "You make for clear ground."
    if route(game, is_goal, rash=True) and not harms_of(game, Rest()):
        return Rest(), "You wait for the way to clear."
    return None
