"""Signals that end a game. On a screen they are noted, and acted on between turns."""

import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

_ENDING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")


@contextmanager
def handling(names: Iterable[str], handler: Callable[[int], None]) -> Iterator[None]:
    """Skips signals that this system lacks. One that is ignored, as by nohup, stays so."""
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    previous = {
        number: signal.signal(number, lambda number, _: handler(number))
        for number in numbers
        if signal.getsignal(number) is not signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, earlier in previous.items():
            signal.signal(number, earlier)


@contextmanager
def noting_signals(interrupt: bool = False, into: list[int] | None = None) -> Iterator[list[int]]:
    """Gives a list that gains the shell's exit status for each ending signal that arrives.

    With `interrupt` each also raises KeyboardInterrupt, which a read of a pipe needs to wake up.
    """
    statuses = [] if into is None else into

    def note(number: int) -> None:
        statuses.append(128 + number)
        if interrupt:
            raise KeyboardInterrupt

    with handling(_ENDING, note):
        yield statuses
