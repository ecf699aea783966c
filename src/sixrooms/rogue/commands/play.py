"""`sixrooms [FILE...]`: starts a game, or continues one."""

import argparse

from sixrooms.cli.arguments import Parser
from sixrooms.cli.launching import launch, new_context
from sixrooms.rogue.console import options
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.rulebooks import hero_named
from sixrooms.rogue.starting.kept_game import begin
from sixrooms.rogue.starting.loading import chief_warnings, insist_on_level, load
from sixrooms.rogue.starting.own_rooms import delve_rules, load_own_rooms
from sixrooms.rogue.starting.recipes import Recipe, of_files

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
    if given.daily and set(arguments) - {"--daily", "--delve", "--json"}:
        parser.error("--daily takes no file, seed, hero or rules: the date decides")
    has_rules = given.m_is_monster or any(chosen) or is_delve or given.rogue
    if given.resume is not None and (given.files or given.seed is not None or has_rules):
        parser.error("--continue takes no file, seed or rules: the game keeps its own")
    if given.rogue and is_delve:
        parser.error("--rogue and the Delve are different games")
    context = new_context()
    context.wants_json = given.json
    if given.daily:
        from sixrooms.rogue.starting.daily import todays_game  # These need the database at once.

        return launch(todays_game(context), context)
    if given.resume is not None:
        from sixrooms.rogue.starting.resuming import resume

        return launch(resume(context, given.resume or None), context)
    return launch(begin(context, _recipe(given, chosen, is_delve)), context)


def _recipe(given: argparse.Namespace, chosen: Options, is_delve: bool) -> Recipe:
    files = [load(path, given.m_is_monster, given.hallways, delve=is_delve) for path in given.files]
    recipe = of_files(files, chosen)._replace(seed=given.seed, practice_level=given.level or 0)
    insist_on_level(recipe.practice_level, len(recipe.levels), ", ".join(given.files))
    if not is_delve:
        return recipe
    own_rooms = load_own_rooms(given.rooms, given.m_is_monster) if given.rooms else None
    warnings = chief_warnings([*files, own_rooms] if own_rooms else files)
    recipe = recipe._replace(rules=delve_rules(own_rooms), warnings=warnings, asks_for_a_hero=True)
    return recipe.with_hero(hero_named(given.hero)) if given.hero else recipe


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
    parser.add_argument("--rogue", action="store_true", help="Rogue's dungeon, at once")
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
