"""A game as it is being played. Every action of the player's goes through here."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from sixrooms.app.keys import Key
from sixrooms.app.screen import Answer, HeldBack
from sixrooms.app.settings import CLOSE_UP, USUAL_VIEW
from sixrooms.rogue.controls import DEFAULT_BINDINGS, Bindings, Command
from sixrooms.rogue.engine.actions import Action, Choose, Throw
from sixrooms.rogue.engine.events import Event
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.things import shallow_copy
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.foresight.lookout import Lookout, able_to_come
from sixrooms.rogue.session.descent import Descent, leads_down
from sixrooms.rogue.session.history import History
from sixrooms.rogue.session.messages import Messages
from sixrooms.rogue.session.second_thoughts import SecondThoughts
from sixrooms.rogue.views.game_view import GameView, starts_close_up
from sixrooms.rogue.views.status import is_badly_hurt

if TYPE_CHECKING:
    from sixrooms.rogue.session.recorder import Recorder

_STEPS_AT_ONCE = 200  # Of a look below. Most need no more, and so show no pause.
_FATAL = "That would be your death. Do it again if you mean it."


class Session:
    def __init__(
        self, game: Game, bindings: Bindings = DEFAULT_BINDINGS, is_watched: bool = False
    ) -> None:
        self.game = game
        self.is_watched = is_watched  # If nobody watches, nothing is animated or asked twice.
        self.messages = Messages()
        self.history = History()
        self.second_thoughts = SecondThoughts()
        self.view = GameView(is_watched and starts_close_up(game))
        self.recorder: Recorder | None = None  # A game that nobody will look back on has none.
        self.changes = 0  # Counts whatever would have to be stored.
        self.alarmed = False  # The last action brought a new danger.
        self.last_missile = ""
        self.is_looking_below = False  # The hero is about to take the stairs.
        self._descent: Descent | None = None
        self._lookout = Lookout(game)
        self.use(bindings)
        if game.events:  # A story's first events have run already.
            events, game.events, self.messages.heard = game.events, [], None if is_watched else []
            self.messages.report(game, events, [], [])

    def use(self, bindings: Bindings) -> None:
        self.bindings = bindings
        has_overview = bindings.has_key(Command.OVERVIEW)
        self.view.whole_level.overview_key = bindings.label(Command.OVERVIEW) * has_overview
        self.view.log_key = bindings.label(Command.MESSAGES)
        self.messages.take_key = bindings.label(Command.TAKE)

    def prefer(self, view: str) -> None:
        """The view that the settings ask for, if they do."""
        if self.is_watched and view != USUAL_VIEW:
            self.view.is_close_up = view == CLOSE_UP

    def copy(self) -> "Session":
        """An independent session, which is not recorded."""
        other = shallow_copy(self)
        other.messages, other.history = self.messages.copy(), self.history.copy()
        other.second_thoughts, other.view, other.recorder = SecondThoughts(), self.view.copy(), None
        other.switch_to(self.game.copy())
        return other

    @property
    def can_cheat_death(self) -> bool:
        has_save_point = self.history.save_point is not None
        return self.game.outcome is Outcome.DIED and (has_save_point or self.can_undo_death)

    @property
    def can_undo_death(self) -> bool:
        """A program's game ends when its hero dies."""
        return self.is_watched and self.game.story.ends and bool(self.history.steps)

    @property
    def is_finished(self) -> bool:
        return self.game.outcome is not None and not self.can_cheat_death

    def take_key(self, obey: Callable[[Key], Answer], key: Key, is_held: bool) -> Answer:
        """A key clears what the last one left on the screen, unless it is held back."""
        messages = self.messages
        shown = messages.text, messages.is_reading, messages.passages
        if messages.text or messages.passages:
            messages.clear()
        self.second_thoughts.key_is_held, self.alarmed = is_held, False
        self.view.hold_still()
        try:
            return obey(key)
        except HeldBack:
            messages.text, messages.is_reading, messages.passages = shown
            raise
        finally:
            self.second_thoughts.key_is_held = False

    def halt(self, *why: str) -> None:
        """Ends a walk, which the same key, if it is held, does not take up again."""
        self.alarmed = True
        self.say(*why)

    def perform(self, action: Action) -> list[Event]:
        game = self.game
        if game.questions and not isinstance(action, Choose):
            self.halt("Answer first, by its number.")
            return []
        is_fatal = self.is_watched and self.second_thoughts.is_fatal(
            game, action, self.view.shows_survival(action)
        )
        if is_fatal and self.asks_once(_FATAL, action):
            return []
        if self.is_watched and leads_down(game, action) and self._pauses_at_the_stairs(action):
            return []
        was_last_of_file = game.stage.terms.in_view and not game.levels_ahead
        was_badly_hurt, events = is_badly_hurt(game.hero), self._act(action)
        newcomers = self._lookout.newcomers(game)
        self.alarmed = bool(newcomers and able_to_come(game, newcomers))
        if not (events or newcomers):
            return events
        self.alarmed |= any(not event.routine for event in events)
        if self.is_watched:
            self.view.animate(events, game)
        more = []
        if is_badly_hurt(game.hero) and not was_badly_hurt and not game.outcome:
            more.append("You are badly hurt!")
        if was_last_of_file and not game.stage.terms.in_view:
            more.append("This is Rogue's dungeon; the Delve is our own.")
        self.messages.report(game, events, newcomers, more)
        return events

    def _pauses_at_the_stairs(self, action: Action) -> bool:
        descent = self._descent
        if not descent or (descent.action, descent.turn) != (action, self.game.turns):
            descent = self._descent = Descent(
                self.game, action, self.history.start_of(self.game) or self.game
            )
            descent.look(_STEPS_AT_ONCE)
        self.is_looking_below = not descent.is_known
        return self.is_looking_below or (
            bool(descent.warning) and self.asks_once(descent.warning, action)
        )

    def look_below(self, is_hurried: bool = False) -> None:
        """A step of it, and then the hero goes down or is warned. A hurried look is the last."""
        if self.is_looking_below and (descent := self._descent):
            descent.look(_STEPS_AT_ONCE * 5 if is_hurried else 1)
            descent.is_known |= is_hurried
            if descent.is_known:
                self.is_looking_below = False
                self.perform(descent.action)

    def _act(self, action: Action) -> list[Event]:
        game, turns = self.game, self.game.turns
        before = self.history.before_a_move(game)
        if self.is_watched and not (before or game.rules.has_save_points):
            self.history.mind_the_door(game)  # No other way leads back.
        if recorder := self.recorder:
            recorder.catch_up(game, self.messages, self.view)
        if self.messages.text:
            self.messages.move_on()
        events = act(game, action)
        self.view.forget()
        if recorder:
            recorder.note(action, events)
        self.history.after_a_move(before, game, took_a_turn=game.turns != turns)
        if isinstance(action, Throw):
            self.last_missile = action.item.name
        self.changes += 1
        return events

    def record(self) -> None:
        if self.recorder:
            self.recorder.catch_up(self.game, self.messages, self.view)

    def asks_once(self, question: str, about: object = None) -> bool:
        """True if it was asked, so that the player must press again."""
        if self.is_watched and self.second_thoughts.must_ask(question, self.game.turns, about):
            self.say(question)
            return True
        return False

    def say(self, *sentences: str) -> None:
        self.messages.say(*sentences)

    def switch_to(self, game: Game) -> None:
        self.game, self._lookout = game, Lookout(game)
        self._descent, self.is_looking_below = None, False
        self.view.forget()
        self.changes += 1

    def accept_the_end(self) -> None:
        self.history.steps.clear()
        self.set_save_point(None)

    def set_save_point(self, game: Game | None) -> None:
        self.history.keep(game)
        self.changes += 1
