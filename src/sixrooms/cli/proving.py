"""Running the solver against the clock."""

import time
from collections.abc import Iterator

from sixrooms.cli.progress import progress_line
from sixrooms.rogue.solver.proof import Proof

_PROGRESS_SECONDS = 0.5


def work_on(work: Iterator[None], proof: Proof, seconds: float) -> None:
    """Until it ends or the time is up. A terminal is shown how the proof goes."""
    start, next_word = time.monotonic(), _PROGRESS_SECONDS
    with progress_line() as show:
        for _ in work:
            if (spent := time.monotonic() - start) >= seconds:
                break
            if spent > next_word:
                show(f"level {proof.depth}: {proof.states:,} states, {spent:.0f} of {seconds} s")
                next_word = spent + _PROGRESS_SECONDS
