"""`sixrooms [FILE...]`: starts a game, or continues one."""

from sixrooms.rogue.console import options
from sixrooms.rogue.console.loading import chief_warnings, load
from sixrooms.rogue.console.options import seed_or_random
from sixrooms.rogue.console.playing import Fresh, Stored, play, title_for
from sixrooms.rogue.engine.game import Options
from sixrooms.rogue.rulebooks import game_of
from sixrooms.terminal.arguments import Parser

_LATEST = 0
_OTHER_COMMANDS = """\
other commands (each has its own --help):
  sixrooms tutorial     learn by playing five short levels
  sixrooms adventure    list or play the adventures that come with the game
  sixrooms games        list or delete unfinished games
  sixrooms scores       the high scores, and how each game ended
  sixrooms replay       watch a game again
  sixrooms show FILE    print a level's map
  sixrooms check FILE   list what is wrong in a room file
  sixrooms solve FILE   prove that a room file can be finished
  sixrooms new          print a random room file
  sixrooms bot          let the bot play
"""


def main(arguments: list[str]) -> int:
    parser = _parser()
    given = parser.parse_with_files(arguments)
    chosen = Options(given.combat, given.hallways, given.auto_stairs)
    if given.resume is not None:
        if given.files or given.seed is not None or given.m_is_monster or any(chosen):
            parser.error("--continue takes no file, seed or rules: the game keeps its own")
        return play(Stored(given.resume or None), given.json)
    files = [load(path, given.m_is_monster, given.hallways) for path in given.files]
    levels = [level for file in files for level in file.levels]
    game = game_of(levels, seed_or_random(given.seed), chosen)
    return play(Fresh(game, title_for(game, given.files), chief_warnings(files)), given.json)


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
        const=_LATEST,
        type=options.whole_number(1),
        metavar="ID",
        help="go on with the latest unfinished game, or with that one",
    )
    options.add_seed(parser, "fix all that is left to chance")
    options.add_flags(parser, "--combat", "--hallways", "--auto-stairs", "--m-is-monster", "--json")
    return parser
