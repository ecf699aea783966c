"""The `sixrooms` command: picks the subcommand, and imports nothing else."""

import gc
import sys
from importlib import import_module

from sixrooms.terminal.command import run_command

_SUBCOMMANDS = ("show", "check", "new", "tutorial", "games", "scores", "bot")


def main() -> int:
    gc.set_threshold(50_000)  # Importing makes many objects and no garbage.
    arguments = sys.argv[1:]
    name = arguments.pop(0) if arguments and arguments[0] in _SUBCOMMANDS else "play"
    return run_command(
        "sixrooms", lambda: import_module(f"sixrooms.rogue.commands.{name}").main(arguments)
    )
