"""Runs an App on the characters of stdin. Nothing is drawn, and no time passes."""

import codecs
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from sixrooms.app import keys
from sixrooms.app.app import App
from sixrooms.app.screen import BUSY
from sixrooms.hosts.signals import noting_signals
from sixrooms.hosts.streams import tell

_TICKS_BETWEEN_STORING = 100


def run_on_pipe(app: App) -> int:
    """Until the App closes, or the keys end. Gives the exit status."""
    had_keys = False
    app.keep()
    with noting_signals() as statuses:
        text = codecs.iterdecode(_chunks(statuses), "utf-8-sig", "replace")
        for character in chain.from_iterable(text):
            if character in "\r\n":
                continue
            had_keys = True
            app.press(keys.from_character(character))
            while app.patience == BUSY and not statuses:
                for _ in range(_TICKS_BETWEEN_STORING):
                    app.tick(0)
                app.keep()
            app.keep()
            if statuses or not app.is_open:
                break
    if not (had_keys or statuses):
        tell("No keys came: playing needs a terminal. 'sixrooms show FILE' prints the map.")
    return statuses[0] if statuses else 0


def _chunks(statuses: list[int]) -> Iterator[bytes]:
    """Only the wait for keys may be cut short by a signal: half a turn must never be stored."""
    while True:
        chunk = b""
        with suppress(KeyboardInterrupt), noting_signals(interrupt=True, into=statuses):
            chunk = b"" if statuses else os.read(0, 4096)
        if not chunk:
            return
        yield chunk
