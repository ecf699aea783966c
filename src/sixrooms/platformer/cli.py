"""The `platformer` command. Each way to play imports only what it needs."""

import os
import sys
from collections.abc import Iterator
from time import monotonic

from sixrooms.platformer import rules
from sixrooms.platformer.level import Level
from sixrooms.platformer.line_game import replies
from sixrooms.platformer.loading import LevelError, load_level
from sixrooms.terminal.arguments import Parser
from sixrooms.terminal.command import run_command, tell
from sixrooms.terminal.text import printable

_FAILED = 1
_FLAGS = {"--screen", "--solve", "--help", "-h", "--version"}
_PROGRESS_SECONDS = 1

_DESCRIPTION = """\
Reach the exit over low ground, high ground, ramps and switched platforms.

With FILE alone, prints the board and reads one command a line; h lists them."""
_EXAMPLES = """\
examples:
  platformer --screen                                 play the ten levels
  platformer --solve my.level | platformer my.level   watch a shortest win"""


def main() -> int:
    return run_command("platformer", lambda: _run(sys.argv[1:]))


def _run(arguments: list[str]) -> int:
    try:
        if not _FLAGS.isdisjoint(arguments):
            return _run_with_flags(arguments)
        # As in the course's program, any other argument is a file's name.
        if len(arguments) == 1:
            return _play_by_line(load_level(arguments[0]))
        return _refuse("Usage: ./platformer <level file>", "try platformer --screen, or --help")
    except LevelError as error:
        place = f"{error.path}:{error.line}" if error.line else error.path
        return _refuse(str(error), f"cannot load {place}")


def _run_with_flags(arguments: list[str]) -> int:
    parser = Parser("platformer", _DESCRIPTION, _EXAMPLES)
    parser.add_argument("file", nargs="?", metavar="FILE", help="a level file")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument(
        "--screen", action="store_true", help="play full-screen: FILE, or else our own levels"
    )
    mode.add_argument(
        "--solve", action="store_true", help="print a shortest win, one command a line"
    )
    options = parser.parse_args(arguments)
    if options.screen:
        from sixrooms.platformer.ui.loop import play_on_screen

        return play_on_screen(options.file)
    if options.file is None:
        parser.error("--solve needs a level file")
    return _print_solution(load_level(options.file))


def _play_by_line(level: Level) -> int:
    for reply in replies(level, _typed_lines()):
        print(reply, flush=True)
    return 0


def _typed_lines() -> Iterator[str]:
    if sys.stdin:
        yield from (line.decode(errors="replace") for line in sys.stdin.buffer)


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
