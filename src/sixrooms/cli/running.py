"""How every command starts and ends: refusals, bugs, Ctrl-C and closed pipes."""

import errno
import io
import sys
from collections.abc import Callable

from sixrooms.errors import Refusal
from sixrooms.hosts.streams import discard_output, tell

REFUSED = 2
_BUG = 70
_INTERRUPTED = 130
_PIPE_CLOSED = 141
_NOBODY_READING = (errno.EPIPE, errno.EINVAL if sys.platform == "win32" else errno.EIO)


def run_command(name: str, body: Callable[[], int]) -> int:
    """Runs a command, and turns however it ends into a message and an exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        try:
            status = body()
        except SystemExit as leaving:  # After --help, which may have met a closed pipe too.
            status = int(leaving.code or 0)
        print(end="", flush=True)
    except Refusal as refusal:
        tell(f"{name}: {refusal}")
        return REFUSED
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        discard_output(1)  # Or Python tries again at exit, and complains.
        if error.errno in _NOBODY_READING:
            return _PIPE_CLOSED
        tell(f"{name}: {error}")
        return REFUSED
    except Exception as error:
        _report_bug(name, error)
        return _BUG
    return status


def _report_bug(name: str, error: Exception) -> None:
    import traceback

    place = traceback.extract_tb(error.__traceback__)[-1]
    tell(f"{name}: stopped by a bug of ours: {error!r} at {place.filename}:{place.lineno}")
    tell(*getattr(error, "__notes__", ()))
