"""Opening a game, on the terminal or on piped keys.

The rules, the controller and the store take longer to import than all that the first frame needs,
so they are imported after it is drawn.
"""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.ui.map_view import MapView
from sixrooms.terminal.command import stdin_is_terminal
from sixrooms.terminal.screen import open_screen
from sixrooms.terminal.text import printable


def play_new(game: Game, paths: Sequence[str], warnings: list[str], as_json: bool) -> int:
    if not stdin_is_terminal():
        from sixrooms.rogue.commands.sitting import Sitting

        with Sitting.unstored(game, warnings, as_json) as sitting:
            return sitting.play_piped()

    greeting = _greeting(game, bool(warnings))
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
        if not stdin_is_terminal():
            return sitting.play_piped()
        with open_screen() as screen:
            sitting.play_on(screen, "Welcome back.")
    return screen.exit_status


def _greeting(game: Game, has_warnings: bool) -> str:
    stage = game.stage
    if game.options.tutorial:
        return ""
    if not stage.from_file:
        return "The Amulet lies 26 levels down. Bring it back."
    room = stage.chambers[stage.room_at(game.hero.cell) or 0]
    if not room.doors and len(stage.chambers) > 1:
        return "You are the @, in a room with no door. Playing with --hallways adds one."
    if has_warnings:
        return "You are the @. The file has warnings, which are listed when you quit."
    return "You are the @. Walk over things to pick them up; doors + lead on."
