"""What stands in the way of a long walk: lairs, locks, and fire or gas."""

from collections.abc import Callable, Mapping

from sixrooms.rogue.engine.actions import Action, Rest, Walk
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.locks import keys_missing
from sixrooms.rogue.grammar import one
from sixrooms.rogue.level.geometry import DIRECTIONS, Cell, Direction
from sixrooms.rogue.level.ground import GATE, LOCKED_DOOR
from sixrooms.rogue.level.room import CLEARED
from sixrooms.rogue.ui.input.routes import hazards_in_sight, route

Goal = Callable[[Cell], bool]


def lairs(game: Game) -> Mapping[Cell, str]:
    return game.rules.lore.lairs(game) if game.rules.lore.lairs else {}


def keyholes(game: Game) -> dict[Cell, Direction]:
    """The cells from which a step would open a known lock."""
    stage = game.stage
    return {
        cell.step(way): way.opposite
        for cell, name in stage.labels.items()
        if stage.memory_of(cell) in (GATE, LOCKED_DOOR) and not keys_missing(game, name)
        for way in DIRECTIONS
    }


def what_bars(game: Game, is_goal: Goal) -> str:
    """The lock, if a known one shares a room with the goal."""
    stage = game.stage
    for cell, name in stage.labels.items():
        room = stage.room_at(cell)
        if room is None or stage.memory_of(cell) is not GATE:
            continue
        if any(map(is_goal, stage.chambers[room].walls.cells())):
            place = stage.chambers[room].name or "its room"
            if name == CLEARED:
                return f"A gate bars the way until the monsters of {place} are dead."
            return f"A gate with {one(name)} lock bars the way."
    return ""


def answer_to_hazards(game: Game, is_goal: Goal) -> tuple[Action, str] | None:
    """If only fire or gas is in the way: a step out of it, or a wait, and what to say of that."""
    if not game.rules.lore.is_certain or not (hazards := {*hazards_in_sight(game.stage)}):
        return None
    if game.hero.cell in hazards and (way := route(game, lambda it: it not in hazards, rash=True)):
        return Walk(way[0]), "You make for clear ground."
    if route(game, is_goal, rash=True):
        return Rest(), "You wait for the way to clear."
    return None
