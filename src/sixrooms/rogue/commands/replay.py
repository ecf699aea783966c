"""`sixrooms replay`."""

from itertools import chain, pairwise

from sixrooms.app.text import printable
from sixrooms.cli.arguments import Parser
from sixrooms.errors import Refusal
from sixrooms.rogue.console import options
from sixrooms.rogue.console.looking_back import watch
from sixrooms.rogue.console.table import local_time, print_table
from sixrooms.rogue.recording.asciicast import asciicast
from sixrooms.rogue.recording.scenes import COLS, NOTHING, ROWS
from sixrooms.rogue.saves.recordings import (
    Past,
    Recorded,
    delete_recording,
    list_recordings,
    past_game,
)
from sixrooms.rogue.views.recap import fate
from sixrooms.store.store import Store


def main(arguments: list[str]) -> int:
    parser = _parser()
    given = parser.parse_args(arguments)
    if given.id and (given.list or given.delete):
        parser.error("ID goes with neither --list nor --delete")
    if given.list:
        _list()
    elif given.delete:
        delete_recording(Store(), given.delete)
        print(f"The recording of game {given.delete} is deleted.")
    elif given.cast:
        _print_cast(_recorded(given.id))
    else:
        return watch(_recorded(given.id).recording)
    return 0


def _parser() -> Parser:
    parser = Parser("sixrooms replay", "Plays the recording of a game, finished or not.")
    game_id = options.whole_number(1)
    parser.add_argument(
        "id", nargs="?", type=game_id, metavar="ID", help="that game, and not the one last played"
    )
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--cast", action="store_true", help="print it as an asciicast v2")
    instead.add_argument("--list", action="store_true", help="list the recordings, with their IDs")
    instead.add_argument("--delete", type=game_id, metavar="ID", help="delete that recording")
    return parser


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
    end = recorded.recap and recorded.recap.end
    how = f"{fate(end.killer)} on level {end.depth}" if end else "unfinished"
    return (
        recorded.id,
        local_time(recorded.played_at),
        -(-recorded.size // 1000),
        how,
        recorded.title,
    )
