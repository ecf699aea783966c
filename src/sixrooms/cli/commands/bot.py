"""`sixrooms bot`: the bot plays many games, or one on the screen."""

import json
from argparse import Namespace

from sixrooms.chance import MAX_SEED
from sixrooms.cli.commands.bot_batch import play_all
from sixrooms.cli.commands.bot_report import print_report, report_data
from sixrooms.cli.launching import insist_on_a_terminal, launch, new_context
from sixrooms.rogue.bots.game import STUCK, BotGame
from sixrooms.rogue.bots.watching import Watching
from sixrooms.rogue.rulebooks import delve_heroes, hero_named
from sixrooms.rogue.starting.recipes import seed_or_random

_USUAL_GAMES = 10


def run(given: Namespace) -> int:
    first = seed_or_random(given.seed)
    heroes = [hero_named(given.hero)] if given.hero else [*delve_heroes()] if given.delve else [""]
    if given.watch:
        if given.games or given.json:
            given.error("--watch shows one game, and takes neither --games nor --json")
        insist_on_a_terminal()
        context, bot = new_context(), BotGame.seeded(first, heroes[0])
        return launch(Watching(context, bot), context) or int(bot.outcome == STUCK)
    seeds = range(first, first + (given.games or _USUAL_GAMES))
    if seeds[-1] > MAX_SEED:
        given.error(f"the last game's seed would be over {MAX_SEED}")
    records = play_all(seeds, heroes)
    if given.json:
        print(json.dumps(report_data(records)))
    else:
        print_report(records)
    return int(any(record.outcome == STUCK for record in records))
