"""`sixrooms bot --watch`: one of the bot's games on the screen. Nothing is stored."""

from functools import partial

from sixrooms.app import keys
from sixrooms.app.frame import Frame
from sixrooms.hosts.terminal.terminal import open_terminal
from sixrooms.rogue.bots.game import STUCK, BotGame

_SECONDS_A_TURN = 0.04


def watch(seed: int, hero: str) -> int:
    bot_game = BotGame.seeded(seed, hero)
    with open_terminal() as screen:
        key = None
        while key not in keys.QUIT_KEYS:
            screen.draw(partial(_frame, bot_game))
            key = screen.read_key(
                None if bot_game.outcome else _SECONDS_A_TURN * (4 if hero else 1)
            )
            if key not in keys.QUIT_KEYS and not screen.too_small:
                bot_game.play_turn()
    print(f"Seed {seed}: {bot_game.outcome or 'quit'} on level {bot_game.game.depth}.")
    return screen.exit_status or int(bot_game.outcome == STUCK)


def _frame(bot_game: BotGame, rows: int, cols: int) -> Frame:
    frame = bot_game.controller.frame(rows, cols)
    state = "is stuck in" if bot_game.outcome == STUCK else "plays"
    frame.put_hints([("The bot", f"{state} seed {bot_game.game.seed}"), ("q", "quit")])
    return frame
