"""What a solved file could do without. Each is proved by solving the file once more, without it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from sixrooms.grid.search import search
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.level.geometry import Cell
from sixrooms.rogue.level.ground import GATE
from sixrooms.rogue.level.kinds import Kind
from sixrooms.rogue.level.room import Plan
from sixrooms.rogue.planning.effort import Work
from sixrooms.rogue.solver.proof import Proof, Verdict

_LEAST_STATES = 3000
_BARRED = "barred gate"  # No file can name this, since a name has no space.


class Finding(NamedTuple):
    depth: int
    text: str


class Review:
    def __init__(
        self, levels: Sequence[Plan], start: Callable[[Sequence[Plan]], Game], states: int
    ) -> None:
        """`states` is how many the file took to solve as it is."""
        self.findings: list[Finding] = []
        self._levels, self._start, self._most_states = levels, start, max(2 * states, _LEAST_STATES)

    def work(self, first_depth: int) -> Iterator[None]:
        for depth, plan in enumerate(self._levels[first_depth - 1 :], first_depth):
            things = (thing for room in plan.rooms for thing in room.things)
            for name in sorted({it.name or "" for it in things if it.kind is Kind.KEY}):
                if (yield from self._solved(self._with(depth, _without_keys(plan, name)))):
                    self.findings.append(Finding(depth, f"the {name} key is never needed"))
            for number, room in enumerate(plan.rooms):
                for name in sorted({patch.lock for patch in room.patches} - {""}):
                    levels = self._with(depth, _with_gates_barred(plan, number, name))
                    keys = yield from self._solved(levels)
                    if keys and (yield from _goes_round(self._start(levels), keys, depth)):
                        text = f"the {name} gate in room {number + 1} can be walked round"
                        self.findings.append(Finding(depth, text))

    def _with(self, depth: int, plan: Plan) -> list[Plan]:
        return [*self._levels[: depth - 1], plan, *self._levels[depth:]]

    def _solved(self, levels: Sequence[Plan]) -> Work[str]:
        proof = Proof(self._start(levels))
        for _ in proof.work():
            if proof.states > self._most_states:
                break
            yield
        return proof.keys if proof.verdict is Verdict.SOLVED else ""


def _without_keys(plan: Plan, name: str) -> Plan:
    rooms = (
        room._replace(
            things=tuple(it for it in room.things if (it.kind, it.name) != (Kind.KEY, name))
        )
        for room in plan.rooms
    )
    return plan._replace(rooms=tuple(rooms))


def _with_gates_barred(plan: Plan, number: int, name: str) -> Plan:
    rooms, room = [*plan.rooms], plan.rooms[number]
    patches = (it._replace(lock=_BARRED) if it.lock == name else it for it in room.patches)
    rooms[number] = room._replace(patches=tuple(patches))
    return plan._replace(rooms=tuple(rooms))


def _goes_round(game: Game, keys: str, depth: int) -> Work[bool]:
    """Whether the hero gets to both sides of it. A gate that only hides a treasure is no fault."""
    played, trail, stage = HeadlessGame.of(game), set[Cell](), game.stage
    for key in ("", *keys):
        played.type(key)
        if game.depth == depth:
            trail.add(game.hero.cell)
            stage = game.stage
        yield
    near = search(trail, Cell.neighbours, stage.is_open)
    gates = (
        it for it, name in stage.labels.items() if name == _BARRED and stage.ground_at(it) is GATE
    )
    sides = ([each in near for each in gate.neighbours()] for gate in gates)
    return any((north and south) or (west and east) for north, west, east, south in sides)
