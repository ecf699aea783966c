"""Showing a past game: its recording, or its recap."""

from sixrooms.app import keys
from sixrooms.app.frame import characters
from sixrooms.app.settings import read_settings
from sixrooms.errors import Refusal
from sixrooms.hosts.streams import stdin_is_terminal, stdout_is_terminal
from sixrooms.hosts.terminal.terminal import open_terminal
from sixrooms.rogue.recording.reels import Recording
from sixrooms.rogue.saves.recordings import past_game
from sixrooms.rogue.ui.input.bindings import Command, bindings_from
from sixrooms.rogue.ui.loop import next_key
from sixrooms.rogue.ui.screens.recap import RecapScreen
from sixrooms.rogue.ui.screens.replay import Replay
from sixrooms.rogue.ui.views.recap import headline, recap_lines
from sixrooms.store.store import Store

_PRINTED_COLS = 79


def watch(recording: Recording) -> int:
    """Gives the exit status."""
    if not stdin_is_terminal():
        raise Refusal("watching needs a terminal; 'sixrooms replay --cast' prints a recording")
    settings = read_settings()
    bindings = bindings_from(settings)
    replay, key = Replay(recording, bindings.hint(Command.QUIT)), ""
    with open_terminal() as screen:
        screen.show_cursor = settings.cursor
        while key != keys.ESCAPE and bindings.commands.get(key) is not Command.QUIT:
            replay.press(bindings.arrow(key))
            screen.draw(replay.frame)
            key = next_key(screen, replay) or ""
    return screen.exit_status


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
    settings = read_settings()
    bindings = bindings_from(settings)
    page = RecapScreen(recap, end, past.recording, bindings.arrow)
    with open_terminal() as screen:
        screen.show_cursor = settings.cursor
        while not page.is_left:
            screen.draw(page.frame)
            key = next_key(screen, page.replay) or ""
            if bindings.commands.get(key) is Command.QUIT:
                break
            page.press(key)
    return screen.exit_status
