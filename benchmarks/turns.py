"""Turns a second through a Python API: random moves, with new games counted in."""

import random
import time
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from itertools import count

import sixrooms

ROUNDS = 40
MOVES = 2000
_NLE_COMPASS = (1, 2, 3, 4)
_NLE_TURN_COUNTER = 20


def measure_all() -> dict[str, float]:
    """The games take turns, so that a busy moment slows them alike."""
    games = {"sixrooms": _ours()} | ({"nle": _nle()} if find_spec("nle") else {})
    turns, seconds = dict.fromkeys(games, 0), dict.fromkeys(games, 0.0)
    for game in games.values():
        next(game)  # Imports are not counted.
    for _ in range(ROUNDS):
        for name, game in games.items():
            started = time.process_time()
            turns[name] = next(game)
            seconds[name] += time.process_time() - started
    return {name: turns[name] / seconds[name] for name in games}


def _ours() -> Iterator[int]:
    """The turns so far, before each round of moves."""
    chance, seeds, finished = random.Random(1), count(), 0
    game = sixrooms.Game(seed=next(seeds))
    while True:
        yield finished + game.result["turns"]
        for key in chance.choices("wasd", k=MOVES):
            game.press(key)
            if game.over:
                finished += game.result["turns"]
                game = sixrooms.Game(seed=next(seeds))


def _nle() -> Iterator[int]:
    import_module("nle")
    chance, finished, clock = random.Random(1), 0, 0
    game = import_module("gymnasium").make("NetHackScore-v0")
    game.reset()
    while True:
        yield finished + clock
        for action in chance.choices(_NLE_COMPASS, k=MOVES):
            seen, _, died, timed_out, _ = game.step(action)
            if died or timed_out:
                finished += clock
                seen, _ = game.reset()
            clock = int(seen["blstats"][_NLE_TURN_COUNTER])
