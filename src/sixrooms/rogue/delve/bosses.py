"""What every boss does: it calls helpers as it is wounded, and its fall ends the fight."""

from sixrooms.rogue.delve.aiming import may_enter
from sixrooms.rogue.delve.catalogue import OnFoe
from sixrooms.rogue.delve.foes import spawn
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.delve.wounds import dismiss
from sixrooms.rogue.grammar import some
from sixrooms.rogue.level.cells import joined_cells
from sixrooms.rogue.level.geometry import Cell

_HELPERS_RANGE = 2


def calls(kind: str, wounds: int, count: int = 1) -> OnFoe:
    """After each so many wounds, so that the helpers have an end."""

    def call(game: Delve, boss: Foe) -> None:
        while boss.hit_points <= boss.max_hit_points - wounds * (boss.calls + 1):
            boss.calls += 1
            cells = _behind_the_hero(game, boss)
            if came := sum(spawn(game, boss, kind, cells) is not None for _ in range(count)):
                game.tell("{monster} calls {name}.", boss, name=some(came, kind))

    return call


def falls(epitaph: str) -> OnFoe:
    def fall(game: Delve, boss: Foe) -> None:
        servants = game.foes_posted_in(game.stage.room_at(boss.post))
        if any(foe.breed.is_boss for foe in servants):
            return
        game.tell(epitaph + " The rest flee." * bool(servants))
        for foe in servants:
            dismiss(game, foe)

    return fall


def _behind_the_hero(game: Delve, boss: Foe) -> list[Cell]:
    """Places for a helper, the best first: near the hero, on the side away from the boss."""
    stage, here = game.stage, game.hero.cell
    floor = joined_cells(boss.cell, lambda it: stage.is_open(it) and may_enter(game, boss, it))
    return sorted(
        floor, key=lambda it: (abs(it.steps_to(here) - _HELPERS_RANGE), -it.steps_to(boss.cell), it)
    )
