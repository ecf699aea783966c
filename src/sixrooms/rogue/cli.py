"""The `sixrooms` command: picks the subcommand, and imports nothing else."""

import sys
from importlib import import_module

from sixrooms.terminal.command import run_command

_SUBCOMMANDS = ("show", "check", "new", "tutorial", "games", "scores")


def main() -> int:
    arguments = sys.argv[1:]
    name = arguments.pop(0) if arguments and arguments[0] in _SUBCOMMANDS else "play"
    return run_command(
        "sixrooms", lambda: import_module(f"sixrooms.rogue.commands.{name}").main(arguments)
    )
