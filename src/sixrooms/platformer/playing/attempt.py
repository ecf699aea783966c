"""One go at a puzzle: the moves made, which can be undone, and the hint being followed."""

from collections.abc import Iterable
from typing import NamedTuple

from sixrooms.platformer import rules
from sixrooms.platformer.playing.hints import Errand, first_errand
from sixrooms.platformer.playing.puzzles import Puzzle
from sixrooms.platformer.rules import Event, State
from sixrooms.platformer.solver import Search

_RESTART = "r"


class _Moment(NamedTuple):
    state: State
    moves: int
    turn: str = ""  # What led here from the moment before.


class Attempt:
    def __init__(self, puzzle: Puzzle, turns: Iterable[str] = ()) -> None:
        self.puzzle = puzzle
        self.level = puzzle.level
        self.hint: Errand | None = None
        self.hint_search: Search | None = None  # Set while a hint is asked for and not yet found.
        self.is_hinted = False  # What was seen cannot be unseen, so only a win lets this go.
        self._history = [_Moment(rules.starting_state(self.level), 0)]
        self.begin_with(turns)

    def begin_with(self, turns: Iterable[str]) -> None:
        """Starts afresh and takes these `turns`, or raises ValueError if they cannot be taken."""
        self.forget()
        for turn in turns:
            moment = self._history[-1]
            if turn == _RESTART:
                self.restart()
            elif set(turn) <= set(rules.MOVES):
                self.play(turn)
            if self._history[-1] is moment or self._history[-1].turn != turn:
                raise ValueError("its moves cannot be made")

    @property
    def turns(self) -> list[str]:
        """What each undo would take back, oldest first: some moves, or a restart."""
        return [moment.turn for moment in self._history[1:]]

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

    def play(self, moves: str) -> Event:
        """Makes some moves as one turn, and tells what the last came to. Refusals do not count."""
        state, event, made = self.state, Event.WALKED, ""
        for move in moves:
            before = state
            state, event = rules.play(self.level, before, move)
            made += move * (state != before)
        if made:
            self._history.append(_Moment(state, self.moves + len(made), made))
            self._update_hint()
        return event

    def undo(self) -> bool:
        """Takes back a turn or a restart, if there is one."""
        if len(self._history) == 1:
            return False
        self._history.pop()
        self._update_hint()
        return True

    def restart(self) -> None:
        if self.is_won and self.is_hinted:
            self.forget()
        elif self.moves:
            self._history.append(self._history[0]._replace(turn=_RESTART))
            self._update_hint()

    def forget(self) -> None:
        """Starts afresh, with nothing to undo."""
        del self._history[1:]
        self.hint = self.hint_search = None
        self.is_hinted = False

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
                self.is_hinted = True

    def _update_hint(self) -> None:
        self.hint_search = None
        self.hint = self.hint and self.hint.rest_from(self.state)
