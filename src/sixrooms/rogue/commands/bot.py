"""`sixrooms bot`: the bot plays many games, or one on the screen."""

import argparse
import json

from sixrooms.cli.arguments import Parser
from sixrooms.cli.launching import insist_on_a_terminal, launch, new_context
from sixrooms.rogue.bots.batch import play_all
from sixrooms.rogue.bots.game import STUCK, BotGame
from sixrooms.rogue.bots.watching import Watching
from sixrooms.rogue.console import options
from sixrooms.rogue.console.bot_report import print_report, report_data
from sixrooms.rogue.engine.game import MAX_SEED
from sixrooms.rogue.rulebooks import DELVE, hero_named, rules_named
from sixrooms.rogue.starting.recipes import seed_or_random

_USUAL_GAMES = 10
_MOST_GAMES = 100_000


def main(arguments: list[str]) -> int:
    parser = _parser()
    given = parser.parse_args(arguments)
    first = seed_or_random(given.seed)
    heroes = (
        [hero_named(given.hero)]
        if given.hero
        else [*rules_named(DELVE).heroes]
        if given.delve
        else [""]
    )
    if given.watch:
        if given.games or given.json:
            parser.error("--watch shows one game, and takes neither --games nor --json")
        insist_on_a_terminal()
        context, bot = new_context(), BotGame.seeded(first, heroes[0])
        return launch(Watching(context, bot), context) or int(bot.outcome == STUCK)
    seeds = range(first, first + (given.games or _USUAL_GAMES))
    if seeds[-1] > MAX_SEED:
        parser.error(f"the last game's seed would be over {MAX_SEED}")
    records = play_all(seeds, heroes)
    if given.json:
        print(json.dumps(report_data(records)))
    else:
        print_report(records)
    return int(any(record.outcome == STUCK for record in records))


def _parser() -> argparse.ArgumentParser:
    parser = Parser("sixrooms bot", "Lets a bot play the dungeon, and reports how it fared.")
    parser.add_argument(
        "--games",
        type=options.whole_number(1, _MOST_GAMES),
        metavar="N",
        help=f"how many games to play ({_USUAL_GAMES} if not given)",
    )
    options.add_seed(parser, "the first game's seed; the others follow on from it")
    parser.add_argument("--watch", action="store_true", help="show one game on the screen")
    options.add_delve(parser)
    options.add_flags(parser, "--json")
    return parser
