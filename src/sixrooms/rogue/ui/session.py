"""A game as it is being played: its messages, and its save point."""

from copy import deepcopy

from sixrooms.rogue.engine.actions import Action
from sixrooms.rogue.engine.events import Event, What
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.ui import words
from sixrooms.rogue.ui.bindings import DEFAULT_BINDINGS, Bindings
from sixrooms.rogue.ui.lookout import Lookout
from sixrooms.rogue.ui.map_view import MapView
from sixrooms.rogue.ui.status import is_badly_hurt

UNDO_KEY = "u"

_HARMLESS = frozenset(
    {What.PICKED_UP, What.ON_STAIRS, What.BLOCKED, What.HIT, What.MISSED, What.WAS_MISSED}
    | {What.DOOR_LEADS_NOWHERE, What.NO_ROOM_TO_LAND}
)


class Session:
    def __init__(self, game: Game, bindings: Bindings = DEFAULT_BINDINGS) -> None:
        self.game = game
        self.bindings = bindings
        self.view = MapView()
        self.log: list[str] = []  # One entry for each turn that brought news.
        self.message = ""
        self.save_point: Game | None = None
        self.before_reload: Game | None = None
        self.changed = False  # Since it was last stored.
        self.alarmed = False  # The last action brought a new danger.
        self.unstored = False  # Storing has failed.
        self.over = False  # The player has left.
        self._lookout = Lookout(game)

    @property
    def can_cheat_death(self) -> bool:
        return self.game.outcome is Outcome.DIED and self.save_point is not None

    @property
    def is_finished(self) -> bool:
        return self.game.outcome is not None and not self.can_cheat_death

    def perform(self, action: Action) -> list[Event]:
        game = self.game
        was_badly_hurt = is_badly_hurt(game.hero)
        events = act(game, action)
        newcomers = self._lookout.newcomers(game)
        self.changed, self.alarmed = True, bool(newcomers)
        if not (events or newcomers):
            return events
        self.alarmed |= any(event.what not in _HARMLESS for event in events)
        news = words.sentences(game, events)
        mentioned = {event.monster for event in events}
        if unmentioned := [each.kind for each in newcomers if each.kind not in mentioned]:
            news.append(words.sighting(unmentioned))
        if is_badly_hurt(game.hero) and not was_badly_hurt and not game.outcome:
            news.append("You are badly hurt!")
        if news:
            self.log.append(" ".join(news))
            self.say(self.log[-1])
        return events

    def say(self, text: str) -> None:
        self.message = f"{self.message} {text}" if self.message else text

    def keep(self) -> None:
        self.save_point, self.changed = deepcopy(self.game), True
        self.say(
            self.bindings.fill(
                "Save point kept. {reload} reloads it, but then the game scores as practice."
            )
        )

    def reload(self) -> None:
        """A slip of the finger must not lose a game, so the next key can undo this."""
        if self.save_point is None:
            self.say(self.bindings.fill("There is no save point. {keep} keeps one."))
            return
        abandoned = self.game
        self._switch_to(deepcopy(self.save_point))
        self.game.practice = True
        self.say("Back at the save point; this game now scores as practice.")
        if not abandoned.outcome:
            self.before_reload = abandoned
            self.say(f"{UNDO_KEY} undoes this.")

    def undo_reload(self, abandoned: Game) -> None:
        self._switch_to(abandoned)
        self.say("You are back where you were before reloading.")

    def give_up_save_point(self) -> None:
        self.save_point, self.changed = None, True

    def _switch_to(self, game: Game) -> None:
        self.game, self.changed, self._lookout = game, True, Lookout(game)
