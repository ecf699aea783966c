"""All that `sixrooms` takes. Each subcommand is run by the module of its name in commands/."""

import argparse
from collections.abc import Callable

from sixrooms.chance import MAX_SEED
from sixrooms.cli.arguments import Parser

_PLAY = "play"  # It is never typed: it is what runs when no other is named.
_MOST_GAMES = 100_000
_TOP_RANK = 8  # Rogue's first frame does not wait for the Delve to say so.
_STDIN = "- is standard input"
_FLAGS = {
    "--rogue": "Rogue's dungeon, at once",
    "--delve": "the Delve, our own game",
    "--daily": "today's Delve, the same for everybody",
    "--hallways": "join a file's doors with hallways instead of teleporting",
    "--m-is-monster": "read m in a file as a monster, not as magic",
    "--combat": "make a file's monsters roam and chase",
    "--auto-stairs": "go down on stepping onto stairs",
    "--json": "print the result as JSON",
}


def parse(arguments: list[str]) -> argparse.Namespace:
    """It has the `command`, and that command's `error` for arguments that do not go together."""
    parser = Parser("sixrooms", "")
    commands = parser.add_subparsers(dest="command")
    is_named = bool(arguments) and arguments[0] in _COMMANDS.keys() - {_PLAY}
    name, *_ = arguments = arguments if is_named else [_PLAY, *arguments]
    add_arguments, description = _COMMANDS[name]  # Adding them all would delay the first frame.
    prog = f"{parser.prog} {name}" if is_named else parser.prog
    command = commands.add_parser(name, prog=prog, description=description)
    command.set_defaults(error=command.error)
    add_arguments(command)
    given, strays = parser.parse_known_args(_without_dashes(arguments))
    if "files" in given:  # Flags may come between them, which leaves the later ones as strays.
        given.files += [each for each in strays if not _is_flag(each)]
        strays = [*filter(_is_flag, strays)]
    if strays:
        given.error(f"unrecognized arguments: {' '.join(strays)}")
    return given


def _without_dashes(arguments: list[str]) -> list[str]:
    """What follows `--` is spelt so that it cannot be taken for a flag."""
    end = arguments.index("--") if "--" in arguments else len(arguments)
    return arguments[:end] + [
        f"./{it}" if it.startswith("-") else it for it in arguments[end + 1 :]
    ]


def _is_flag(argument: str) -> bool:
    return argument.startswith("-") and argument != "-"


def _play(parser: Parser) -> None:
    # So that the help fits one screen.
    parser.usage, parser.description = f"sixrooms [options] [FILE...]\n{parser.description}", None
    others = " ".join(name for name in _COMMANDS if name != _PLAY)
    parser.epilog = f"other commands (each has its own --help):\n  {others}"
    parser.add_argument("files", nargs="*", metavar="FILE", help=argparse.SUPPRESS)
    parser.add_argument(
        "--continue",
        dest="resume",
        nargs="?",
        const=0,  # The latest.
        type=_whole_number(1),
        metavar="ID",
        help="go on with the latest unfinished game, or with that one",
    )
    _add_flags(parser, "--rogue", "--delve", "--daily")
    _add_hero(parser)
    _add_rank(parser)
    _add_rooms(parser)
    _add_number(parser, "--level", "start on that level, as practice")
    _add_seed(parser, "fix all that is left to chance")
    _add_flags(parser, "--combat", "--hallways", "--auto-stairs", "--m-is-monster", "--json")


def _tutorial(parser: Parser) -> None:
    parser.add_argument("--delve", action="store_true", help="the Delve's lesson instead")
    _add_flags(parser, "--json")


def _adventure(parser: Parser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="its name, or its number")
    _add_seed(parser, "fix all that is left to chance")
    _add_flags(parser, "--json")


def _games(parser: Parser) -> None:
    _add_id(parser, "--delete", "delete that game for good")


def _scores(parser: Parser) -> None:
    _add_id(parser, "id", "tell how that game went; 'sixrooms replay --list' has the IDs")


def _replay(parser: Parser) -> None:
    _add_id(parser, "id", "that game, and not the one last played")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--cast", action="store_true", help="print it as an asciicast v2")
    instead.add_argument("--list", action="store_true", help="list the recordings, with their IDs")
    instead.add_argument(
        "--delete", type=_whole_number(1), metavar="ID", help="delete that recording"
    )


def _bot(parser: Parser) -> None:
    _add_number(parser, "--games", "how many games to play", most=_MOST_GAMES)
    _add_seed(parser, "the first game's seed; the others follow on from it")
    parser.add_argument("--watch", action="store_true", help="show one game on the screen")
    _add_flags(parser, "--delve", "--json")
    _add_hero(parser)
    _add_rank(parser)
    does = "in the Delve: the share of its fighting turns in which it errs, such as 0.1"
    parser.add_argument("--slips", type=_share, default=0.0, metavar="SHARE", help=does)
    _add_rooms(parser)


