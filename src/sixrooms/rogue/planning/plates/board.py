"""Plain floor as the bits of an integer, and what a lone boulder can do on it."""

from collections.abc import Iterator
from typing import NamedTuple

from sixrooms.grid.cells import Cells, Grid, each

Shift = tuple[Cells, Cells, Cells]  # A boulder's cell, where it goes, and where the hero ends up.


class Board(NamedTuple):
    grid: Grid
    floor: Cells  # For boulders.
    footing: Cells  # For the hero.

    def joined(self, cells: Cells, ground: Cells) -> Cells:
        """`Flood` counts its steps, and so takes longer."""
        width = self.grid.width
        while True:
            grown = (ground + cells ^ ground | cells) & ground  # A carry runs east along each row.
            grown = (grown | grown >> 1 | grown >> width | grown << width) & ground
            if grown == cells:
                return cells
            cells = grown

    def regions(self, ground: Cells) -> Iterator[Cells]:
        while ground:
            yield (region := self.joined(ground & -ground, ground))
            ground ^= region

    def pushes(self, boulders: Cells, reach: Cells, free: Cells) -> Iterator[Shift]:
        for step in 1, self.grid.width:
            for cell in each(boulders & reach << step & free >> step):
                yield cell, cell << step, cell
            for cell in each(boulders & reach >> step & free << step):
                yield cell, cell >> step, cell

    def pulls(self, boulders: Cells, reach: Cells, free: Cells) -> Iterator[Shift]:
        """Pushes, backwards in time."""
        free &= reach
        for step in 1, self.grid.width:
            for cell in each(boulders & free >> step & reach >> 2 * step):
                yield cell, cell << step, cell << 2 * step
            for cell in each(boulders & free << step & reach << 2 * step):
                yield cell, cell >> step, cell >> 2 * step

    def waves(self, cells: Cells, pulled: bool, fixed: Cells = 0) -> Iterator[Cells]:
        """Where one of these boulders can first be after 0, 1, 2... moves, among fixed ones."""
        floor, footing, reached = self.floor & ~fixed, self.footing & ~fixed, cells
        while cells:
            yield cells
            moved = 0
            for step in 1, self.grid.width:
                if pulled:
                    moved |= cells << step & footing >> step | cells >> step & footing << step
                else:
                    moved |= (cells & footing << step) << step | (cells & footing >> step) >> step
            cells = moved & floor & ~reached
            reached |= cells


class Puzzle(NamedTuple):
    board: Board
    plates: Cells
    boulders: Cells
    hero: Cells

    @property
    def spare(self) -> int:
        return self.boulders.bit_count() - self.plates.bit_count()
