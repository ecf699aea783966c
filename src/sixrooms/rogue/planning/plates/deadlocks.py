"""What shows that the plates can no longer be covered, or that only a few pushes matter."""

from functools import lru_cache

from sixrooms.grid.cells import Cells, each, union
from sixrooms.rogue.planning.plates.board import Board

_MOST_FROZEN_SETS_KEPT = 2000

_Quota = tuple[Cells, int]  # Cells, and how many of the boulders on them can come to any use.


class Quotas:
    """Cells from which a boulder can reach only certain goals have room for only so many."""

    def __init__(self, board: Board, goals: Cells, pulled: bool, fixed: Cells = 0) -> None:
        basins = [union(board.waves(goal, not pulled, fixed)) for goal in each(goals & ~fixed)]
        self.live = union(basins)
        parts = [self.live]
        for basin in {*basins}:
            parts = [it for part in parts for it in (part & basin, part & ~basin) if it]
        self._quotas: list[_Quota] = []
        for part in parts:
            if others := [basin for basin in basins if not basin & part]:
                self._quotas.append((self.live & ~union(others), len(basins) - len(others)))
        self._basins = {*basins}

    def are_met(self, boulders: Cells, spare: int) -> bool:
        spare -= (boulders & ~self.live).bit_count()
        for cells, most in self._quotas:
            if (boulders & cells).bit_count() > most + spare:
                return False
        return spare >= 0 and all(map(boulders.__and__, self._basins))


class Deadlocks:
    """Of pushing. `spare` is how many boulders there are beyond one for each plate."""

    def __init__(self, board: Board, plates: Cells, spare: int) -> None:
        self._board, self._plates, self._spare = board, plates, spare
        self._quotas = lru_cache(_MOST_FROZEN_SETS_KEPT)(
            lambda frozen: Quotas(board, plates, False, frozen)
        )
        self.usable = board.floor if spare else self._quotas(0).live
        self._axes = [(step, self._movable(step)) for step in (1, board.grid.width)]

    def is_lost(self, boulders: Cells) -> bool:
        frozen = self._frozen(boulders)
        spare = self._spare - (frozen & ~self._plates).bit_count()
        return spare < 0 or not self._quotas(frozen).are_met(boulders ^ frozen, spare)

    def worth_pushing(self, boulders: Cells, reach: Cells) -> Cells:
        """A corral is floor that boulders shut off. If one must be opened, and every push that
        could ever open it goes inward and can be made now, nothing is lost by starting there.
        """
        board = self._board
        if self._spare or not (shut_off := board.footing & ~boulders & ~reach):
            return boulders
        for corral in board.regions(shut_off):
            for _ in range(2):
                fence = board.grid.beside(corral) & boulders | corral & boulders
                if self._must_open_now(corral & ~fence, fence, reach):
                    return fence
                corral = board.joined(corral, board.footing & ~reach)
        return boulders

    def _must_open_now(self, corral: Cells, fence: Cells, reach: Cells) -> bool:
        if not (fence & ~self._plates or corral & self._plates):
            return False
        stands, ends = self._board.footing & ~corral & ~fence, self.usable & ~fence
        for step, _ in self._axes:
            if fence & stands << step & ends >> step & ~(reach << step & corral >> step):
                return False
            if fence & stands >> step & ends << step & ~(reach >> step & corral << step):
                return False
        return True

    def _movable(self, step: int) -> Cells:
        footing, usable = self._board.footing, self.usable
        return footing << step & usable >> step | footing >> step & usable << step

    def _frozen(self, frozen: Cells) -> Cells:
        """The boulders that hold each other still."""
        (_, across), (width, along) = self._axes
        while loose := frozen & (
            across & ~(frozen << 1 | frozen >> 1) | along & ~(frozen << width | frozen >> width)
        ):
            frozen ^= loose
        return frozen
