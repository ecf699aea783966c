"""The standard streams."""

import os
import sys

from sixrooms.app.text import printable


def tell(*lines: str) -> None:
    """On stderr."""
    for line in lines:
        print(printable(line), file=sys.stderr)


def stdin_is_terminal() -> bool:
    return os.isatty(0)


def stdout_is_terminal() -> bool:
    return os.isatty(1)


def discard_output(descriptor: int) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
