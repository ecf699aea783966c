"""Turns a second through a Python API: random moves, with new games counted in."""

import random
import time
from importlib import import_module
from importlib.util import find_spec

import sixrooms

MOVES = 40_000
_NLE_COMPASS = (1, 2, 3, 4)
_NLE_TURN_COUNTER = 20


def ours() -> float:
    started, turns, seed = time.process_time(), 0, 0
    game = sixrooms.Game(seed=seed)
    for key in random.Random(1).choices("wasd", k=MOVES):
        game.press(key)
        if game.over:
            turns, seed = turns + game.result["turns"], seed + 1
            game = sixrooms.Game(seed=seed)
    return float(turns + game.result["turns"]) / (time.process_time() - started)


def nle() -> float | None:
    """None if it is not installed."""
    if not find_spec("nle"):
        return None
    import_module("nle")
    game = import_module("gymnasium").make("NetHackScore-v0")
    started, turns, clock = time.process_time(), 0, 0
    game.reset()
    for action in random.Random(1).choices(_NLE_COMPASS, k=MOVES):
        seen, _, died, timed_out, _ = game.step(action)
        if died or timed_out:
            turns += clock
            seen, _ = game.reset()
        clock = int(seen["blstats"][_NLE_TURN_COUNTER])
    game.close()
    return (turns + clock) / (time.process_time() - started)
