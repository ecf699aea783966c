"""`sixrooms --daily`: the same Delve for everybody, on each day in UTC."""

import time
from contextlib import suppress
from hashlib import sha256

from sixrooms.hosts.streams import stdin_is_terminal
from sixrooms.rogue.console.playing import Fresh, Stored
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.rulebooks import DELVE, rules_named
from sixrooms.rogue.saves.days import tries_at
from sixrooms.store.connection import StorageError
from sixrooms.store.store import Store

_DAY_SECONDS = 24 * 60 * 60


def todays_game() -> Fresh | Stored:
    """A try that is unfinished goes on. Piped keys get a new game, which is never stored."""
    day_number, tries = int(time.time() // _DAY_SECONDS), []
    day = time.strftime("%Y-%m-%d", time.gmtime(day_number * _DAY_SECONDS))
    if stdin_is_terminal():
        with suppress(StorageError):  # It is played unstored, and the screen will say why.
            tries = tries_at(Store(), day)
    if unfinished := [each.id for each in tries if each.goes_on]:
        return Stored(unfinished[0])
    game = _game_of(day, day_number)
    game.practice = bool(tries) or not stdin_is_terminal()
    return Fresh(game, f"daily {day}", day=day)


def _game_of(day: str, day_number: int) -> Game:
    """The heroes take turns. The seed is too long to be one that somebody drew at random."""
    rules = rules_named(DELVE)
    seed = 10**8 + int.from_bytes(sha256(day.encode()).digest()) % (9 * 10**8)
    hero = [*rules.heroes][day_number % len(rules.heroes)]
    return new_game(rules, seed, [], Options(hero=hero))
