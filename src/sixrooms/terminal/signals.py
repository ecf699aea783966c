"""Signals that end a game. They are noted and acted on between turns, never inside one."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_ENDING = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


@contextmanager
def noting_signals() -> Iterator[list[int]]:
    """Gives a list that gains the shell's exit status for each ending signal that arrives."""
    statuses: list[int] = []
    previous = {
        number: signal.signal(number, lambda received, _: statuses.append(128 + received))
        for number in _ENDING
    }
    try:
        yield statuses
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
