"""The `platformer` command. Each way to play imports only what it needs."""

import os
import sys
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
from sixrooms.store.store import Store

_FAILED = 1
_FLAGS = {"--screen", "--solve", "--help", "-h", "--version"}
_LATER_FLAGS = {"--new", "--watch"}  # A file of such a name used to be played, and still is.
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
    try:
        if any(map(_is_flag, arguments)):
            return _run_with_flags(arguments)
        # As in the course's program, any other argument is a file's name.
        if len(arguments) == 1:
            return _play_by_line(load_level(arguments[0]))
        return _refuse("Usage: ./platformer <level file>", "try platformer --screen, or --help")
    except LevelError as error:
        return _refuse(str(error), f"cannot load {error.pointer}")


def _is_flag(argument: str) -> bool:
    return argument in _FLAGS or (argument in _LATER_FLAGS and not os.path.exists(argument))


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


def _run_with_flags(arguments: list[str]) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    if options.new:
        if options.file is not None:
            parser.error("--new prints its level; to save it, add > FILE")
        return _print_new_level(options.seed, options.hard)
    if options.hard or options.seed is not None:
        parser.error("--seed and --hard go with --new")
    if options.screen:
        from sixrooms.platformer.ui.loop import play_on_screen

        return play_on_screen(options.file, Store())
    if options.file is None:
        parser.error(f"{'--watch' if options.watch else '--solve'} needs a level file")
    if options.watch:
        from sixrooms.platformer.ui.loop import watch_on_screen

        return watch_on_screen(options.file, Store())
    return _print_solution(load_level(options.file))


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
            tell(f"platformer: this is --seed {seed}")
    print(new_level(seed, HARD if hard else USUAL), end="")
    return 0


def _print_solution(level: Level) -> int:
    from sixrooms.platformer.solver import Search

    search = Search(level, rules.starting_state(level))
    last_word = monotonic()
    while not search.done:
        search.advance()
        if monotonic() - last_word >= _PROGRESS_SECONDS:
            tell(f"platformer: solving; {search.states_tried:,} states tried")
            last_word = monotonic()
    if search.moves is None:
        tell("platformer: this level cannot be won")
        return _FAILED
    print(*search.moves, sep="\n")
    return 0


def _refuse(message: str, pointer: str) -> int:
    """The course's one line on stdout, and one more for a person who is watching."""
    print(printable(message), flush=True)
    if os.isatty(2):
        tell(f"platformer: {pointer}")
    return _FAILED
