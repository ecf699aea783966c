"""Follows a session, and keeps its recording and its recap.

The work is put off until the screen has been painted. Only within a walk, whose steps are not
painted, must each scene be taken before the next step.
"""

from typing import TYPE_CHECKING, Self

from sixrooms.app.frame import Frame
from sixrooms.app.picture import row_of
from sixrooms.rogue.engine.actions import Action
from sixrooms.rogue.engine.events import Event
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.recording.recap import Recap
from sixrooms.rogue.recording.reels import Recording
from sixrooms.rogue.recording.scenes import COLS, ROWS, Scene
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.session.chronicle import Before, in_step_with, with_action
from sixrooms.rogue.session.messages import Messages
from sixrooms.rogue.views.game_view import GameView
from sixrooms.version import VERSION

if TYPE_CHECKING:
    from sixrooms.rogue.session.scribe import Scribe


class Recorder:
    def __init__(self, game: Game, recap: Recap, recording: Recording) -> None:
        self.recap = recap
        self.scribe: Scribe | None = None  # If the game goes into the book.
        self._recording = recording
        self._view = GameView()
        self._game = game if recording else None  # As it was last seen.
        self._before = Before.of(game)
        self._deed: tuple[Action, list[Event]] | None = None
        self._frames: list[tuple[int, int, Frame]] = []
        self._last: Scene | None = None

    @classmethod
    def of_a_new_game(cls, game: Game, day: str = "") -> Self:
        return cls(game, Recap(day, game.turns, version=VERSION * bool(day)), Recording())

    def note(self, action: Action, events: list[Event]) -> None:
        self._deed = action, events

    def catch_up(self, game: Game, messages: Messages, shown: GameView) -> None:
        """Takes in the last action, or a leap to another state of the game."""
        if self._deed:
            self.recap = with_action(self.recap, self._before, *self._deed, game)
        elif game is self._game:
            return
        if self.scribe and is_delve(game):
            events = self._deed[1] if self._deed else []
            self.recap = self.scribe.follow(game, events, self.recap, messages)
        self.recap = in_step_with(self.recap, game)
        self._game, self._before, self._deed = game, Before.of(game), None
        self._view.take_after(shown, game)
        frame = self._view.frame(game, messages.prompting(), ROWS + 1, COLS, COLS)
        self._frames.append((game.turns, game.depth, frame))

    def recording(self) -> Recording:
        for turn, depth, frame in self._frames:
            grid = tuple(row_of(line, COLS) for line in frame.lines[:ROWS])
            scene = Scene(turn, depth, frame.cursor or (0, 0), grid)
            if scene != self._last:
                self._recording.append(scene)
            self._last = scene
        self._frames.clear()
        return self._recording
