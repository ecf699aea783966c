"""Finding where a player can get stuck: where neither play nor restarting the level can win.

A restart undoes any slip within a level, so most such places are arrivals: the hero has come down
without something. Each is reached in the real game before it is told of.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.planning.atlas import Arrival, Blame, Leg
from sixrooms.rogue.planning.effort import Work
from sixrooms.rogue.planning.nodes import Node
from sixrooms.rogue.planning.sandbox import Step
from sixrooms.rogue.planning.search import Search
from sixrooms.rogue.planning.world import Reach
from sixrooms.rogue.solver.expedition import Expedition

_STEPS_BETWEEN_LOOKS = 500
_MOST_PLACES_TRIED = 200  # On a level that cannot be restarted.
_MOST_PLANS = 8


class Stranding(NamedTuple):
    keys: str  # From the start of the game.
    depth: int  # Of the level on which the slip is made.
    blame: Blame


class Hunt:
    """It goes on from a proof. What it finds is sure, but a long search may miss some."""

    def __init__(self, expedition: Expedition) -> None:
        self.found: dict[Blame, Stranding] = {}
        self._expedition, self._atlas = expedition, expedition.atlas

    def work(self) -> Iterator[None]:
        expedition, atlas = self._expedition, self._atlas
        for arrival in [it for it in expedition.ways if not it.game.stage.terms.puzzle]:
            yield from self._try_level(arrival)
        atlas.be_thorough(expedition.ways)
        while True:
            if leg := self._next_leg():
                yield from expedition.cross(leg)
            elif atlas.is_busy:
                yield from atlas.until_news(_STEPS_BETWEEN_LOOKS)
            else:
                return

    def _next_leg(self) -> Leg | None:
        """Towards a dead end of a new sort. Those that have been come to are noted."""
        atlas, ways, dead_ends = self._atlas, self._expedition.ways, self._atlas.dead_ends()
        brinks = {
            leg.end: atlas.blame_for(leg.end)
            for arrival in atlas.arrivals
            for leg in (() if arrival in dead_ends else arrival.legs.values())
            if leg.end and leg.end in dead_ends and not leg.end.game.outcome
        }
        for end in (it for it in brinks if it in ways):
            self.found.setdefault(
                brinks[end], Stranding(ways[end].keys, end.game.depth - 1, brinks[end])
            )
        return self._expedition.next_leg(
            lambda leg: (
                leg.end is not None and leg.end in brinks and brinks[leg.end] not in self.found
            )
        )

    def _try_level(self, arrival: Arrival) -> Work[None]:
        played = self._expedition.playthrough_from(arrival)
        for _ in range(_MOST_PLANS):
            work = self._way_to_a_trap(played.way.game, arrival)
            if (steps := (yield from self._expedition.effort.metered(work))) is None:
                return
            yield from played.follow(steps)
            if played.is_over:
                return
            if blame := (yield from self._atlas.blame_in(played.way.game, arrival.means)):
                self.found.setdefault(blame, Stranding(played.way.keys, arrival.game.depth, blame))
                return

    def _way_to_a_trap(self, game: Game, arrival: Arrival) -> Work[list[Step] | None]:
        places, tried = deque[tuple[Node, Reach]](), 0
        searching = Search(game, arrival.plot, self._expedition.effort, self._atlas.coverings)
        searching.on_reach = lambda node, reach: places.append((node, reach))
        for _ in searching.run():
            while places:
                (node, reach), tried = places.popleft(), tried + 1
                there = node.world.game_with(node.boulders, reach.start)
                if not there.questions and (yield from self._atlas.blame_in(there, arrival.means)):
                    return (yield from node.way_to(reach.start))
            if tried > _MOST_PLACES_TRIED:
                break
            yield
        return None
