"""Typing that goes into the file at each pause, since reading a file is slower than typing."""

from abc import abstractmethod

from sixrooms.app.screen import STAY, Answer, Screen
from sixrooms.rogue.editor.state import EditorState

_PAUSE_SECONDS = 0.3
_BYTES_A_SECOND = 100_000  # A large file waits for a longer pause.


class KeptAtPauses(Screen):
    takes_text = True

    def __init__(self, state: EditorState) -> None:
        self._state, self._before = state, state.layout
        self._wait: float | None = None

    @abstractmethod
    def keep(self) -> None:
        """Changes the file, from how it was when the screen opened."""

    @property
    def patience(self) -> float | None:
        return self._wait

    def wait_for_a_pause(self) -> None:
        self._wait = _PAUSE_SECONDS + len(self._before.draft.data) / _BYTES_A_SECOND

    def tick(self, seconds: float) -> Answer:
        self._wait = (self._wait or 0) - seconds
        if self._wait <= 0:
            self._wait = None
            self.keep()
        return STAY
