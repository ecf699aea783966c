"""From a key to what it does."""

from collections.abc import Callable
from functools import partial

from sixrooms.rogue.content.kinds import TRAP
from sixrooms.rogue.engine.actions import Rest, Strike, TakeStairs, Walk
from sixrooms.rogue.engine.sight import adjacent_monsters, can_see
from sixrooms.rogue.engine.stage import glyph_at
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.level.geometry import Direction
from sixrooms.rogue.ui import pack_menus, travel
from sixrooms.rogue.ui.bindings import RUNS, STEPS, Command
from sixrooms.rogue.ui.ending import Ending
from sixrooms.rogue.ui.help import help_screen, message_log
from sixrooms.rogue.ui.hints import hints_for
from sixrooms.rogue.ui.lessons import add_lesson
from sixrooms.rogue.ui.look import look_around
from sixrooms.rogue.ui.modes import Choice, Mode, WhichWay
from sixrooms.rogue.ui.session import UNDO_KEY, Session
from sixrooms.terminal import keys
from sixrooms.terminal.frame import Frame
from sixrooms.terminal.keys import Key


class Controller:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._mode: Mode | None = Ending(session) if session.game.outcome else None
        self._last_key = ""
        self._repeated_rashly = False

    def press(self, key: Key, held: bool = False) -> None:
        """`held` says that this is the keyboard repeating the last key."""
        session = self.session
        command = session.bindings.commands.get(key)
        if self._holds_back(key, command, held):
            return
        session.message = ""
        if command is Command.QUIT and (
            key in keys.QUIT_KEYS or not isinstance(self._mode, Choice)
        ):
            session.over = True
        elif self._mode:
            self._mode = self._mode.press(key)
        elif session.before_reload and key == UNDO_KEY:
            session.undo_reload(session.before_reload)
        elif command:
            self._mode = _COMMANDS[command](session)
        elif key == keys.PASTE:
            session.say("Pasted text is not played.")
        elif key != keys.ESCAPE:
            session.say(session.bindings.fill("That key does nothing. Press {help} for help."))
        if session.game.outcome and not self._mode:
            self._mode = Ending(session)

    def type(self, text: str) -> None:
        """Each character is a key, but for line ends."""
        for character in text:
            if character not in "\r\n" and not self.session.over:
                self.press(keys.from_character(character))

    def frame(self, rows: int, cols: int) -> Frame:
        if self._mode:
            return self._mode.frame(rows, cols)
        session, game = self.session, self.session.game
        hints = hints_for(game, session.bindings)
        if session.unstored:
            hints = ("NOT STORED", ""), *hints
        frame = session.view.frame(game, session.message, hints, rows, cols)
        if game.options.tutorial:
            add_lesson(frame, session)
        return frame

    def _holds_back(self, key: Key, command: Command | None, held: bool) -> bool:
        if self._mode:
            return held and self.session.can_cheat_death
        # A keyboard's first repeat comes late, and looks like a new press until the next one.
        if held and (self._repeated_rashly or self._is_rash(command)):
            return True
        self._repeated_rashly = key == self._last_key and self._is_rash(command)
        self._last_key = key
        return False

    def _is_rash(self, command: Command | None) -> bool:
        """Whether this would carry on past a new danger, or into one."""
        game = self.session.game
        if command not in _REPEATABLE:
            return False
        if self.session.alarmed or command not in STEPS:
            return self.session.alarmed
        ahead = game.hero.cell.step(STEPS[command])
        if game.stage.live and (monster := game.stage.monsters.get(ahead)):
            return monster.mood is not Mood.HUNTING and can_see(game, monster)
        return glyph_at(game.stage.remembered, ahead) == TRAP


def _walk(direction: Direction, session: Session) -> None:
    session.perform(Walk(direction))


def _rest(session: Session) -> None:
    session.perform(Rest())


def _go_down(session: Session) -> None:
    session.perform(TakeStairs())


def _fight(session: Session) -> Mode | None:
    here = session.game.hero.cell
    ways = [here.direction_to(monster.cell) for monster in adjacent_monsters(session.game)]

    def strike(direction: Direction) -> None:
        if direction in ways:
            session.perform(Strike(direction))
        else:
            session.say("You see no monster there.")

    if len(ways) > 1:
        return WhichWay(session, "Strike which way?", strike)
    if ways:
        strike(ways[0])
    else:
        session.say("You see no monster beside you.")
    return None


_REPEATABLE = frozenset({*STEPS, *RUNS, Command.REST, Command.EXPLORE, Command.DOWN, Command.UP})
_COMMANDS: dict[Command, Callable[[Session], Mode | None]] = {
    **{command: partial(_walk, direction) for command, direction in STEPS.items()},
    **{command: partial(travel.run, direction=direction) for command, direction in RUNS.items()},
    Command.EXPLORE: travel.explore,
    Command.DOWN: partial(travel.go_to_stairs, up=False),
    Command.DOWN_HERE: _go_down,
    Command.UP: partial(travel.go_to_stairs, up=True),
    Command.FIGHT: _fight,
    Command.REST: _rest,
    Command.LOOK: look_around,
    Command.PACK: pack_menus.pack_menu,
    Command.USE: pack_menus.use_menu,
    Command.THROW: pack_menus.throw_menu,
    Command.KEEP: Session.keep,
    Command.RELOAD: Session.reload,
    Command.MESSAGES: message_log,
    Command.HELP: help_screen,
}
