"""What `--list` prints: every enemy's place, and a picture of each sector."""

import json
from collections.abc import Iterator
from itertools import pairwise

from sixrooms.grammar import counted
from sixrooms.shooter.formations import by_sector, fits, fitted
from sixrooms.shooter.mission import WIDTH, Mission, Placement

_PICTURE_COLS = 41
_PIXELS_PER_ROW = 33
_LONGEST_GAP = 3  # Rows. A longer stretch of empty sky is drawn as one dotted row.


def as_json(mission: Mission) -> str:
    enemies = [
        {"type": enemy.type, "sector": enemy.sector, "zone": enemy.zone, "x": enemy.x, "y": enemy.y}
        for enemy in mission.enemies
    ]
    return json.dumps({"enemies": enemies})


def as_text(mission: Mission) -> str:
    if not mission.enemies:
        return "No enemies but the boss that the game adds."
    lines = [_table_row("type", "sector", "zone", "x", "y")]
    for enemy in mission.enemies:
        x, y = f"{enemy.x:.15g}", f"{enemy.y:.15g}"
        lines.append(_table_row(enemy.type, enemy.sector, enemy.zone, x, y))
    for sector, formation in by_sector(mission).items():
        count = counted(len(formation), "enemy")
        moved = "" if fits(formation) else ", moved in x to fit the screen"
        lines += ["", f"Sector {sector}: {count}{moved}", *_picture(fitted(formation))]
    if mission.lacks_boss:
        lines += [
            "",
            f"Sector {mission.grid.sectors}, the last, has no boss, so the game adds one.",
        ]
    return "\n".join(lines)


def _table_row(*values: object) -> str:
    return "{:>4} {:>7} {:>5} {:>10} {:>10}".format(*values)


def _picture(formation: list[Placement]) -> Iterator[str]:
    """Each enemy is the digit of its type, and the first to come on is at the bottom."""
    rows: dict[int, list[str]] = {}
    for enemy in formation:
        cells = rows.setdefault(round(enemy.y / _PIXELS_PER_ROW), [" "] * _PICTURE_COLS)
        cells[round(enemy.x / WIDTH * (_PICTURE_COLS - 1))] = str(enemy.flies_as.value)
    edge, empty = f"+{'-' * _PICTURE_COLS}+", " " * _PICTURE_COLS
    numbers = sorted(rows)
    yield edge
    for number, following in pairwise([*numbers, numbers[-1] + 1]):
        yield f"|{''.join(rows[number])}|"
        gap = following - number - 1
        yield from [f"|{empty}|"] * gap if gap <= _LONGEST_GAP else [f":{empty}:"]
    yield edge
