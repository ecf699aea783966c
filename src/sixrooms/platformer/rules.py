"""The rules, for the line game, the screen and the solver alike.

Any move can be taken back by another, and a key is never lost. So a level that can be won from
its start can be won from wherever the player gets to.
"""

from enum import Enum, auto
from typing import NamedTuple

from sixrooms.platformer.level import (
    EAST,
    HIGH,
    LOW,
    NORTH,
    PLATFORMS,
    SOUTH,
    UPHILL,
    WALL,
    WEST,
    Board,
    Direction,
    Group,
    Level,
    Point,
    beside,
    opposite,
)

STEPS = {"w": NORTH, "s": SOUTH, "a": WEST, "d": EAST}
TOGGLE = "x"
MOVES = (*STEPS, TOGGLE)


class State(NamedTuple):
    position: Point
    keys: frozenset[Group]
    raised: frozenset[Group]


class Event(Enum):
    """What a move came to."""

    WALKED = auto()
    FOUND_KEY = auto()
    TOGGLED = auto()
    WON = auto()
    WALL = auto()
    TOO_HIGH = auto()
    TOO_LOW = auto()
    RAMP_SIDE = auto()
    NO_SWITCH = auto()
    NO_KEY = auto()


def starting_state(level: Level) -> State:
    return State(level.start, frozenset(), level.raised_at_start)


def play(level: Level, state: State, move: str) -> tuple[State, Event]:
    """Makes one of the `MOVES`. One that is not allowed leaves the state as it was."""
    if move == TOGGLE:
        return toggle(level, state)
    if stopped := obstacle(level.board, state.raised, state.position, STEPS[move]):
        return state, stopped
    return arrive(level, state._replace(position=beside(state.position, STEPS[move])))


def arrive(level: Level, state: State) -> tuple[State, Event]:
    """What comes of having stepped to the state's position."""
    key = level.keys.get(state.position)
    if key and key not in state.keys:
        return state._replace(keys=state.keys | {key}), Event.FOUND_KEY
    return state, Event.WON if state.position == level.exit else Event.WALKED


def toggle(level: Level, state: State) -> tuple[State, Event]:
    group = level.switches.get(state.position)
    if group is None:
        return state, Event.NO_SWITCH
    if group not in state.keys:
        return state, Event.NO_KEY
    return state._replace(raised=state.raised ^ {group}), Event.TOGGLED


def obstacle(
    board: Board, raised: frozenset[Group], point: Point, direction: Direction
) -> Event | None:
    """What stops a step from this point, if anything does."""
    here = _edge(ground(board, raised, point), direction)
    there = _edge(ground(board, raised, beside(point, direction)), opposite(direction))
    if there == WALL:
        return Event.WALL
    if here == there:
        return None
    if here in UPHILL or there in UPHILL:
        return Event.RAMP_SIDE
    return Event.TOO_HIGH if there == HIGH else Event.TOO_LOW


def ground(board: Board, raised: frozenset[Group], point: Point) -> str:
    """The tile at a point, with a platform taken as the ground that it now is."""
    tile = board.tile(point)
    if tile in PLATFORMS:
        return HIGH if PLATFORMS[tile] in raised else LOW
    return tile


def _edge(tile: str, side: Direction) -> str:
    """The shape of one edge of a tile. A ramp's side slopes, so it fits only the same ramp's."""
    if tile in UPHILL:
        if side == UPHILL[tile]:
            return HIGH
        if side == opposite(UPHILL[tile]):
            return LOW
    return tile
