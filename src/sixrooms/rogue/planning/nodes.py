"""A place in a search, with how it was come to."""

from typing import NamedTuple

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.planning.effort import Work
from sixrooms.rogue.planning.plot import Luggage
from sixrooms.rogue.planning.sandbox import Step
from sixrooms.rogue.planning.walks import walk
from sixrooms.rogue.planning.world import Boulders, World


class Node(NamedTuple):
    world: World
    boulders: Boulders
    hero: Cell
    parent: "Node | None" = None
    steps: tuple[Step, ...] = ()  # From the parent, after a walk to where they start.
    found: frozenset[object] = frozenset()  # All the progress that has been made on the way.
    cost: float = 0
    room: int | None = None  # Of the last push.
    is_pending: bool = False  # The steps make a change, and have yet to be played.
    chock: Cell | None = None  # Where an item must lie, to stop the step's boulder sliding.

    def then(self, cost: float, room: int | None, *steps: Step) -> "Node":
        return Node(self.world, self.boulders, self.hero, self, steps, self.found, cost, room, True)

    def way_to(self, cell: Cell | None) -> Work[list[Step] | None]:
        """From the start of the search. None for a way that leaves things about."""
        node, legs = self, list[list[Step]]()
        while True:
            if node.chock:
                return None
            if cell:
                legs.append([*(yield from walk(node.world, node.boulders, node.hero, cell))])
            if not node.parent:
                return [step for leg in reversed(legs) for step in leg]
            legs.append([*node.steps])
            node, cell = node.parent, node.steps[0][0]


class Exit(NamedTuple):
    """A way off the level."""

    luggage: Luggage | None  # None if it finishes the file.
    game: Game  # As it leaves.
    node: Node
    stairs: Cell | None = None  # To walk to, unless the node's own steps lead off.
