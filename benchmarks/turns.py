"""Steps a second for a program that plays at random, with observations and new games counted in."""

import random
import time
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from itertools import count
from typing import NamedTuple

import gymnasium

import sixrooms

ROUNDS = 40
STEPS = 1000
_NLE_COMPASS = (1, 2, 3, 4)

_Player = Callable[[], None]  # Plays one round.


class Copying(NamedTuple):
    copy_us: float
    turn_us: float


def steps_a_second() -> dict[str, float]:
    """The games take turns, so that a busy moment slows them alike."""
    players = {
        "Game.press": _pressing(),
        "Dungeon-v0": _stepping("sixrooms.gym:SixRooms/Dungeon-v0", range(4)),
        "Delve-v0": _stepping("sixrooms.gym:SixRooms/Delve-v0", range(4)),
        "KeyGate-8x8-v0": _stepping("sixrooms.gym:SixRooms/KeyGate-8x8-v0", range(5)),
    }
    if find_spec("nle"):
        players["nle"] = _stepping("nle:NetHackScore-v0", _NLE_COMPASS)
    if find_spec("minigrid"):
        players["minigrid"] = _stepping("minigrid:MiniGrid-DoorKey-8x8-v0", range(7))
    seconds = dict.fromkeys(players, 0.0)
    for _ in range(ROUNDS):
        for name, play in players.items():
            started = time.process_time()
            play()
            seconds[name] += time.process_time() - started
    return {name: ROUNDS * STEPS / spent for name, spent in seconds.items()}


def copying() -> Copying:
    """In dungeon games of 200 random steps. A step into a wall is no turn."""
    chance, copy_seconds, turn_seconds, turns = random.Random(1), 0.0, 0.0, 0
    for seed in range(ROUNDS):
        game, started = sixrooms.Game(seed=seed), time.process_time()
        for key in chance.choices("wasd", k=200):
            game.press(key)
        played = time.process_time()
        for _ in range(200):
            game.copy()
        copy_seconds += time.process_time() - played
        turn_seconds += played - started
        turns += game.status["turns"]
    return Copying(1e6 * copy_seconds / (200 * ROUNDS), 1e6 * turn_seconds / turns)


def _pressing() -> _Player:
    chance, seeds = random.Random(1), count()
    game = sixrooms.Game(seed=next(seeds))

    def play() -> None:
        nonlocal game
        for key in chance.choices("wasd", k=STEPS):
            game.press(key)
            if game.over:
                game = sixrooms.Game(seed=next(seeds))

    return play


def _stepping(name: str, actions: Sequence[int]) -> _Player:
    chance, env = random.Random(1), gymnasium.make(name)
    env.reset(seed=1)

    def play() -> None:
        for action in chance.choices(actions, k=STEPS):
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()

    return play


if __name__ == "__main__":
    for game, rate in steps_a_second().items():
        print(f"{game:16}{rate:10,.0f} steps a second")
