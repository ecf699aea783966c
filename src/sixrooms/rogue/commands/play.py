"""`sixrooms [FILE...]`: starts a game, or continues one."""

import argparse

from sixrooms.cli.arguments import Parser
from sixrooms.rogue.console import options
from sixrooms.rogue.console.loading import chief_warnings, insist_on_level, load
from sixrooms.rogue.console.options import seed_or_random
from sixrooms.rogue.console.own_rooms import delve_rules, load_own_rooms
from sixrooms.rogue.console.playing import Fresh, HeroWanted, Stored, play, title_for
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.rulebooks import hero_named, practice_game, rules_for

_LATEST = 0
_OTHER_COMMANDS = """\
other commands (each has its own --help):
  to play    tutorial  adventure  games  scores  replay  bot
  to write   edit  show  check  solve  new"""


def main(arguments: list[str]) -> int:
    parser = _parser()
    given = parser.parse_with_files(arguments)
    chosen = Options(given.combat, given.hallways, given.auto_stairs)
    is_delve = bool(given.delve or given.hero or given.rooms)
    if given.level and not given.files:
        parser.error("--level needs a file")
    if given.daily:
        if set(arguments) - {"--daily", "--delve", "--json"}:
            parser.error("--daily takes no file, seed, hero or rules: the date decides")
        from sixrooms.rogue.console.daily import todays_game  # It needs the database at once.

        return play(todays_game(), given.json)
    if given.resume is not None:
        if given.files or given.seed is not None or given.m_is_monster or any(chosen) or is_delve:
            parser.error("--continue takes no file, seed or rules: the game keeps its own")
        return play(Stored(given.resume or None), given.json)
    files = [load(path, given.m_is_monster, given.hallways, delve=is_delve) for path in given.files]
    levels = [level for file in files for level in file.levels]
    seed = seed_or_random(given.seed)
    insist_on_level(given.level or 0, len(levels), ", ".join(given.files))
    own_rooms = load_own_rooms(given.rooms, given.m_is_monster) if given.rooms else None
    rules = delve_rules(own_rooms) if is_delve else rules_for(levels, chosen)
    warnings = chief_warnings([*files, own_rooms] if own_rooms else files)

    def fresh(chosen: Options) -> Fresh:
        if given.level:
            game = practice_game(rules, seed, levels, chosen, given.level)
        else:
            game = new_game(rules, seed, levels, chosen)
        return Fresh(game, title_for(game, given.files), warnings)

    def with_hero(name: str | None) -> Fresh:
        return fresh(chosen._replace(hero=hero_named(name)))

    if not is_delve:
        return play(fresh(chosen), given.json)
    return play(with_hero(given.hero) if given.hero else HeroWanted(rules, with_hero), given.json)


def _parser() -> Parser:
    parser = Parser(
        "sixrooms",
        "Plays room files in turn, and the dungeon below. With none, plays the dungeon.",
        _OTHER_COMMANDS,
    )
    parser.usage = "sixrooms [options] [FILE...]"  # So that the help fits one screen.
    parser.add_argument("files", nargs="*", metavar="FILE", help=argparse.SUPPRESS)
    parser.add_argument(
        "--continue",
        dest="resume",
        nargs="?",
        const=_LATEST,
        type=options.whole_number(1),
        metavar="ID",
        help="go on with the latest unfinished game, or with that one",
    )
    options.add_delve(parser)
    parser.add_argument(
        "--daily", action="store_true", help="today's Delve, the same for everybody"
    )
    options.add_rooms(parser)
    parser.add_argument(
        "--level",
        type=options.whole_number(1),
        metavar="N",
        help="start on that level, as practice",
    )
    options.add_seed(parser, "fix all that is left to chance")
    options.add_flags(parser, "--combat", "--hallways", "--auto-stairs", "--m-is-monster", "--json")
    return parser
