"""The `sixrooms` command: opens the home screen, or imports and runs the one command named."""

import sys
from importlib import import_module

from sixrooms.cli.running import run_command
from sixrooms.hosts.streams import stdin_is_terminal


def main() -> int:
    return run_command("sixrooms", lambda: _run(sys.argv[1:]))


def _run(arguments: list[str]) -> int:
    if not arguments and stdin_is_terminal():
        from sixrooms.cli.commands.home import open_home

        return open_home()
    from sixrooms.cli.parser import parse

    given = parse(arguments)
    return int(import_module(f"sixrooms.cli.commands.{given.command}").run(given))
