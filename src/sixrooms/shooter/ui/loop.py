"""Real time: the one place that reads a clock."""

import time
from collections.abc import Callable
from functools import partial

from sixrooms.hosts.terminal.terminal import Terminal
from sixrooms.shooter.engine.motion import STEPS_PER_SECOND
from sixrooms.shooter.ui.arcade import Arcade
from sixrooms.shooter.ui.view import view

_LONGEST_STALL = 2.0  # Seconds. Beyond this the game was suspended, and the player saw nothing.
_KEYS_PER_FRAME = 64
_TIMER_GRAIN = 0.001  # Waking a little early would draw the same step twice.


def play(arcade: Arcade, screen: Terminal, clock: Callable[[], float] = time.monotonic) -> None:
    """Draws a frame for each step, or as many as the terminal can take. No step is skipped."""
    picture = partial(view, arcade, screen.has_unicode)
    screen.draw(picture)
    arcade.page.load()
    next_step = clock()
    while not arcade.closed:
        screen.draw(picture)
        if screen.too_small:
            arcade.interrupt()
        if arcade.pause:
            _take_keys(arcade, screen, None)
            next_step = clock()
            continue
        _take_keys(arcade, screen, next_step - clock() + _TIMER_GRAIN)
        now = clock()
        if now - next_step > _LONGEST_STALL:
            arcade.interrupt()
        while next_step <= now and not (arcade.pause or arcade.closed):
            arcade.step()
            next_step += 1 / STEPS_PER_SECOND


def _take_keys(arcade: Arcade, screen: Terminal, timeout: float | None) -> None:
    """Waits for one key and takes any behind it, so that a slow frame leaves no backlog."""
    for _ in range(_KEYS_PER_FRAME):
        key = screen.read_key(timeout)
        arcade.helm.feels_releases = screen.tells_releases
        if key is None:
            return
        arcade.press(key)
        if arcade.closed:
            return
        timeout = 0
