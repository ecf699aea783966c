"""A game as it is being played: its messages, and its save point."""

from collections.abc import Iterator
from functools import partial

from sixrooms.rogue.engine.actions import Action, Throw
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.things import Monster, shallow_copy
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.ui import words
from sixrooms.rogue.ui.foresight import Harm, is_fatal
from sixrooms.rogue.ui.history import History
from sixrooms.rogue.ui.input.bindings import PIPED_BINDINGS, Bindings, Command
from sixrooms.rogue.ui.input.caution import needs_a_fresh_press
from sixrooms.rogue.ui.lookout import Lookout, able_to_come
from sixrooms.rogue.ui.recorder import Recorder
from sixrooms.rogue.ui.screens.replay import Replay
from sixrooms.rogue.ui.views.map_view import MapView
from sixrooms.rogue.ui.views.status import is_badly_hurt

UNDO_KEY = "u"

_LINE = 80


class Session:
    def __init__(self, game: Game, bindings: Bindings = PIPED_BINDINGS) -> None:
        self.game = game
        self.bindings = bindings
        self.view = MapView()
        self.log: list[str] = []  # One entry for each turn that brought news.
        self.message = ""
        self.heard: list[str] | None = None  # Each sentence apart, if a program is listening.
        self.save_point: Game | None = None
        self.changed = False  # Since it was last stored.
        self.alarmed = False  # The last action brought a new danger.
        self.key_is_held = False  # The one being acted on.
        self.held_back = False  # It asked for what a held key may not do.
        self.braved: tuple[int, list[Harm]] = 0, []  # Harm that was put up with, and until when.
        self.unstored = False  # Storing has failed.
        self.over = False  # The player has left.
        self.graduated = False  # The player has left the tutorial for a game of their own.
        self.history = History()
        self.last_missile = ""
        self._passing_news = ""
        self.motions: list[Event] = []  # What has moved since the last key, to be shown moving.
        self._warnings: dict[str, tuple[int, object]] = {}  # When each was last given, and of what.
        self.walk: Iterator[None] | None = None  # The steps of a long walk that are yet to come.
        self.recorder: Recorder | None = None  # A game that nobody will look back on has none.
        self.replay: Replay | None = None  # The player is looking back over the game.
        self._lookout = Lookout(game)

    def copy(self) -> "Session":
        """An independent session, which is not recorded."""
        other = shallow_copy(self)
        other.switch_to(self.game.copy())
        other.view, other.log, other.history = self.view.copy(), self.log[:], self.history.copy()
        other.walk = other.recorder = other.replay = None
        return other

    @property
    def can_cheat_death(self) -> bool:
        return self.game.outcome is Outcome.DIED and self.save_point is not None

    @property
    def is_finished(self) -> bool:
        return self.graduated or (self.game.outcome is not None and not self.can_cheat_death)

    def perform(self, action: Action) -> list[Event]:
        game = self.game
        self.held_back = self.key_is_held and needs_a_fresh_press(game, action)
        if self.held_back or self._needs_second_thought(action):
            return []
        was_last_of_file = game.stage.terms.in_view and not game.levels_ahead
        was_badly_hurt, turns = is_badly_hurt(game.hero), game.turns
        before = self.history.before_a_move(game)
        self.record()
        if self.walk:  # What was true of the last cell would read as true of the next.
            self.message = self.message.removesuffix(self._passing_news).rstrip()
        events, self._passing_news = act(game, action), ""
        if self.recorder:
            self.recorder.note(action, events)
        self.history.after_a_move(before, game, took_a_turn=game.turns != turns)
        if isinstance(action, Throw):
            self.last_missile = action.item.name
        newcomers = self._lookout.newcomers(game)
        self.changed, self.alarmed = True, bool(able_to_come(game, newcomers))
        if not (events or newcomers):
            return events
        if self.bindings.on_terminal:
            self.motions = [event for event in events if event.cells]
        self.alarmed |= any(not event.routine for event in events)
        self.view.is_reading |= any(event.kind is EventKind.READ_SIGN for event in events)
        more = []
        if is_badly_hurt(game.hero) and not was_badly_hurt and not game.outcome:
            more.append("You are badly hurt!")
        if was_last_of_file and not game.stage.terms.in_view and self.bindings.on_terminal:
            more.append("This is Rogue's dungeon; 'sixrooms --delve' is our own.")
        self._report(events, newcomers, more)
        return events

    def _report(self, events: list[Event], newcomers: list[Monster], more: list[str]) -> None:
        describe = partial(words.sentences, self.game, take_key=self.bindings.label(Command.TAKE))
        news = describe(events)
        mentioned = {event.monster.kind for event in events if event.monster}
        unmentioned = [each for each in newcomers if each.kind not in mentioned]
        if unmentioned and not self.game.outcome:
            more = [words.sighting(unmentioned), *more]
        if news or more:
            self.log.append(" ".join(news + more))
            is_long = len(self.log[-1]) > _LINE and self.game.rules.lore.is_certain
            if is_long and self.bindings.on_terminal:  # The log keeps the rest.
                news = describe([event for event in events if not event.routine]) or news
            self.say(*news, *more)
            if not newcomers and all(event.kind is EventKind.ON_STAIRS for event in events):
                self._passing_news = self.log[-1]

    def record(self) -> None:
        if self.recorder:
            self.recorder.catch_up(self.game, self.message, self.view.is_reading)

    def _needs_second_thought(self, action: Action) -> bool:
        """Where there are no dice, a step that is sure to be the last is asked about once."""
        if not (self.bindings.on_terminal and is_fatal(self.game, action)):
            return False
        return self.asks_once("That would be your death. Do it again if you mean it.", action)

    def asks_once(self, warning: str, about: object = None) -> bool:
        """Gives the warning and True, on a terminal, unless it was just given about the same."""
        asked = self.game.turns, about
        if self.key_is_held:  # It neither hears a question nor answers one.
            self.held_back = True
            return True
        if not self.bindings.on_terminal or self._warnings.get(warning) == asked:
            return False
        self._warnings = self._warnings | {warning: asked}
        self.alarmed = True
        self.say(warning)
        return True

    def say(self, *sentences: str) -> None:
        if self.heard is not None:
            self.heard += filter(None, sentences)
        text = " ".join(sentences)
        self.message = f"{self.message} {text}" if self.message else text

    def keep(self) -> None:
        if not self.game.rules.has_save_points:
            self.say("This game has no save points. It is stored after every turn.")
            return
        self.save_point, self.changed = self.game.copy(), True
        self.history.keep()
        self.say(
            self.bindings.fill(
                "Save point kept. {reload} reloads it, but then the game scores as practice."
            )
        )

    def reload(self) -> None:
        """A slip of the finger must not lose a game, so it can be undone."""
        if not self.game.rules.has_save_points:
            self.keep()  # Which says so.
            return
        if self.save_point is None:
            self.say(self.bindings.fill("There is no save point. {keep} keeps one."))
            return
        self.history.reload(self.game)
        self.switch_to(self.save_point.copy())
        self.game.practice = True
        self.say("Back at the save point; this game now scores as practice.")
        if self.history.ends_in_a_reload:
            self.say(f"{UNDO_KEY} undoes this.")

    def undo(self) -> None:
        if self.history.ends_in_a_reload and (abandoned := self.history.undone()):
            self.switch_to(abandoned)
            self.say("You are back where you were before reloading.")
        else:
            self._go_back(self.history.undone(), "", "There is nothing to undo.")

    def restart(self) -> None:
        done = self.bindings.fill("The level starts again. {undo} undoes this.")
        self._go_back(self.history.restarted(self.game), done, "You are at the start of the level.")

    def _go_back(self, earlier: Game | None, done: str, needless: str) -> None:
        if not self.game.stage.terms.puzzle:
            self.say("Moves can be taken back only on a calm level with ice or a boulder.")
        elif earlier:
            earlier.practice = self.game.practice
            self.switch_to(earlier)
            self.say(done)
        else:
            self.say(needless)

    def give_up_save_point(self) -> None:
        self.save_point, self.changed = None, True

    def switch_to(self, game: Game) -> None:
        self.game, self.changed, self._lookout = game, True, Lookout(game)
