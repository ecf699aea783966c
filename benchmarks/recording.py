"""What a recording costs: bytes a turn, and the wait for a step back in a long game."""

import gc
import os
import tempfile
import time
from typing import NamedTuple
from unittest.mock import patch

from sixrooms.app import keys
from sixrooms.rogue.bots.game import BotGame
from sixrooms.rogue.controls import DEFAULT_BINDINGS
from sixrooms.rogue.recording.reels import Recording
from sixrooms.rogue.saves.recordings import past_game
from sixrooms.rogue.saves.slot import Slot
from sixrooms.rogue.screens.after.replay import Replay
from sixrooms.rogue.session.autosave import Autosave
from sixrooms.rogue.views.game_view import starts_close_up
from sixrooms.store.store import Store

_TURNS_PLAYED = 5000
_LONG_GAME = 20_000
_STEPS_BACK = 3000


class Figures(NamedTuple):
    bytes_a_turn: float
    slowest_step_back_ms: float


def measure(hero: str = "") -> Figures:
    """Over games of the bot, joined end to end. With a hero they are games of the Delve."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, SIXROOMS_HOME=home):
        turns, games = 0, 0
        while turns < _TURNS_PLAYED:
            games += 1
            turns += _play_and_store(BotGame.seeded(games, hero))
        reels = [
            reel for game in range(games) for reel in past_game(Store(), game + 1).recording.reels
        ]
        long_game = Recording(reels * -(-_LONG_GAME // turns))
        return Figures(_bytes_on_disk() / turns, _slowest_step_back_ms(long_game))


def _play_and_store(bot: BotGame) -> int:
    bot.played.session.view.is_close_up = starts_close_up(bot.game)
    autosave = Autosave(Slot(Store()), bot.played.session)
    while not bot.outcome:
        bot.play_turn()
        autosave.store(bot.played.session.is_finished)
    autosave.slot.close()
    return bot.game.turns


def _bytes_on_disk() -> int:
    """By how much the file shrinks without the recordings."""
    with Store().opened() as database:
        before = os.path.getsize(database.path)
        with database.writing() as connection:
            connection.execute("DELETE FROM reels")
        database.shrink()
    return before - os.path.getsize(database.path)


def _slowest_step_back_ms(recording: Recording) -> float:
    replay, slowest = Replay(recording, DEFAULT_BINDINGS, at_the_end=True), 0.0
    gc.freeze()  # Or the slowest step is a sweep of what the bots left, which no replay holds.
    for _ in range(_STEPS_BACK):
        started = time.process_time()
        replay.press(keys.LEFT)
        replay.frame(24, 80)
        slowest = max(slowest, time.process_time() - started)
    return 1000 * slowest
