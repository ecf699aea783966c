"""Running the solver, until it has an answer or a key stops it."""

from collections.abc import Iterator
from functools import partial

from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import BUSY, DONE, STAY, Answer, Screen, replace
from sixrooms.errors import Refusal
from sixrooms.grammar import sentence
from sixrooms.rogue.editor.level_view import LevelView
from sixrooms.rogue.editor.screens.trying.solution import Moment, Solution, moments_of
from sixrooms.rogue.editor.text.layout import Spot
from sixrooms.rogue.rulebooks.games import rehearsal
from sixrooms.rogue.solver.proof import Proof, Verdict, has_an_end, why_not
from sixrooms.rogue.solver.review import Review
from sixrooms.rogue.solver.stranding import Hunt


class Solving(Screen):
    patience = BUSY

    def __init__(self, view: LevelView) -> None:
        self._view, self._levels = view, (levels := view.state.layout.file.levels)
        # The levels above are skipped where keys are all that they could hand down.
        has_events = any(room.cues for plan in levels for room in plan.rooms)
        has_story = has_events or view.state.layout.story.monsters
        depth = 1 if has_story else view.state.spot.level + 1
        if not has_an_end(levels[depth - 1 :]):
            raise Refusal("There is nothing to reach yet. Add stairs or a prize.")
        self._new_game = partial(rehearsal, depth=depth)
        self._proof = Proof(self._new_game(levels))
        self._moments: list[Moment] = []
        self._work = self._solve_and_play()
        self._seconds = 0.0

    def press(self, key: Key) -> Answer:
        self._view.state.say(f"The solver was stopped on {self._progress}.")
        return DONE

    def tick(self, seconds: float) -> Answer:
        self._seconds += seconds
        for _ in self._work:
            return STAY
        state, proof = self._view.state, self._proof
        if proof.verdict is Verdict.SOLVED:
            review = Review(self._levels, self._new_game, proof.states)
            return replace(Solution(self._view, self._moments, Hunt(proof.expedition), review))
        if proof.verdict is Verdict.UNDECIDED:
            state.say(f"{sentence(why_not(proof))}.")
            return DONE
        level = min(proof.depth, len(state.layout.levels)) - 1
        state.go_to(
            Spot(level, *proof.obstacle[1:]) if proof.obstacle else state.layout.start_of(level)
        )
        state.say(f"{sentence(why_not(proof))}.", is_trouble=True)
        return DONE

    def frame(self, rows: int, cols: int) -> Frame:
        return self._view.frame(rows, cols, [("Any key", "stop")], f"Solving {self._progress}.")

    @property
    def _progress(self) -> str:
        proof, levels = self._proof, len(self._levels)
        return f"level {proof.depth} of {levels}: {proof.states:,} states in {self._seconds:.0f} s"

    def _solve_and_play(self) -> Iterator[object]:
        yield from self._proof.work()
        for moment in moments_of(self._new_game(self._levels), self._proof.keys):
            self._moments.append(moment)
            yield moment
