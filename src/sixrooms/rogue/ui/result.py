"""What is printed when a game ends."""

from collections.abc import Iterator
from typing import Any

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.grammar import counted
from sixrooms.rogue.level.kinds import Kind, things


def result_text(game: Game) -> str:
    lines = []
    for kind, name, count in _finds(game):
        worth = f" ({counted(game.gold_found, 'piece')})" if kind is Kind.GOLD else ""
        lines.append(f"  {things(kind, count, name)}{worth}")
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
            {"kind": str(kind), "name": name, "count": count} for kind, name, count in _finds(game)
        ],
    }


def _finds(game: Game) -> Iterator[tuple[Kind, str, int]]:
    for kind in Kind:
        for (found, name), count in game.picked_up.items():
            if found is kind:
                yield kind, game.rules.lore.noun(game, kind, name), count
