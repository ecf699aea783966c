"""How the bot fared."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from statistics import mean, median
from typing import Any

from sixrooms.app.text import shortened
from sixrooms.cli.table import print_table
from sixrooms.grammar import counted, listed
from sixrooms.rogue.bots.game import STUCK, Record
from sixrooms.rogue.delve.catalogue import REGIONS, region_of
from sixrooms.rogue.engine.game import Outcome
from sixrooms.rogue.level.room import Room
from sixrooms.rogue.starting.own_rooms import room_name

_JSON_FIELDS = ("seed", "outcome", "deepest", "turns", "gold", "keys")
_LONGEST_BAR = 40


def report_data(records: list[Record], has_rooms: bool = False) -> dict[str, Any]:
    fields = _JSON_FIELDS + ("hero_name", "killer") * bool(records[0].hero_name)
    games = [{name: getattr(each, name) for name in fields} for each in records]
    for game, record in zip(games, records if has_rooms else (), strict=False):
        game["rooms"] = [visit._asdict() for visit in record.visits]
    return {"games": games}


def print_rooms(records: list[Record], rooms: Sequence[Room]) -> None:
    """Where each of a player's own rooms was met, and what it cost."""
    rows = []
    for room in rooms:
        visits = [visit for record in records for visit in record.visits if visit.line == room.line]
        levels = " ".join(map(str, sorted({visit.depth for visit in visits})))
        cost = f"{mean(visit.damage for visit in visits):.1f}" if visits else ""
        deaths = sum(visit.is_fatal for visit in visits)
        rows.append((shortened(room_name(room), 36), len(visits), levels, cost, deaths))
    print()
    print_table(("Your room", "Entered", "On level", "Hp lost", "Deaths"), rows)


def print_report(records: list[Record]) -> None:
    won, stuck = _seeds(records, Outcome.WON), _seeds(records, STUCK)
    depths = [record.deepest for record in records]
    print(
        f"Won {len(won)} of {counted(len(records), 'game')} from seed {records[0].seed}.",
        f"The median deepest level was {median(depths):g}.",
    )
    if stuck:
        print(f"STUCK in {counted(len(stuck), 'game')}: seed {listed(stuck)}.")
    print()
    if records[0].hero_name:
        _print_heroes_and_regions(records)
    else:
        print_table(("Deepest", "Games", ""), _histogram(depths))
    if killers := Counter(record.killer for record in records if record.killer):
        print()
        print_table(("Killed by", "Games"), killers.most_common())


def _print_heroes_and_regions(records: list[Record]) -> None:
    games = Counter(record.hero_name for record in records)
    wins = Counter(record.hero_name for record in records if record.outcome == Outcome.WON)
    print_table(("Hero", "Games", "Won"), [(name, games[name], wins[name]) for name in games])
    print()
    deaths = Counter(region_of(record.deepest) for record in records if record.killer)
    print_table(
        ("Died in", "Games"),
        [(region.name, deaths[number]) for number, region in enumerate(REGIONS)],
    )


def _seeds(records: list[Record], outcome: str) -> list[str]:
    return [str(record.seed) for record in records if record.outcome == outcome]


def _histogram(depths: list[int]) -> list[tuple[int, int, str]]:
    games = Counter(depths)
    scale = min(_LONGEST_BAR / max(games.values()), 1)
    return [
        (depth, games[depth], "#" * ceil(games[depth] * scale))
        for depth in range(min(depths), max(depths) + 1)
    ]
