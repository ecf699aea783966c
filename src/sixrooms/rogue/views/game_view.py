"""The picture of a game in play, close up or whole, and what is still moving in it."""

from typing import TYPE_CHECKING

from sixrooms.app.frame import Frame
from sixrooms.rogue.engine.actions import Action, Rest, Walk
from sixrooms.rogue.engine.events import Event
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import shallow_copy
from sixrooms.rogue.views.prompting import Prompting
from sixrooms.rogue.views.whole_level.flight import flight_of
from sixrooms.rogue.views.whole_level.view import MapView

if TYPE_CHECKING:  # A plain file's first frame needs none of these.
    from sixrooms.rogue.foresight.forecast import Forecast
    from sixrooms.rogue.views.closeup.moments import Moment
    from sixrooms.rogue.views.closeup.view import CloseUp

_SECONDS_A_FLIGHT_PICTURE = 0.022


def starts_close_up(game: Game) -> bool:
    return game.rules.is_certain or "close-up" in game.story.rules


class GameView:
    def __init__(self, is_close_up: bool = False) -> None:
        self.is_close_up = is_close_up
        self.whole_level = MapView()
        self.log_key = ""
        self._close_up: CloseUp | None = None
        self._moments: list[Moment] = []
        self._forecast: Forecast | None = None

    def copy(self) -> "GameView":
        other = shallow_copy(self)
        other.whole_level = self.whole_level.copy()
        other._close_up = self._close_up and self._close_up.copy()
        return other

    def forecasts(self, game: Game) -> bool:
        return self.is_close_up or game.rules.is_certain

    def forecast(self, game: Game) -> "Forecast":
        """Made once for each state of the game."""
        from sixrooms.rogue.foresight.forecast import forecast

        self._forecast = self._forecast or forecast(game)
        return self._forecast

    def take_after(self, other: "GameView", game: Game) -> None:
        """Shows the game as the other does, and with the same forecast, which is dear to make."""
        self.is_close_up = other.is_close_up
        self._forecast = other.forecast(game) if other.forecasts(game) else None

    def shows_survival(self, action: Action) -> bool:
        """Whether the forecast that is on show has tried it, and found that the hero lives."""
        if not self._forecast or not isinstance(action, Walk | Rest):
            return False
        steps, waiting = self._forecast.steps, self._forecast.waiting
        tried = steps.get(action.direction) if isinstance(action, Walk) else waiting
        return tried is not None and not tried.is_fatal

    def forget(self) -> None:
        """The game has changed."""
        self._forecast = None
        self.hold_still()

    def frame(self, game: Game, prompting: Prompting, rows: int, cols: int, width: int) -> Frame:
        """The map is held to that `width`."""
        frame = self._board(game, prompting, rows, cols, width)
        asking = None if prompting.looked_at else next(iter(game.questions), None)
        if (prompting.passages or asking) and not self._moments:
            from sixrooms.rogue.views.cards.speech import put_speech

            put_speech(frame, prompting.passages, asking, width, self.log_key)
        return frame

    def _board(self, game: Game, prompting: Prompting, rows: int, cols: int, width: int) -> Frame:
        if not self.is_close_up:
            forecast = self.forecast(game) if self.forecasts(game) else None
            return self.whole_level.frame(game, prompting, rows, cols, width, forecast)
        if not self._close_up:
            from sixrooms.rogue.views.closeup.view import CloseUp

            self._close_up = CloseUp()
        moment = next(iter(self._moments), None)
        still = self._close_up.still(game, self.forecast(game), prompting, moment)
        return still.frame(rows, cols, width)

    @property
    def seconds_to_next_picture(self) -> float | None:
        """None if all is still."""
        if self._moments:
            return self._moments[0].seconds
        return _SECONDS_A_FLIGHT_PICTURE if self.whole_level.flight else None

    def animate(self, events: list[Event], game: Game) -> None:
        if self.is_close_up:
            from sixrooms.rogue.views.closeup.moments import moments_of

            self._moments = moments_of(events, game)
        else:
            self.whole_level.flight = flight_of(events, game.stage.sight)

    def next_picture(self) -> None:
        del self._moments[:1], self.whole_level.flight[:1]

    def hold_still(self) -> None:
        self._moments, self.whole_level.flight = [], []
