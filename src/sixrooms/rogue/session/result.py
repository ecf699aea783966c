"""What is printed when a game ends."""

from collections.abc import Iterator
from typing import Any

from sixrooms.grammar import counted
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import noun
from sixrooms.rogue.level.kinds import KIND_ORDER, Kind, things

_JSON_KINDS = {Kind.BOON: Kind.RING}  # The manual's list of kinds has no boon.


def result_text(game: Game) -> str:
    lines = []
    for kind, name, count, is_proper in _finds(game):
        worth = f" ({counted(game.gold_found, 'piece')})" if kind is Kind.GOLD else ""
        proper = name + f" ({count})" * (count > 1)
        lines.append(f"  {proper if is_proper else things(kind, count, name)}{worth}")
    return "\n".join(["You picked up:", *lines]) if lines else "You picked up nothing."


def result_data(game: Game) -> dict[str, Any]:
    return {
        "outcome": str(game.outcome or "quit"),
        "seed": game.seed,
        "depth": game.depth,
        "deepest": game.deepest,
        "turns": game.turns,
        "gold": game.hero.gold,
        "hero": game.hero.cell._asdict(),
        "picked_up": [
            {"kind": str(_JSON_KINDS.get(kind, kind)), "name": name, "count": count}
            for kind, name, count, _ in _finds(game)
        ],
    }


def _finds(game: Game) -> Iterator[tuple[Kind, str, int, bool]]:
    for find in sorted(game.picked_up, key=lambda find: KIND_ORDER[find.kind]):
        name = find.name if find.is_proper else noun(game, find.kind, find.name)
        yield find.kind, name, game.picked_up[find], find.is_proper
