"""The map, and from each key to what it does."""

import sys
from collections.abc import Iterator, Sequence

from sixrooms.app import keys
from sixrooms.app.frame import Frame, Hint
from sixrooms.app.keys import Key
from sixrooms.app.screen import BUSY, DONE, LEAVE, STAY, Activity, Answer, HeldBack, Screen, push
from sixrooms.app.widgets.menu import Entry, Menu
from sixrooms.rogue.controls import STEPS, Command
from sixrooms.rogue.engine.actions import Choose, Walk
from sixrooms.rogue.screens.greetings import greet
from sixrooms.rogue.screens.hints import hints_for
from sixrooms.rogue.screens.lessons import add_lesson
from sixrooms.rogue.screens.side_panel import game_frame
from sixrooms.rogue.session.session import Session

_ARRIVED = object()
_ANSWERS = tuple("123456789")
_STEPS: dict[Command | None, Walk] = {command: Walk(way) for command, way in STEPS.items()}


class Playing(Activity):
    def __init__(self, session: Session, greeting: str = "") -> None:
        self.session = session
        self._walk: Iterator[None] | None = None  # The steps of a long walk that are yet to come.
        if greeting:
            greet(session.messages, greeting)

    def route(self, key: Key, top: Screen, is_held: bool) -> Answer:
        session = self.session
        if session.is_looking_below:
            depth = session.game.depth
            session.look_below(is_hurried=True)
            if session.game.depth == depth:  # The key came before the question, so is no answer.
                return STAY
        if is_held and ((self._walk or session.alarmed) if top is self else key == keys.ENTER):
            raise HeldBack
        if session.bindings.quits(key) and (key in keys.QUIT_KEYS or not isinstance(top, Menu)):
            return LEAVE
        if self._walk:
            self._walk = None
            session.halt("You stop.")
            return STAY
        if top is not self and key == keys.PASTE:
            return STAY
        try:
            return session.take_key(top.press, key, is_held)
        except HeldBack:
            self._walk = None
            raise

    def press(self, key: Key) -> Answer:
        session = self.session
        if session.game.outcome:  # The key only cut the last blow short.
            return self.enter()
        command = session.bindings.commands.get(key)
        if session.game.questions and key in _ANSWERS[: len(session.game.questions[0].choices)]:
            if session.second_thoughts.key_is_held:
                raise HeldBack
            session.perform(Choose(_ANSWERS.index(key)))
        elif command in _STEPS:
            session.perform(_STEPS[command])
        elif command and (screen := self._obey(command)):
            return push(screen)
        elif not command and key != keys.ESCAPE:
            session.say(session.bindings.about_useless(key))
        return self.enter()

    def _obey(self, command: Command) -> Screen | None:
        import sixrooms.rogue.screens.commands as commands  # The first frame needs none of them.

        if command in commands.WALKS:
            self._walk = commands.WALKS[command](self.session)
            return None
        if command is Command.TAKE:
            return commands.take(self.session, self._set_out)
        return commands.AT_ONCE[command](self.session)

    def enter(self) -> Answer:
        if self._walk and next(self._walk, _ARRIVED) is _ARRIVED:
            self._walk = None
        session = self.session
        has_ended = session.game.outcome and session.view.seconds_to_next_picture is None
        if session.is_watched and session.messages.passages:  # The last words are read first.
            return STAY
        return self._ending() if has_ended else STAY

    @property
    def patience(self) -> float | None:
        is_busy = self._walk or self.session.is_looking_below
        return BUSY if is_busy else self.session.view.seconds_to_next_picture

    def tick(self, seconds: float) -> Answer:
        self.session.view.next_picture()
        self.session.look_below()
        return self.enter()

    def interrupt(self) -> None:
        self._walk = None

    def frame(self, rows: int, cols: int) -> Frame:
        session = self.session
        prompting = session.messages.prompting(self._hints(cols))
        is_taught = session.game.options.tutorial
        return game_frame(session, prompting, rows, cols, add_lesson if is_taught else None)

    def buttons(self) -> Sequence[Hint]:
        bindings = self.session.bindings
        return [hint for hint in self._hints(sys.maxsize) if not bindings.direction(hint[0])]

    def _hints(self, cols: int) -> tuple[Hint, ...]:
        if self._walk:
            return (("Any key", "stop walking"),)
        if self.session.game.outcome and self.session.messages.passages:
            return (("Any key", "go on"),)
        return hints_for(self.session, cols)

    def _set_out(self, walk: Iterator[None]) -> Answer:
        self._walk = walk
        return DONE

    def _ending(self, sequels: Sequence[Entry] = ()) -> Answer:
        from sixrooms.rogue.screens.after.ending import Ending  # Recordings are slow to import.

        self._walk = None
        return push(Ending(self.session, sequels))
