"""From a key to what it does."""

from collections.abc import Callable, Iterator
from functools import partial

from sixrooms.app import keys
from sixrooms.app.frame import Frame, Hint
from sixrooms.app.keys import Key
from sixrooms.rogue.engine.actions import TakeStairs, Walk
from sixrooms.rogue.ui.input import exploring, fighting, travel
from sixrooms.rogue.ui.input.bindings import RUNS, STEPS, Command
from sixrooms.rogue.ui.screens import offers, pack_menus
from sixrooms.rogue.ui.screens.ending import Ending
from sixrooms.rogue.ui.screens.help import help_screen, message_log
from sixrooms.rogue.ui.screens.lessons import add_lesson, graduation, is_at_the_end
from sixrooms.rogue.ui.screens.look import look_around, survey
from sixrooms.rogue.ui.screens.modes import Choice, Mode
from sixrooms.rogue.ui.screens.overview import Overview
from sixrooms.rogue.ui.session import UNDO_KEY, Session
from sixrooms.rogue.ui.views.hints import hints_for
from sixrooms.rogue.ui.views.side_panel import with_side_panel


class Controller:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._mode: Mode | None = Ending(session) if session.game.outcome else None
        self._hold_is_over = False  # The key that is down has done all that it may.
        self._way_in = ""  # What was typed to reach the menu that is open.

    def copy(self) -> "Controller":
        """With a session of its own. A menu is tied to its session, so it is opened anew."""
        session, other = self.session, Controller(self.session.copy())
        other.session.heard = None
        other.type(self._way_in)
        other.session.message, other.session.heard = session.message, session.heard
        return other

    def press(self, key: Key, held: bool = False) -> bool:
        """`held` says that the keyboard may be repeating the last key. False if that is refused.

        A key may start a long walk, which `walk_on` carries on and the next key stops.
        """
        session, mode = self.session, self._mode
        if held and (self._hold_is_over or session.walk or self._is_asking(key)):
            return False
        shown = session.message, session.view.is_reading
        session.key_is_held, session.held_back, session.alarmed = held, False, False
        self._obey(key)
        session.key_is_held = False
        if session.held_back:
            session.message, session.view.is_reading = shown
        # What chose in a menu, or opened one, must not go on to act in the next.
        self._hold_is_over = session.held_back or self._mode is not mode
        return not session.held_back

    def _is_asking(self, key: Key) -> bool:
        """Whether the player has something to read before this key may act again."""
        return key == keys.ENTER if self._mode else self.session.alarmed

    def _obey(self, key: Key) -> None:
        session = self.session
        if self._mode and key.startswith(keys.ALT):  # More likely Esc, and a key close behind.
            self.press(keys.ESCAPE)
            key = key.removeprefix(keys.ALT)
        command = session.bindings.commands.get(key)
        if session.walk and command is not Command.QUIT:
            session.walk = None
            session.alarmed = True  # Or the same key, held, would set out again.
            session.say("You stop.")
            return
        if key == keys.PASTE and self._mode:
            return
        session.message, session.view.is_reading = "", False
        if command is Command.QUIT and (
            key in keys.QUIT_KEYS or not isinstance(self._mode, Choice)
        ):
            session.over = True
        elif self._mode:
            self._mode = self._mode.press(key)
        elif session.history.ends_in_a_reload and key == UNDO_KEY:
            session.undo()
        elif command in _STEPS:
            session.perform(_STEPS[command])
        elif command in (Command.DOWN, Command.DOWN_HERE) and is_at_the_end(session):
            self._mode = graduation(session)
        elif command in _WALKS:
            session.walk = _WALKS[command](session)
        elif command:
            self._mode = _COMMANDS[command](session)
        elif key != keys.ESCAPE:
            session.say(session.bindings.about_useless(key))
        self.walk_on()

    def walk_on(self) -> None:
        """Takes the next step of a long walk, if there is one."""
        session = self.session
        if session.walk and (session.over or next(session.walk, _ARRIVED) is _ARRIVED):
            session.walk = None
        if session.game.outcome and not self._mode:
            self._mode, self._hold_is_over = Ending(session), True

    def type(self, text: str) -> None:
        """Each character is a key, but for line ends, and each walk is walked to its end."""
        for character in text:
            if character not in "\r\n" and not self.session.over:
                self.press(keys.from_character(character))
                while self.session.walk:
                    self.walk_on()
                is_in_menu = self._mode and not self.session.game.outcome
                self._way_in = self._way_in + character if is_in_menu else ""

    def frame(self, rows: int, cols: int) -> Frame:
        if self._mode:
            return self._mode.frame(rows, cols)
        return with_side_panel(self.session, self._map_frame, rows, cols)

    def _map_frame(self, rows: int, cols: int, map_cols: int) -> Frame:
        session, game = self.session, self.session.game
        hints = _WALKING if session.walk else hints_for(game, session.bindings)
        if session.unstored:
            hints = ("NOT STORED", ""), *hints
        frame = session.view.frame(game, session.message, hints, rows, cols, map_cols)
        if game.options.tutorial:
            add_lesson(frame, session, map_cols)
        return frame


def _go_down(session: Session) -> None:
    session.perform(TakeStairs())


_ARRIVED = object()
_WALKING: tuple[Hint, ...] = (("Any key", "stop walking"),)
_STEPS: dict[Command | None, Walk] = {command: Walk(way) for command, way in STEPS.items()}
_WALKS: dict[Command | None, Callable[[Session], Iterator[None]]] = {
    **{command: partial(travel.run, direction=direction) for command, direction in RUNS.items()},
    Command.EXPLORE: exploring.explore,
    Command.DOWN: partial(travel.go_to_stairs, up=False),
    Command.UP: partial(travel.go_to_stairs, up=True),
}
_COMMANDS: dict[Command, Callable[[Session], Mode | None]] = {
    Command.DOWN_HERE: _go_down,
    Command.FIGHT: fighting.fight,
    Command.ATTACK: fighting.attack_nearest,
    Command.SHOOT: fighting.shoot_again,
    Command.SURVEY: survey,
    Command.OVERVIEW: Overview,
    Command.REST: fighting.wait,
    Command.LOOK: look_around,
    Command.PACK: pack_menus.pack_menu,
    Command.USE: pack_menus.use_menu,
    Command.THROW: pack_menus.throw_menu,
    Command.KEEP: Session.keep,
    Command.RELOAD: Session.reload,
    Command.OWN_MOVE: fighting.own_move,
    Command.TAKE: offers.take,
    Command.UNDO: Session.undo,
    Command.RESTART: Session.restart,
    Command.MESSAGES: message_log,
    Command.HELP: help_screen,
}
