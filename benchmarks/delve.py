"""Making a level of the Delve.

`python -m benchmarks.delve FIRST_SEED GAMES` plays the bot in its two lesser styles instead.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable
from functools import partial

from sixrooms.cli.commands.bot_batch import play_all
from sixrooms.rogue.bots.delve.player import Style
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.rulebooks import delve_heroes, game_of


def level_ms() -> float:
    """The slowest of the twelve levels, each at its best of three seeds."""
    games = [game_of([], seed, Options(hero="warden")) for seed in range(3)]
    return max(
        min(_ms(partial(game.rules.enter_level, game, depth)) for game in games)
        for depth in range(1, 13)
    )


def _ms(job: Callable[[], object]) -> float:
    started = time.process_time()
    job()
    return 1000 * (time.process_time() - started)


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    for style in (Style.RUNS, Style.HOLDS_DOORWAYS):
        records = play_all(range(first, first + count), [*delve_heroes()], style)
        print(style.name.lower(), Counter(map(str, (record.outcome for record in records))))
