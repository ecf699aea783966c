"""Opening a game, on the terminal or on piped keys.

The rules, the controller and the store take longer to import than all that the first frame needs,
so they are imported after it is drawn.
"""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

from sixrooms.rogue.commands.greetings import greeting_for
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.ui.map_view import MapView
from sixrooms.terminal.command import stdin_is_terminal, tell
from sixrooms.terminal.screen import open_screen
from sixrooms.terminal.text import printable


def play_new(game: Game, paths: Sequence[str], warnings: list[str], as_json: bool) -> int:
    if not stdin_is_terminal():
        from sixrooms.rogue.commands.sitting import Sitting

        with Sitting.unstored(game, warnings, as_json) as sitting:
            return sitting.play_piped()

    greeting = greeting_for(game, bool(warnings))
    title = printable(", ".join(map(os.path.basename, paths))) or f"seed {game.seed}"
    # The sitting reports as it closes, so it must outlast the screen.
    with ExitStack() as after_screen, open_screen() as screen:
        screen.draw(partial(MapView().frame, game, greeting, ()))
        from sixrooms.rogue.commands.sitting import Sitting

        sitting = after_screen.enter_context(Sitting.stored(game, title, warnings, as_json))
        sitting.play_on(screen, greeting)
    return screen.exit_status


def play_stored(game_id: int | None, as_json: bool) -> int:
    from sixrooms.rogue.commands.sitting import Sitting

    with Sitting.resumed(game_id, as_json) as sitting:
        greeting = sitting.welcome_back(name_others=game_id is None)
        if not stdin_is_terminal():
            if game_id is None:
                tell(greeting)
            return sitting.play_piped()
        with open_screen() as screen:
            sitting.play_on(screen, greeting)
    return screen.exit_status
