"""Arguments that several commands take."""

import argparse
from collections.abc import Callable

from sixrooms.rogue.engine.game import MAX_SEED

_FLAGS = {
    "--hallways": "join a file's doors with hallways instead of teleporting",
    "--m-is-monster": "read m in a file as a monster, not as magic",
    "--combat": "make a file's monsters roam and chase",
    "--auto-stairs": "go down on stepping onto stairs",
    "--delve": "the Delve, our own game, instead of Rogue's dungeon",
    "--json": "print the result as JSON",
}


def add_flags(parser: argparse.ArgumentParser, *flags: str) -> None:
    for flag in flags:
        parser.add_argument(flag, action="store_true", help=_FLAGS[flag])


def add_delve(parser: argparse.ArgumentParser) -> None:
    add_flags(parser, "--delve")
    parser.add_argument(
        "--hero",
        type=str.lower,
        metavar="NAME",
        help="in the Delve: warden, thief, ranger or witch",
    )


def add_rooms(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rooms", metavar="FILE", help="mix this file's rooms into the Delve")


def add_seed(parser: argparse.ArgumentParser, does: str) -> None:
    parser.add_argument("--seed", type=whole_number(0, MAX_SEED), metavar="N", help=does)


def whole_number(low: int, high: int = MAX_SEED) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 30 and low <= int(text) <= high:
            return int(text)
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {low} to {high}")

    return read
