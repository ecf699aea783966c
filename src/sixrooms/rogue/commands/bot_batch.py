"""Playing many of the bot's games at once, on every core."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import Pool

from sixrooms.rogue.commands.bot_game import Record, play_seed

_BAR_WIDTH = 20  # With its count it fits the narrowest window that the game does.


def play_all(seeds: range) -> list[Record]:
    records = []
    workers = min(len(seeds), os.cpu_count() or 1)
    # Ctrl-C is for this process alone, which ends the workers as it leaves the block.
    with (
        Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool,
        _progress_bar(len(seeds)) as show_progress,
    ):
        for record in pool.imap_unordered(play_seed, seeds):
            records.append(record)
            show_progress(len(records))
    return sorted(records, key=lambda record: record.seed)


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
