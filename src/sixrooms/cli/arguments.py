"""The argument parser that every command uses."""

import argparse
from typing import Any, NoReturn

from sixrooms.app.text import printable
from sixrooms.version import VERSION


class Parser(argparse.ArgumentParser):
    """Escapes what it quotes, and takes no abbreviated flags, which a new flag could break."""

    def __init__(self, prog: str, description: str, epilog: str = "", **inherited: Any) -> None:
        """`inherited` is what argparse hands down to a subcommand, which differs by version."""
        options = {**inherited, "formatter_class": _Formatter, "allow_abbrev": False}
        super().__init__(prog, None, description, epilog, **options)
        self.add_argument("--version", action="version", version=f"{prog.split()[0]} {VERSION}")

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=79)  # Asking for the real width imports shutil at each start.
