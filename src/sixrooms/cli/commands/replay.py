"""`sixrooms replay`."""

from argparse import Namespace
from itertools import chain, pairwise

from sixrooms.app.text import printable
from sixrooms.cli.launching import insist_on_a_terminal, launch, new_context
from sixrooms.cli.table import print_table
from sixrooms.errors import Refusal
from sixrooms.rogue.controls import Command, bindings_from
from sixrooms.rogue.recording.asciicast import asciicast
from sixrooms.rogue.recording.scenes import COLS, NOTHING, ROWS
from sixrooms.rogue.saves.recordings import (
    Past,
    Recorded,
    delete_recording,
    list_recordings,
    past_game,
)
from sixrooms.rogue.screens.after.replay import Replay
from sixrooms.rogue.views.recap import how_it_stands, local_time
from sixrooms.store.store import Store


def run(given: Namespace) -> int:
    if given.id and (given.list or given.delete):
        given.error("ID goes with neither --list nor --delete")
    if given.list:
        _list()
    elif given.delete:
        delete_recording(Store(), given.delete)
        print(f"The recording of game {given.delete} is deleted.")
    elif given.cast:
        _print_cast(_recorded(given.id))
    else:
        return _watch(_recorded(given.id))
    return 0


def _watch(past: Past) -> int:
    insist_on_a_terminal("watching needs a terminal; 'sixrooms replay --cast' prints a recording")
    context = new_context()
    bindings = bindings_from(context.settings)
    return launch(Replay(past.recording, bindings, way_out=bindings.hint(Command.QUIT)), context)


def _recorded(game_id: int | None) -> Past:
    past = past_game(Store(), game_id)
    if not past.recording:
        cause = "it was deleted" if past.recap else "it was played before games were recorded"
        raise Refusal(f"game {past.id} has no recording: {cause}")
    return past


def _print_cast(past: Past) -> None:
    pictures = (
        (scene.grid, scene.seconds_after(before))
        for before, scene in pairwise(chain([NOTHING], past.recording))
    )
    for line in asciicast(f"Six Rooms: {printable(past.title)}", ROWS, COLS, pictures):
        print(line)


def _list() -> None:
    if recordings := list_recordings(Store()):
        print_table(("ID", "Last played", "kB", "Fate", "Game"), [*map(_row, recordings)])
    else:
        print("There are no recordings.")


def _row(recorded: Recorded) -> tuple[object, ...]:
    return (
        recorded.id,
        local_time(recorded.played_at),
        -(-recorded.size // 1000),
        how_it_stands(recorded.recap),
        recorded.title,
    )
