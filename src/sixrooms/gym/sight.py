"""Sight is most of a Delve's step, and an agent stands on the same cells again and again."""

from collections.abc import Callable

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.level.cells import Region
from sixrooms.rogue.level.geometry import Cell


class KeptSight:
    """The Delve's sight, worked out once for each cell while the ground and the seals stay."""

    def __init__(self, sight: Callable[[Game], Region]) -> None:
        self._sight = sight
        self._holds_for: tuple[object, ...] = ()
        self._from_cell: dict[Cell, Region] = {}

    def __call__(self, game: Game) -> Region:
        stage, here = game.stage, game.hero.cell
        if (stage.ground, stage.pending, game.depth) != self._holds_for:
            self._holds_for, self._from_cell = (stage.ground[:], stage.pending, game.depth), {}
        if here not in self._from_cell:
            self._from_cell[here] = self._sight(game)
        return self._from_cell[here]
