"""The course's game: a command a line, and the board after each. Every byte of it is fixed."""

from collections.abc import Iterable, Iterator

from sixrooms.platformer import rules
from sixrooms.platformer.level import LOW, PLATFORMS, WALL, Level
from sixrooms.platformer.rules import Event, State

_HELP = (
    "w: Move up one space.",
    "s: Move down one space.",
    "a: Move left one space.",
    "d: Move right one space.",
    "x: Toggle the state of the switch you are standing on.",
    "k: See which keys you have collected.",
    "e: See which platforms are on and which platforms are off.",
    "h: Print this help message.",
    "q: Quit the game.",
)


def replies(level: Level, lines: Iterable[str]) -> Iterator[str]:
    """The first board and the reply to each line. No line is read before its turn."""
    state = rules.starting_state(level)
    yield _board(level, state)
    for line in lines:
        command = line.strip()
        if command == "q":
            return
        if command in rules.MOVES:
            state, event = rules.play(level, state, command)
            if event is Event.WON:
                yield "Congratulations, you win!"
                return
            message = _report(level, state, event)
        else:
            message = _answer(level, state, command)
        yield "\n".join([*message, "", _board(level, state)])


def _report(level: Level, state: State, event: Event) -> list[str]:
    match event:
        case Event.FOUND_KEY:
            return [f"You picked up the key for switch {level.keys[state.position]}!"]
        case Event.NO_SWITCH:
            return ["You are not standing on a switch!"]
        case Event.NO_KEY:
            return ["You do not have the key for that switch!"]
        case _:
            return []


def _answer(level: Level, state: State, command: str) -> list[str]:
    match command:
        case "k":
            return [f"{group}: {group in state.keys:d}" for group in level.groups]
        case "e":
            return [f"{group.upper()}: {group in state.raised:d}" for group in level.groups]
        case "h":
            return list(_HELP)
        case _:
            return ["Command not recognised."]


def _board(level: Level, state: State) -> str:
    lowered = {tile: LOW for tile, group in PLATFORMS.items() if group not in state.raised}
    looks = str.maketrans({WALL: " ", **lowered})
    rows = [list(row.translate(looks)) for row in level.board.rows]
    keys = {point: "$" for point, group in level.keys.items() if group not in state.keys}
    for (x, y), mark in {**level.switches, **keys, level.exit: "X", state.position: "P"}.items():
        rows[y][x] = mark
    return "\n".join(map("".join, rows))
