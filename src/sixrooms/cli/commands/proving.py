"""Running the solver against the clock."""

import sys
import time
from collections.abc import Iterator

from sixrooms.rogue.solver.proof import Proof

_PROGRESS_SECONDS = 0.5


def work_on(work: Iterator[None], proof: Proof, seconds: float) -> None:
    """Until it ends or the time is up. A terminal is shown how the proof goes."""
    line, start = "", time.monotonic()
    next_word = _PROGRESS_SECONDS
    for _ in work:
        if (spent := time.monotonic() - start) >= seconds:
            break
        if spent > next_word and sys.stderr.isatty():
            news = f"level {proof.depth}: {proof.states:,} states, {spent:.0f} of {seconds} s"
            line, next_word = news.ljust(len(line)), spent + _PROGRESS_SECONDS
            print(line, end="\r", file=sys.stderr, flush=True)
    if line:
        print(" " * len(line), end="\r", file=sys.stderr, flush=True)
