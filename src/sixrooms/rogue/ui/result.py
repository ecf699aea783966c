"""What is printed when a game ends."""

from collections.abc import Iterator
from typing import Any

from sixrooms.rogue.engine.carrying import PROPER
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.naming import noun
from sixrooms.rogue.grammar import counted
from sixrooms.rogue.level.kinds import Kind, things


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
            {"kind": str(kind), "name": name, "count": count}
            for kind, name, count, _ in _finds(game)
        ],
    }


def _finds(game: Game) -> Iterator[tuple[Kind, str, int, bool]]:
    for kind in Kind:
        for (found, name), count in game.picked_up.items():
            if found is kind:
                is_proper = name.startswith(PROPER)
                yield kind, name[1:] if is_proper else noun(game, kind, name), count, is_proper
