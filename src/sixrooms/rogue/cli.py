"""The `sixrooms` command: picks the subcommand, and imports nothing else."""

import os
import sys
from importlib import import_module

from sixrooms.cli.running import run_command
from sixrooms.rogue.start_up import hasten_imports

_SUBCOMMANDS = ("show", "check", "new", "tutorial", "games", "scores", "bot")
# A file of such a name used to be played, and still is.
_NEWER_SUBCOMMANDS = ("solve", "adventure", "replay", "edit")


def main() -> int:
    hasten_imports()
    arguments = sys.argv[1:]
    first = arguments[0] if arguments else ""
    is_command = first in _SUBCOMMANDS or (
        first in _NEWER_SUBCOMMANDS and not os.path.isfile(first)
    )
    name = arguments.pop(0) if is_command else "play"
    return run_command(
        "sixrooms", lambda: import_module(f"sixrooms.rogue.commands.{name}").main(arguments)
    )
