"""A game that a program plays: the same screens and keys, with nobody watching."""

from collections.abc import Callable
from typing import Self

from sixrooms.app.app import App
from sixrooms.app.frame import Frame
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.screens.playing import Playing
from sixrooms.rogue.session.session import Session


class HeadlessGame:
    def __init__(self, session: Session, way_in: str = "") -> None:
        """`way_in` is what was typed to leave the map: a menu cannot be copied, only reopened."""
        self.session = session
        self._map = Playing(session)
        self._app = App(self._map)
        self._way_in = ""
        if way_in:
            messages, session.messages = session.messages, session.messages.copy()
            session.messages.heard = None
            self.type(way_in)
            session.messages = messages

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(Session(game))

    def copy(self) -> Self:
        return type(self)(self.session.copy(), self._way_in)

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[Session, str]]:
        return type(self), (self.session, self._way_in)

    @property
    def is_over(self) -> bool:
        return not self._app.is_open or (
            self._app.top is not self._map and self.session.is_finished
        )

    def type(self, text: str) -> None:
        """Each character is a key, but for line ends, and each walk is walked to its end."""
        app, session = self._app, self.session
        for character in text:
            if not app.is_open:
                return
            had_ended = session.game.outcome
            app.type(character)
            is_back = app.is_open and (app.top is self._map or session.game.outcome != had_ended)
            self._way_in = "" if is_back else self._way_in + character

    def frame(self, rows: int, cols: int) -> Frame:
        """Once the player has quit, of what was last shown."""
        return self._app.frame(rows, cols)
