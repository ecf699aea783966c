"""One go at a puzzle: the moves made, which can be undone, and the hint being followed."""

from typing import NamedTuple

from sixrooms.platformer import rules
from sixrooms.platformer.rules import Event, State
from sixrooms.platformer.solver import Search
from sixrooms.platformer.ui.hints import Errand, first_errand
from sixrooms.platformer.ui.puzzles import Puzzle


class _Moment(NamedTuple):
    state: State
    moves: int


class Attempt:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.level = puzzle.level
        self.hint: Errand | None = None
        self.hint_search: Search | None = None  # Set while a hint is asked for and not yet found.
        self._history = [_Moment(rules.starting_state(self.level), 0)]

    @property
    def state(self) -> State:
        return self._history[-1].state

    @property
    def moves(self) -> int:
        return self._history[-1].moves

    @property
    def is_won(self) -> bool:
        return self.state.position == self.level.exit

    @property
    def is_thinking(self) -> bool:
        return not self.puzzle.search.done or self.hint_search is not None

    def play(self, move: str) -> Event:
        """Makes a move. One that is not allowed is not counted."""
        state, event = rules.play(self.level, self.state, move)
        if state != self.state:
            self._history.append(_Moment(state, self.moves + 1))
            self._update_hint()
        return event

    def undo(self) -> bool:
        """Takes back a move or a restart, if there is one."""
        if len(self._history) == 1:
            return False
        self._history.pop()
        self._update_hint()
        return True

    def restart(self) -> None:
        if self.moves:
            self._history.append(self._history[0])
            self._update_hint()

    def ask_for_hint(self) -> None:
        if not (self.hint or self.hint_search or self.puzzle.is_hopeless):
            search = self.puzzle.search
            self.hint_search = search.from_state(self.state) if self.moves else search

    def think(self) -> None:
        """Gives a short turn to the search that the player is waiting for most."""
        search = self.hint_search or self.puzzle.search
        search.advance()
        if search.done and self.hint_search:
            self.hint_search = None
            if search.moves:
                self.hint = first_errand(self.level, self.state, search.moves)

    def _update_hint(self) -> None:
        self.hint_search = None
        self.hint = self.hint and self.hint.rest_from(self.state)
