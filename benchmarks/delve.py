"""Making a level of the Delve, and how the game is balanced.

`python -m benchmarks.delve FIRST_SEED GAMES [BOT...]` lets each of `_BOTS` play, or those named.
"""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from statistics import mean, median

from sixrooms.cli.bot_batch import play_all
from sixrooms.rogue.bots.delve.player import Manner, Style
from sixrooms.rogue.bots.game import STUCK, Record
from sixrooms.rogue.delve.catalogue import BOONS, HEROES, REGIONS, SUPPLIES, WEAPONS, region_of
from sixrooms.rogue.engine.game import Outcome
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.rulebooks.delve import delve_heroes
from sixrooms.rogue.rulebooks.games import game_of

_BOTS = {
    "careful": Manner(),
    "slipping": Manner(slips=0.1),
    "rank-4": Manner(4),
    "waiting": Manner(4, style=Style.WAITS),
    "no-dare": Manner(4, style=Style.TAKES_NO_DARE),
    "rank-8": Manner(8),
}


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


def _shares(names: Iterable[object], most: int | None = None) -> str:
    counts = Counter(names)
    return ", ".join(f"{it} {n / counts.total():.0%}" for it, n in counts.most_common(most))


def print_balance(records: list[Record]) -> None:
    wins = [it for it in records if it.outcome == Outcome.WON]
    deaths = [it for it in records if it.killer]
    stuck = [it.seed for it in records if it.outcome == STUCK]
    print(f"  won {len(wins)} of {len(records)}; stuck on seeds {stuck}")
    print("  wins by hero:", dict(Counter(it.hero_name for it in wins)))
    print("  deaths by level:", dict(sorted(Counter(it.deepest for it in deaths).items())))
    print("  deaths by region:", _shares(REGIONS[region_of(it.deepest)].name for it in deaths))
    print("  killers:", _shares((it.killer for it in deaths), 12))
    if wins:
        turns = sorted(it.turns for it in wins)
        fighting = sum(it.fighting_turns for it in wins) / sum(turns)
        print(
            f"  turns of a win: {turns[0]}, {median(turns):g}, {turns[-1]}; {fighting:.0%} fighting"
        )


def print_use(records: list[Record]) -> None:
    """Of each thing, among the wins that could have had it, and did not start with it."""
    wins, shares = [it for it in records if it.outcome == Outcome.WON], {}
    for name in (*BOONS, *WEAPONS, *SUPPLIES):
        owner = BOONS[name].hero if name in BOONS else ""
        able = [
            name in it.used
            for it in wins
            if owner in ("", it.hero_name)
            and name not in (HEROES[it.hero_name].weapon, HEROES[it.hero_name].supply)
        ]
        shares[name] = mean(able or [0])
    print("in no win:", [name for name, share in shares.items() if not share])
    print("in over half:", [f"{name} {share:.0%}" for name, share in shares.items() if share > 0.5])


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:3])
    played = []
    for bot in sys.argv[3:] or _BOTS:
        print(bot)
        played.append(play_all(range(first, first + count), [*delve_heroes()], _BOTS[bot]))
        print_balance(played[-1])
    print_use([*chain(*played)])
