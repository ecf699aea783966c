"""The flags of `sixrooms [FILE...]`."""

from sixrooms.rogue.commands import options
from sixrooms.rogue.commands.request import LATEST, Request
from sixrooms.rogue.engine.game import Options
from sixrooms.terminal.arguments import Parser

_OTHER_COMMANDS = """\
other commands (each has its own --help):
  sixrooms tutorial     learn by playing five short levels
  sixrooms games        list or delete unfinished games
  sixrooms scores       the high scores
  sixrooms show FILE    print a level's map
  sixrooms check FILE   list what is wrong in a room file
  sixrooms new          print a random room file
  sixrooms bot          let the bot play
"""


def parse_request(arguments: list[str]) -> Request:
    parser = _parser()
    given = parser.parse_with_files(arguments)
    rules = Options(given.combat, given.hallways, given.auto_stairs)
    request = Request(given.files, given.seed, rules, given.m_is_monster, given.json, given.resume)
    if given.resume is not None and request != Request([], as_json=given.json, resume=given.resume):
        parser.error("--continue takes no file, seed or rules: the game keeps its own")
    return request


def _parser() -> Parser:
    parser = Parser(
        "sixrooms",
        "Plays room files, and the dungeon below them. With no file, plays the dungeon.",
        _OTHER_COMMANDS,
    )
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="room files, one level after another"
    )
    parser.add_argument(
        "--continue",
        dest="resume",
        nargs="?",
        const=LATEST,
        type=options.whole_number(1),
        metavar="ID",
        help="go on with the latest unfinished game, or with that one",
    )
    options.add_seed(parser, "fix all that is left to chance")
    options.add_flags(parser, "--combat", "--hallways", "--auto-stairs", "--m-is-monster", "--json")
    return parser
