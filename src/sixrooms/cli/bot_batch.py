"""Playing many of the bot's games at once, on every core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import cycle

from sixrooms.cli.progress import progress_line
from sixrooms.errors import Refusal
from sixrooms.hosts.signals import noting_signals
from sixrooms.rogue.bots.delve.player import CAREFULLY, Manner
from sixrooms.rogue.bots.game import Record, play_seed
from sixrooms.rogue.level.room import Pool

_BAR_WIDTH = 20  # With its count it fits the narrowest window that the game does.
_SECONDS_TO_NOTICE = 0.1


def play_all(
    seeds: range,
    heroes: Sequence[str] = ("",),
    manner: Manner = CAREFULLY,
    own: Pool | None = None,
) -> list[Record]:
    """An ending signal leaves by SystemExit, and no worker outlives the batch."""
    records: list[Record] = []
    with (
        noting_signals() as statuses,
        _workers(min(len(seeds), os.cpu_count() or 1)) as pool,
        progress_line() as show_progress,
    ):
        show_progress(_bar(0, len(seeds)))
        try:
            for game in [
                pool.submit(play_seed, seed, hero, manner, own)
                for seed, hero in zip(seeds, cycle(heroes))
            ]:
                while not (statuses or wait([game], _SECONDS_TO_NOTICE).done):
                    pass
                if statuses:
                    raise SystemExit(statuses[0])
                records.append(game.result())
                show_progress(_bar(len(records), len(seeds)))
        except BrokenExecutor as error:
            raise Refusal(
                f"a worker process was killed, after {len(records)} of {len(seeds)} games"
            ) from error
    return records


@contextmanager
def _workers(count: int) -> Iterator[ProcessPoolExecutor]:
    # From Python 3.14, Linux's default is a server that forks, which would outlive the batch.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else None)
    with ProcessPoolExecutor(count, context, initializer=_answer_to_the_parent_alone) as pool:
        try:
            yield pool
        except BaseException:
            for worker in multiprocessing.active_children():  # Or their games would be awaited.
                worker.kill()
            raise


def _answer_to_the_parent_alone() -> None:
    def follow_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=follow_the_parent, daemon=True).start()


def _bar(done: int, total: int) -> str:
    return f"[{'#' * (_BAR_WIDTH * done // total):{_BAR_WIDTH}}] {done}/{total}"
