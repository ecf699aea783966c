"""Signals that end a game. On a screen they are noted, and acted on between turns."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_ENDING = [
    getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)
]


@contextmanager
def noting_signals(interrupt: bool = False, into: list[int] | None = None) -> Iterator[list[int]]:
    """Gives a list that gains the shell's exit status for each ending signal that arrives.

    With `interrupt` each also raises KeyboardInterrupt, which a read of a pipe needs to wake up.
    """
    statuses = [] if into is None else into

    def note(number: int, _: object) -> None:
        statuses.append(128 + number)
        if interrupt:
            raise KeyboardInterrupt

    previous = {number: signal.signal(number, note) for number in _ENDING}
    try:
        yield statuses
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
