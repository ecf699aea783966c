"""Covering a room's plates, as one move of the search of a level."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.planning.bounds.means import breaks_boulders
from sixrooms.rogue.planning.effort import Effort
from sixrooms.rogue.planning.nodes import Node
from sixrooms.rogue.planning.plates.board import Puzzle
from sixrooms.rogue.planning.plates.covering import Covering
from sixrooms.rogue.planning.plates.yards import Yard
from sixrooms.rogue.planning.world import Boulders

Coverings = dict[object, Covering]  # A puzzle is worked at once, for all the searches that meet it.

_YARD_BYTES = 2000


class _Errand(NamedTuple):
    node: Node
    yard: Yard
    puzzle: Puzzle
    covering: Covering
    ways_taken: int = 0


class Errands:
    def __init__(self, first_boulders: Boulders, coverings: Coverings, effort: Effort) -> None:
        self._first_boulders, self._coverings, self._effort = first_boulders, coverings, effort
        self._yard = effort.cached(Yard, 64, lambda _: _YARD_BYTES)
        self._floors_tried = set[object]()
        self._waiting = deque[_Errand]()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def offer(self, node: Node, stand: Cell) -> bool:
        """Whether that leaves no other push worth trying.

        A floor is tried as it is first met, and whenever its boulders are still untouched.
        """
        world = node.world
        if not world.stage.plates or (room := world.zone_of(stand)) is None:
            return False
        yard, walls = self._yard(world, room), world.stage.chambers[room].walls
        is_untouched = not any(map(walls.holds, node.boulders ^ self._first_boulders))
        for puzzle, is_all_there_is in yard.tasks(node.boulders, stand):
            floor = walls, puzzle.board.floor, puzzle.board.footing, puzzle.plates
            if is_untouched or floor not in self._floors_tried:
                self._floors_tried.add(floor)
                key = floor, puzzle.boulders, puzzle.hero
                covering = self._coverings.setdefault(key, Covering(puzzle, self._effort))
                self._waiting.append(_Errand(node, yard, puzzle, covering))
                if is_all_there_is and not breaks_boulders(world.game):
                    return True
        return False

    def advance(self) -> Iterator[tuple[Node, int]]:
        """One takes its turn. Each way that it has found comes with the plates that it covers."""
        node, yard, puzzle, covering, taken = errand = self._waiting.popleft()
        if taken == len(covering.ways):
            covering.advance()
        if not covering.is_done:
            self._waiting.append(errand._replace(ways_taken=len(covering.ways)))
        for way in covering.ways[taken:]:
            yield node.then(node.cost, None, *yard.steps(puzzle, way)), puzzle.plates.bit_count()
