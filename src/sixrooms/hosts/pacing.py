"""How a host that is watched gives time to an App."""

import time

from sixrooms.app.app import App
from sixrooms.app.screen import BUSY

_BUSY_SECONDS = 0.05  # Between the frames of long work. Most walks are over before the first.
_LONGEST_STALL = 2.0  # Later than this, the program was suspended and the player saw nothing.


def pass_time(app: App, seconds: float) -> None:
    if seconds > (app.patience or 0) + _LONGEST_STALL:
        app.interrupt()
    else:
        app.tick(seconds)


def work_a_while(app: App) -> None:
    start = last = time.process_time()
    while app.patience == BUSY and (now := time.process_time()) < start + _BUSY_SECONDS:
        app.tick(now - last)
        last = now