def _edit(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="a new one starts as one room")


def _show(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help=_STDIN)
    _add_number(parser, "--level", "which level", usual=1)
    parser.add_argument("--watch", action="store_true", help="redraw whenever the file is saved")
    parser.add_argument("--ruler", action="store_true", help="number each room's rows and columns")
    _add_seed(parser, "which dungeon, or which monsters in a file")
    _add_flags(parser, "--hallways", "--m-is-monster", "--delve", "--json")
    _add_rooms(parser)


def _check(parser: Parser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help=_STDIN)
    parser.add_argument("--fix", action="store_true", help="print the file as repaired instead")
    parser.add_argument(
        "--as", dest="form", choices=("lines", "pictures"), help="with --fix, write its rooms so"
    )
    parser.add_argument("--delve", action="store_true", help="check them as rooms for --rooms")
    _add_flags(parser, "--hallways", "--m-is-monster")


def _solve(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help=_STDIN)
    _add_flags(parser, "--hallways", "--m-is-monster")
    _add_number(parser, "--seconds", "its limit of time", usual=60)
    _add_number(parser, "--megabytes", "its limit of memory")


def _new(parser: Parser) -> None:
    _add_seed(parser, "print the same level each time")


_COMMANDS: dict[str, tuple[Callable[[Parser], None], str]] = {
    _PLAY: (_play, "Plays room files in turn. With no arguments, opens the home screen."),
    "tutorial": (_tutorial, "Teaches Rogue in five short levels."),
    "adventure": (_adventure, "Lists the adventures that come with the game, or plays one."),
    "games": (
        _games,
        "Lists unfinished games, the latest first. 'sixrooms --continue ID' goes on with one.",
    ),
    "scores": (_scores, "Lists finished games, the best first."),
    "replay": (_replay, "Plays the recording of a game, finished or not."),
    "bot": (_bot, "Lets a bot play the dungeon, and reports how it fared."),
    "edit": (_edit, "Draws a room file on the screen. ? there lists the keys."),
    "show": (_show, "Prints a level of a room file, or with no file of the dungeon."),
    "check": (_check, "Lists what is wrong in room files. Status: 0 clean, 1 warnings, 2 refused."),
    "solve": (
        _solve,
        "Prints keys that finish a room file, when piped into 'sixrooms --seed 0 FILE'.\n"
        "Leave out --seed if the file has a seed: line of its own.\n"
        "Status: 0 solved, 1 there is no way, 2 refused, 3 undecided.",
    ),
    "new": (_new, "Prints a random level, strictly in the course's format."),
}


def _add_flags(parser: Parser, *flags: str) -> None:
    for flag in flags:
        parser.add_argument(flag, action="store_true", help=_FLAGS[flag])


def _add_hero(parser: Parser) -> None:
    does = "in the Delve: warden, thief, ranger or witch"
    parser.add_argument("--hero", type=str.lower, metavar="NAME", help=does)


def _add_rank(parser: Parser) -> None:
    does = f"in the Delve: from 0 to {_TOP_RANK}, each with one more rule"
    parser.add_argument("--rank", type=_whole_number(0, _TOP_RANK), metavar="N", help=does)


def _add_rooms(parser: Parser) -> None:
    parser.add_argument("--rooms", metavar="FILE", help="mix this file's rooms into the Delve")


def _add_seed(parser: Parser, does: str) -> None:
    parser.add_argument("--seed", type=_whole_number(0), metavar="N", help=does)


def _add_id(parser: Parser, name: str, does: str) -> None:
    nargs = None if _is_flag(name) else "?"
    parser.add_argument(name, nargs=nargs, type=_whole_number(1), metavar="ID", help=does)


def _add_number(
    parser: Parser, flag: str, does: str, usual: int | None = None, most: int = MAX_SEED
) -> None:
    does += f" (default {usual})" if usual else ""
    parser.add_argument(flag, type=_whole_number(1, most), default=usual, metavar="N", help=does)


def _share(text: str) -> float:
    if text.replace(".", "", 1).isdecimal() and float(text) <= 1:
        return float(text)
    raise argparse.ArgumentTypeError(f"'{text}' is not a number from 0 to 1, such as 0.1")


def _whole_number(low: int, high: int = MAX_SEED) -> Callable[[str], int]:
    def read(text: str) -> int:
        if text.isdecimal() and len(text) < 30 and low <= int(text) <= high:
            return int(text)
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {low} to {high}")

    return read
