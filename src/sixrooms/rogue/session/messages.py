"""What the player is told: the message on the screen, and the log."""

from sixrooms.app.frame import Hint
from sixrooms.rogue.engine.events import Event, EventKind
from sixrooms.rogue.engine.game import Game
from sixrooms.rogue.engine.things import Monster, shallow_copy
from sixrooms.rogue.session import words
from sixrooms.rogue.views.prompting import Passage, Prompting

_TWO_LINES = 150  # Characters.


class Messages:
    def __init__(self) -> None:
        self.log: list[str] = []  # One entry for each turn that brought news.
        self.text = ""
        self.is_reading = False  # The text is a greeting or a sign, to be shown whole.
        self.passages: tuple[Passage, ...] = ()  # What the story has just said.
        self.heard: list[str] | None = None  # Each sentence apart, if a program is listening.
        self.take_key = ""
        self._about_this_cell = ""
        self._room_named = ""  # A walk names only the last room that it came to.

    def copy(self) -> "Messages":
        other = shallow_copy(self)
        other.log = self.log[:]
        return other

    def clear(self) -> None:
        self.text, self.is_reading, self._about_this_cell, self.passages = "", False, "", ()

    def prompting(self, hints: tuple[Hint, ...] = ()) -> Prompting:
        return Prompting(self.text, hints, self.is_reading, passages=self.passages)

    def say(self, *sentences: str) -> None:
        if self.heard is not None:
            self.heard += filter(None, sentences)
        self._show(*sentences)

    def _show(self, *sentences: str) -> None:
        self.text = " ".join(filter(None, (self.text, *sentences)))

    def read_out(self, text: str) -> None:
        self.text, self.is_reading = text, True

    def move_on(self) -> None:
        """In a walk, what was true of the last cell would read as true of the next."""
        if self._about_this_cell:
            self.text = self.text.removesuffix(self._about_this_cell).rstrip()
            self._about_this_cell = ""

    def report(
        self, game: Game, events: list[Event], newcomers: list[Monster], more: list[str]
    ) -> None:
        self.is_reading |= any(event.kind is EventKind.READ_SIGN for event in events)
        if any(event.kind is EventKind.AT_A_SEAL for event in events):
            self.text = ""  # The news of the walk here would crowd out what the choice needs.
            newcomers = [] if game.rules.is_certain else newcomers  # Each has a line of its own.
        if entered := [f"{it.name}." for it in events if it.kind is EventKind.ENTERED]:
            self.text = " ".join(self.text.replace(self._room_named, "").split())
            self._room_named = entered[-1]
        news = words.sentences(game, events, self.take_key)
        mentioned = {
            event.monster.kind for event in events if event.monster and words.has_words(event)
        }
        unmentioned = [each for each in newcomers if each.kind not in mentioned]
        if unmentioned and not game.outcome:
            more = [words.sighting(unmentioned), *more]
        if not (news or more):
            return
        self.log.append(" ".join(news + more))
        if self.heard is not None:
            self.heard += news + more
        if game.rules.is_certain and len(self.log[-1]) > _TWO_LINES:
            events = _gist(events)
            news = words.sentences(game, events, self.take_key) or news
        if told := [it for it in events if it.kind in words.IN_THE_FILES_WORDS]:
            said = (it for it in told if it.kind is EventKind.SAID)
            self.passages += tuple(Passage(it.speaker, it.name) for it in said)
            others = [it for it in events if it.kind not in words.IN_THE_FILES_WORDS]
            news = words.sentences(game, others, self.take_key)
        self._show(*news, *more)
        if not newcomers and all(event.kind is EventKind.ON_STAIRS for event in events):
            self._about_this_cell = self.log[-1]


def _gist(events: list[Event]) -> list[Event]:
    """Of what befell the monsters only the first, which is most often the hero's own deed."""
    small = [it for it in events if it.routine and it.monster and words.has_words(it)]
    return [it for it in events if not any(it is other for other in small[1:])]
