"""Playing many of the bot's games at once, on every core."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.pool import Pool

from sixrooms.rogue.commands.bot_game import Record, play_seed

_BAR_WIDTH = 20  # With its count it fits the narrowest window that the game does.


def play_all(seeds: range) -> list[Record]:
    records = []
    with (
        _workers(min(len(seeds), os.cpu_count() or 1)) as pool,
        _progress_bar(len(seeds)) as show_progress,
    ):
        for record in pool.imap_unordered(play_seed, seeds):
            records.append(record)
            show_progress(len(records))
    return sorted(records, key=lambda record: record.seed)


def _workers(count: int) -> Pool:
    """They are deaf to Ctrl-C from birth; this process ends them as it leaves the pool."""
    deafness = signal.SIGINT, signal.SIG_IGN
    handler = signal.signal(*deafness)
    try:
        return Pool(count, signal.signal, deafness)  # On Windows they do not inherit it.
    finally:
        signal.signal(signal.SIGINT, handler)


@contextmanager
def _progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    """On stderr, if that is a terminal. It is wiped at the end."""

    def bar(done: int) -> str:
        return f"[{'#' * (_BAR_WIDTH * done // total):{_BAR_WIDTH}}] {done}/{total}"

    def write(text: str) -> None:
        if sys.stderr.isatty():
            print(text, end="\r", file=sys.stderr, flush=True)

    write(bar(0))
    try:
        yield lambda done: write(bar(done))
    finally:
        write("\r" + " " * len(bar(total)))
