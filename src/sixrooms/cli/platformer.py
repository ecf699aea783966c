"""The `platformer` command. Each way to play imports only what it needs."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from time import monotonic

from sixrooms.app.text import printable
from sixrooms.cli.arguments import Parser
from sixrooms.cli.running import run_command
from sixrooms.hosts.streams import tell
from sixrooms.platformer import rules
from sixrooms.platformer.level import Level
from sixrooms.platformer.line_game import replies
from sixrooms.platformer.loading import LevelError, load_level

_FAILED = 1
_FLAGS = {"--screen", "--solve", "--watch", "--new", "--help", "-h", "--version"}
_PROGRESS_SECONDS = 1
_SEEDS = 10**6

_DESCRIPTION = """\
Reach the exit over low ground, high ground, ramps and switched platforms.

With FILE alone, prints the board and reads one command a line; h lists them."""
_EXAMPLES = """\
examples:
  platformer --screen                                 play the ten levels
  platformer --solve my.level | platformer my.level   watch a shortest win
  platformer --new --hard > my.level                  make a level
  platformer --watch my.level                         see it as you edit it"""


def main() -> int:
    return run_command("platformer", lambda: _run(sys.argv[1:]))


def _run(arguments: list[str]) -> int:
    # As in the course's program, any argument but these flags is a file's name.
    options = _options(arguments) if _FLAGS.intersection(arguments) else None
    if not options and len(arguments) != 1:
        return _refuse("Usage: ./platformer <level file>", "try platformer --screen, or --help")
    if options and options.new:
        return _print_new_level(options.seed, options.hard)
    path = options.file if options else arguments[0]
    try:
        if options and (options.screen or options.watch):
            return _show(path, options.watch)
        level = load_level(path, _tell)
    except LevelError as error:
        return _refuse(str(error), f"cannot load {error.located_in(path)}")
    return _print_solution(level) if options else _play_by_line(level)


def _parser() -> Parser:
    parser = Parser("platformer", _DESCRIPTION, _EXAMPLES)
    parser.add_argument("file", nargs="?", metavar="FILE", help="a level file")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--screen", action="store_true", help="play full-screen: FILE, or else our own levels"
    )
    mode.add_argument(
        "--solve", action="store_true", help="print a shortest win, one command a line"
    )
    mode.add_argument(
        "--watch",
        action="store_true",
        help="show FILE, and its error or par, each time it is saved",
    )
    mode.add_argument("--new", action="store_true", help="print a new level that can be won")
    parser.add_argument(
        "--seed", type=int, metavar="N", help="with --new: the same level each time"
    )
    parser.add_argument("--hard", action="store_true", help="with --new: a harder level")
    return parser


def _options(arguments: list[str]) -> Namespace:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.new and options.file is not None:
        parser.error("--new prints its level; to save it, add > FILE")
    if not options.new and (options.hard or options.seed is not None):
        parser.error("--seed and --hard go with --new")
    if options.file is None and not (options.new or options.screen):
        parser.error(f"{'--watch' if options.watch else '--solve'} needs a level file")
    return options


def _show(path: str | None, is_watching: bool) -> int:
    from sixrooms.app.screen import STAY
    from sixrooms.cli.launching import insist_on_a_terminal, launch, new_context
    from sixrooms.platformer.opening import first_screen, watching_screen

    context = new_context()
    if is_watching and path is not None:
        first = watching_screen(context, path)
    else:
        first = first_screen(context, path, back=STAY)
    insist_on_a_terminal()
    return launch(first, context)


def _play_by_line(level: Level) -> int:
    for reply in replies(level, _typed_lines()):
        print(reply, flush=True)
    return 0


def _typed_lines() -> Iterator[str]:
    if sys.stdin:
        yield from (line.decode(errors="replace") for line in sys.stdin.buffer)


def _print_new_level(seed: int | None, hard: bool) -> int:
    from secrets import randbelow

    from sixrooms.platformer.maker.search import HARD, USUAL, new_level

    if seed is None:
        seed = randbelow(_SEEDS)
        if os.isatty(2):
            _tell(f"this is --seed {seed}")
    print(new_level(seed, HARD if hard else USUAL), end="")
    return 0


def _print_solution(level: Level) -> int:
    from sixrooms.platformer.solver import Search

    search = Search(level, rules.starting_state(level))
    last_word = monotonic()
    while not search.done:
        search.advance()
        if monotonic() - last_word >= _PROGRESS_SECONDS:
            _tell(f"solving; {search.states_tried:,} states tried")
            last_word = monotonic()
    if search.moves is None:
        _tell("this level cannot be won")
        return _FAILED
    print(*search.moves, sep="\n")
    return 0


def _refuse(message: str, pointer: str) -> int:
    """The course's one line on stdout, and one more for a person who is watching."""
    print(printable(message), flush=True)
    if os.isatty(2):
        _tell(pointer)
    return _FAILED


def _tell(text: str) -> None:
    tell(f"platformer: {text}")
