"""A hint: the first errand of a shortest win from where the player stands."""

from collections.abc import Iterable
from typing import NamedTuple

from sixrooms.platformer import rules
from sixrooms.platformer.level import Level, Point
from sixrooms.platformer.rules import Event, State


class Errand(NamedTuple):
    states: list[State]  # From the player's own, to the one after the last move.
    outcome: Event

    @property
    def trail(self) -> set[Point]:
        return {state.position for state in self.states}

    def rest_from(self, state: State) -> "Errand | None":
        """What is left of the errand, unless the player has finished it or strayed from it."""
        if state not in self.states[:-1]:
            return None
        return self._replace(states=self.states[self.states.index(state) :])


def first_errand(level: Level, state: State, win: Iterable[str]) -> Errand:
    states, event = [state], Event.WALKED
    for move in win:
        state, event = rules.play(level, state, move)
        states.append(state)
        if event is not Event.WALKED:
            break
    return Errand(states, event)
