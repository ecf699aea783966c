"""`sixrooms bot`: the bot plays many games, or one on the screen."""

import json
from argparse import Namespace

from sixrooms.chance import MAX_SEED
from sixrooms.cli.bot_batch import play_all
from sixrooms.cli.bot_report import print_report, print_rooms, report_data
from sixrooms.cli.launching import insist_on_a_terminal, launch, new_context
from sixrooms.hosts.streams import tell
from sixrooms.rogue.bots.delve.player import Manner
from sixrooms.rogue.bots.game import STUCK, BotGame
from sixrooms.rogue.bots.watching import Watching
from sixrooms.rogue.rulebooks.delve import delve_heroes, hero_named
from sixrooms.rogue.starting.loading import chief_warnings
from sixrooms.rogue.starting.own_rooms import load_own_rooms, pool_of
from sixrooms.rogue.starting.recipes import seed_or_random

_USUAL_GAMES = 10


def run(given: Namespace) -> int:
    first = seed_or_random(given.seed)
    file = load_own_rooms(given.rooms) if given.rooms else None
    own = file and pool_of(file)
    if file:
        tell(*chief_warnings([file]))
    heroes = [*delve_heroes()] if given.delve or own else [""]
    heroes = [hero_named(given.hero)] if given.hero else heroes
    if (given.rank is not None or given.slips) and not heroes[0]:
        given.error("--rank and --slips go with --delve")
    manner = Manner(given.rank or 0, given.slips)
    if given.watch:
        if given.games or given.json:
            given.error("--watch shows one game, and takes neither --games nor --json")
        insist_on_a_terminal()
        context, bot = new_context(), BotGame.seeded(first, heroes[0], manner, own)
        return launch(Watching(context, bot), context) or int(bot.outcome == STUCK)
    seeds = range(first, first + (given.games or _USUAL_GAMES))
    if seeds[-1] > MAX_SEED:
        given.error(f"the last game's seed would be over {MAX_SEED}")
    records = play_all(seeds, heroes, manner, own)
    if given.json:
        print(json.dumps(report_data(records, has_rooms=bool(own))))
    else:
        print_report(records)
        if own:
            print_rooms(records, own.rooms)
    return int(any(record.outcome == STUCK for record in records))
