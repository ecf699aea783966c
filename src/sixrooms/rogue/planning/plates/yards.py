"""Finding the puzzle in a room of a level, and turning its answer back into steps."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from sixrooms.grid.cells import Cells, Grid, each, first
from sixrooms.grid.flood import Flood
from sixrooms.rogue.level.cues import When
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import FLOOR, GRASS
from sixrooms.rogue.planning.plates.board import Board, Puzzle
from sixrooms.rogue.planning.plates.covering import Push
from sixrooms.rogue.planning.world import Boulders, Move, World

_MOST_CELLS = 2500
_MOST_BOULDERS = 60


class Task(NamedTuple):
    puzzle: Puzzle
    is_all_there_is: bool  # Nothing else can happen until its plates are covered.


class Yard:
    """A room's plain floor. Ice, gaps, traps and all else are left alone, as walls would be."""

    def __init__(self, world: World, room: int) -> None:
        stage = world.stage
        self._world, self._walls = world, (walls := stage.chambers[room].walls)
        self._grid = Grid(walls.right - walls.left + 1)
        is_small = self._grid.width * (walls.bottom - walls.top) <= _MOST_CELLS
        plain = [
            cell
            for cell in (walls.inside.cells() if is_small else ())
            if stage.ground_at(cell) in (FLOOR, GRASS)
            and not (cell in stage.monsters or cell in stage.traps)
        ]
        things = self._bits(stage.items)
        footing = self._bits(plain) & ~(self._bits(world.eventful) & ~things)
        self._board = Board(self._grid, footing & ~things, footing)
        self._plates: dict[str, list[Cell]] = {}
        for cell, name in stage.plates.items():
            if name in world.locks:
                self._plates.setdefault(name, []).append(cell)

    def tasks(self, boulders: Boulders, stand: Cell) -> Iterator[Task]:
        """One for each name that has bare plates where the hero stands."""
        whole, hero = self._board, self._bits([stand])
        if not hero & whole.footing:
            return
        footing = whole.joined(hero, whole.footing)
        board = Board(self._grid, whole.floor & footing, footing)
        here = self._bits(boulders) & footing
        reach = board.joined(hero, footing & ~here)
        if reach & ~board.floor:  # What lies there is picked up first, to clear the floor.
            return
        by_name = {name: self._bits(cells) & footing for name, cells in self._plates.items()}
        for name, plates in by_name.items():
            puzzle = Puzzle(board, plates, here, first(reach))
            if plates & ~here and puzzle.spare >= 0 and here.bit_count() <= _MOST_BOULDERS:
                is_alone = sum(map(bool, by_name.values())) == 1 and not puzzle.spare
                is_whole = plates.bit_count() == len(self._plates[name])
                yield Task(puzzle, is_alone and is_whole and self._is_sealed(board))

    def steps(self, puzzle: Puzzle, pushes: list[Push]) -> tuple[Move, ...]:
        """From where the first push is made."""
        boulders, trail = puzzle.boulders, list[Cells]()
        for start, end in pushes:
            stand = start * start // end
            flood = Flood(self._grid, stand, puzzle.board.footing & ~boulders)
            trail = trail or [stand]
            while trail[-1] != stand:
                trail.append(first(flood.nearest(self._grid.beside(trail[-1]))))
            trail.append(start)
            boulders ^= start | end
        return tuple((here, here.direction_to(to)) for here, to in pairwise(map(self._cell, trail)))

    def _is_sealed(self, board: Board) -> bool:
        """An event that the plates set off could depend on the very cell where the hero stands."""
        world, rim = self._world, self._grid.beside(board.footing) & ~board.footing
        return (
            board.floor == board.footing
            and not any(cue.when is When.OPEN for _, cue in world.cues)
            and all(world.is_inert(self._cell(bit)) for bit in each(rim))
        )

    def _bits(self, cells: Iterable[Cell]) -> Cells:
        top, left, _, _ = self._walls
        inside = filter(self._walls.holds, cells)
        return self._grid.cells((row - top, col - left) for row, col in inside)

    def _cell(self, bit: Cells) -> Cell:
        row, col = divmod(bit.bit_length() - 1, self._grid.width)
        return Cell(self._walls.top + row - 1, self._walls.left + col)
