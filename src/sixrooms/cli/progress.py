"""A line on stderr that tells how long work goes, if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Gives the way to rewrite it. It is wiped at the end, and so is a ^C echoed on it."""
    longest = 0

    def show(text: str) -> None:
        nonlocal longest
        longest = max(longest, len(text))
        if longest and sys.stderr.isatty():
            print(f"\r{text:{longest}}", end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        show("")
