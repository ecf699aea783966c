"""The tombstone or the victory, and then the recap."""

from collections.abc import Sequence

from sixrooms.app import art, keys
from sixrooms.app.frame import BOLD, PLAIN, Colour, Frame, Style, hint_line, hints_fit
from sixrooms.app.keys import Key
from sixrooms.app.screen import DONE, LEAVE, STAY, Answer, Screen, replace
from sixrooms.app.text import wrapped
from sixrooms.app.widgets.menu import Entry
from sixrooms.grammar import counted, one
from sixrooms.rogue.assist.going_back import reload, restart, undo
from sixrooms.rogue.controls import Command
from sixrooms.rogue.engine.game import TWIST_OF_FATE, Game, Outcome
from sixrooms.rogue.recording.recap import Recap
from sixrooms.rogue.recording.reels import Recording
from sixrooms.rogue.screens.after.recap import RecapScreen, hints_of
from sixrooms.rogue.session.chronicle import end_of
from sixrooms.rogue.session.session import Session
from sixrooms.rogue.views.cards.ending import last_lines, put_ending, victory_words
from sixrooms.rogue.views.game_view import starts_close_up

_WAYS_BACK = {
    Command.UNDO: (undo, "undo"),
    Command.RESTART: (restart, "restart the level"),
    Command.RELOAD: (reload, "reload (as practice)"),
}
_STONE_WIDTH = 26
_ROWS_OF_WORDS = 3
_ROWS_FOR_A_TALL_STONE = 14
_SUNRISE = (r"\   |   /", r".  \  |  /  .", r"--  .-'''-.  --", r"______/       \______")


class Ending(Screen):
    """No key of a fight does anything here, so one that is pressed too often skips nothing."""

    def __init__(self, session: Session, sequels: Sequence[Entry]) -> None:
        self._session = session
        # A key that cuts the last blow short also clears the message.
        self._last_words = session.messages.text or "".join(session.messages.log[-1:])
        session.record()
        recorder, bindings = session.recorder, session.bindings
        recap = recorder.recap if recorder else Recap()
        recording = recorder.recording() if recorder else Recording()
        end = end_of(recap, session.game)
        self._how_it_went = recap, end
        self._recap = RecapScreen(recap, end, recording, bindings, sequels, way_out=LEAVE)
        # Death must be accepted first, and with it the loss of the save point.
        self._offers = [] if session.can_cheat_death else self._recap.offers

    def press(self, key: Key) -> Answer:
        session = self._session
        if (command := session.bindings.commands.get(key)) and command in self._ways_back():
            _WAYS_BACK[command][0](session)
            return DONE
        if key == keys.ENTER:
            session.accept_the_end()
            return replace(self._recap)
        return next((offer.deed() for offer in self._offers if offer.key == key), STAY)

    def _ways_back(self) -> list[Command]:
        session = self._session
        ways = [Command.UNDO, Command.RESTART] * session.can_undo_death
        ways += [Command.RELOAD] * (session.history.save_point is not None)
        return ways if session.can_cheat_death else []

    def frame(self, rows: int, cols: int) -> Frame:
        session, game = self._session, self._session.game
        if starts_close_up(game) or game.story.ending or game.killer == TWIST_OF_FATE:
            frame = art.new_page(rows, cols)
            put_ending(frame, game, *self._how_it_went, self._last_words)
        else:
            frame = _in_rogues_way(game, self._last_words, rows, cols)
        if self._offers:
            frame.lines[-2] = hint_line(hints_of(self._offers), frame.cols)
        hints = [("Enter", "see how it went")]
        if session.can_cheat_death:
            hints = [session.bindings.hint(it, _WAYS_BACK[it][1]) for it in self._ways_back()]
            hints += [("Enter", "accept death")]
        hints.append(session.bindings.hint(Command.QUIT))
        if session.can_cheat_death and not hints_fit(hints, frame.cols):
            frame.lines[-2] = hint_line(hints[:-2], frame.cols)
            del hints[:-2]
        frame.put_hints(hints)
        return art.centred(frame, rows, cols)


def _in_rogues_way(game: Game, last_words: str, rows: int, cols: int) -> Frame:
    frame = Frame(rows, cols)
    picture = _victory(game, cols) if game.outcome is Outcome.WON else _tombstone(game, rows)
    words = last_lines(last_words, cols, _ROWS_OF_WORDS)
    if len(words) + len(picture) > rows - 2:
        picture = picture[len(_SUNRISE) + 1 :]
    spare = rows - 3 - len(picture)
    for row, line in enumerate(words):
        frame.put(row, 0, line)
    for row, (text, style) in enumerate(picture, max(spare // 2 + 1, len(words))):
        frame.centre(row, text, style)
    frame.cursor = (0, 0)
    return frame


def _tombstone(game: Game, rows: int) -> list[tuple[str, Style]]:
    epitaph = [
        "HERE LIES A HERO",
        "",
        "killed by",
        one(game.killer or "mishap"),
        f"on level {game.depth}",
        f"with {game.hero.gold} gold",
    ]
    top = ["." + "-" * (_STONE_WIDTH - 4) + ".", "/" + " " * (_STONE_WIDTH - 2) + "\\"]
    if rows < _ROWS_FOR_A_TALL_STONE:
        top, epitaph = ["." + "-" * _STONE_WIDTH + "."], [*filter(None, epitaph)]
    return [
        *((line, PLAIN) for line in top),
        *((f"|{line:^{_STONE_WIDTH}}|", PLAIN) for line in epitaph),
        (",,|" + "_" * _STONE_WIDTH + "|,,", PLAIN),
    ]


def _victory(game: Game, cols: int) -> list[tuple[str, Style]]:
    return [
        *((line, Style(Colour.YELLOW, bold=True)) for line in _SUNRISE),
        ("", PLAIN),
        *((line, BOLD) for line in wrapped(victory_words(game), min(cols, 64))),
        ("", PLAIN),
        (f"{game.hero.gold} gold, in {counted(game.turns, 'turn')}", PLAIN),
    ]
