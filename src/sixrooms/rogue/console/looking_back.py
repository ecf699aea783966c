"""Showing a past game: its recording, or its recap."""

from sixrooms.app.frame import characters
from sixrooms.cli.launching import insist_on_a_terminal, launch, new_context
from sixrooms.errors import Refusal
from sixrooms.hosts.streams import stdin_is_terminal, stdout_is_terminal
from sixrooms.rogue.recording.reels import Recording
from sixrooms.rogue.saves.recordings import past_game
from sixrooms.rogue.screens.recap import RecapScreen
from sixrooms.rogue.screens.replay import Replay
from sixrooms.rogue.session.bindings import bindings_from
from sixrooms.rogue.views.recap import headline, recap_lines
from sixrooms.store.store import Store

_PRINTED_COLS = 79


def watch(recording: Recording) -> int:
    """Gives the exit status."""
    insist_on_a_terminal("watching needs a terminal; 'sixrooms replay --cast' prints a recording")
    context = new_context()
    bindings = bindings_from(context.settings)
    return launch(Replay(recording, bindings, way_out=bindings.hint("quit")), context)


def show_recap(game_id: int) -> int:
    """On the screen if there is one, and else as text. Gives the exit status."""
    past = past_game(Store(), game_id)
    if not (recap := past.recap):
        raise Refusal(f"game {game_id} has no recap: it was played before games were recorded")
    if not (end := recap.end):
        raise Refusal(f"game {game_id} has not ended; 'sixrooms replay {game_id}' shows it so far")
    if not (stdin_is_terminal() and stdout_is_terminal()):
        lines = map(characters, recap_lines(recap, end, _PRINTED_COLS))
        print(headline(end), "", *lines, sep="\n")
        return 0
    context = new_context()
    return launch(RecapScreen(recap, end, past.recording, bindings_from(context.settings)), context)
