"""What `u` goes back to: a row for each step, so that a turn writes only what it changed."""

import sqlite3
from collections.abc import Sequence
from functools import partial

from sixrooms.rogue.recording.steps import Step
from sixrooms.rogue.saves import codec

NumberedSteps = dict[Step, int]


def read_steps(connection: sqlite3.Connection, game_id: int) -> NumberedSteps:
    """Oldest first. Damage costs that step and those before it, but never the game."""
    rows = connection.execute(
        "SELECT number, state, is_reload, level_start FROM undo_steps"
        " WHERE game = ? ORDER BY number",
        (game_id,),
    )
    steps: NumberedSteps = {}
    for number, state, is_reload, start in rows:
        if codec.is_intact(state) and (start is None or codec.is_intact(start)):
            recall = partial(codec.decode, state)
            steps[Step(recall, bool(is_reload), start and codec.decode(start))] = number
        else:
            steps.clear()
    return steps


def write_steps(
    connection: sqlite3.Connection, game_id: int, steps: Sequence[Step], stored: NumberedSteps
) -> NumberedSteps:
    """Gives what is `stored` once the transaction is committed."""
    numbered = {step: stored[step] for step in steps if step in stored}
    first, last = min(numbered.values(), default=0), max(numbered.values(), default=-1)
    for outside, bound in (("<", first), (">", last)):
        query = f"DELETE FROM undo_steps WHERE game = ? AND number {outside} ?"
        connection.execute(query, (game_id, bound))
    for number, step in enumerate(steps[len(numbered) :], last + 1):
        start = step.level_start and codec.encode(step.level_start)
        connection.execute(
            "INSERT INTO undo_steps VALUES (?, ?, ?, ?, ?)",
            (game_id, number, codec.encode(step.recall()), step.is_reload, start),
        )
        numbered[step] = number
    return numbered
