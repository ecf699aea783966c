"""Many steps for one command: a run in one direction, or the walk to a chosen cell."""

from sixrooms.platformer import rules
from sixrooms.platformer.level import WALL, Board, Level, Point
from sixrooms.platformer.rules import Event, State
from sixrooms.platformer.walks import Walks


def run(level: Level, state: State, step: str) -> str:
    """Up to an obstacle, a key, a switch or a new way to the side; and always one step at least."""
    steps = ""
    while True:
        before = _side_ways(level, state, step)
        state, event = rules.play(level, state, step)
        steps += step
        if (
            event is not Event.WALKED
            or state.position in level.switches
            or _side_ways(level, state, step) - before
            or rules.obstacle(level.board, state.raised, state.position, rules.STEPS[step])
        ):
            return steps


def walk(level: Level, state: State, end: Point) -> str | None:
    """A shortest walk, if there is one. It keeps off the exit, which would end the level."""
    if end != level.exit:
        level = level._replace(board=_walled(level.board, level.exit))
    steps = Walks(level).route(state.position, end, state.raised)
    return None if steps is None else "".join(steps)


def cells_along(level: Level, state: State, steps: str) -> list[Point]:
    cells = [state.position]
    for step in steps:
        state, _ = rules.play(level, state, step)
        cells.append(state.position)
    return cells


def _side_ways(level: Level, state: State, step: str) -> set[str]:
    return {
        side
        for side in ("ad" if step in "ws" else "ws")
        if not rules.obstacle(level.board, state.raised, state.position, rules.STEPS[side])
    }


def _walled(board: Board, point: Point) -> Board:
    x, y = point
    rows = list(board.rows)
    rows[y] = rows[y][:x] + WALL + rows[y][x + 1 :]
    return Board(tuple(rows))
