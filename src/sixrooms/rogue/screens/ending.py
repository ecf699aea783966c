"""The tombstone or the victory, and then the recap."""

from collections.abc import Sequence

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, PLAIN, Colour, Frame, Style, hint_line
from sixrooms.app.keys import Key
from sixrooms.app.menu import Entry
from sixrooms.app.screen import DONE, LEAVE, STAY, Answer, Screen, replace
from sixrooms.app.text import wrapped
from sixrooms.rogue.assist.going_back import reload
from sixrooms.rogue.controls import Command
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.grammar import counted, one
from sixrooms.rogue.recording.recap import Recap
from sixrooms.rogue.recording.reels import Recording
from sixrooms.rogue.screens.recap import RecapScreen
from sixrooms.rogue.session.chronicle import end_of
from sixrooms.rogue.session.session import Session

_STONE_WIDTH = 26
_SUNRISE = (r"\   |   /", r".  \  |  /  .", r"--  .-'''-.  --", r"______/       \______")


class Ending(Screen):
    """No key of a fight does anything here, so one that is pressed too often skips nothing."""

    def __init__(self, session: Session, sequels: Sequence[Entry]) -> None:
        self._session = session
        self._last_words = session.messages.text
        session.record()
        recorder, bindings = session.recorder, session.bindings
        recap = recorder.recap if recorder else Recap()
        recording = recorder.recording() if recorder else Recording()
        end = end_of(recap, session.game)
        self._recap = RecapScreen(recap, end, recording, bindings, sequels, way_out=LEAVE)
        # Death must be accepted first, and with it the loss of the save point.
        self._offers = [] if session.can_cheat_death else self._recap.offers

    def press(self, key: Key) -> Answer:
        session = self._session
        if session.can_cheat_death and session.bindings.commands.get(key) is Command.RELOAD:
            reload(session)
            return DONE
        if key == keys.ENTER:
            session.set_save_point(None)
            return replace(self._recap)
        return next((offer.deed() for offer in self._offers if offer.key == key), STAY)

    def frame(self, rows: int, cols: int) -> Frame:
        session, game, frame = self._session, self._session.game, Frame(rows, cols)
        picture = _victory(game, cols) if game.outcome is Outcome.WON else _tombstone(game)
        picture = picture if len(picture) < rows - 2 else picture[len(_SUNRISE) + 1 :]
        spare = rows - 3 - len(picture)
        for row, line in enumerate(wrapped(self._last_words, cols)[-max(min(spare, 3), 1) :]):
            frame.put(row, 0, line)
        for row, (text, style) in enumerate(picture, max(spare // 2 + 1, min(spare, 3), 1)):
            frame.centre(row, text, style)
        frame.cursor = (0, 0)
        if self._offers:
            frame.lines[-2] = hint_line([(it.key, it.text) for it in self._offers], cols)
        hints = [("Enter", "see how it went")]
        if session.can_cheat_death:
            hints = [session.bindings.hint(Command.RELOAD, "reload (as practice)")]
            hints += [("Enter", "accept death")]
        frame.put_hints([*hints, session.bindings.hint(Command.QUIT)])
        return frame


def _tombstone(game: Game) -> list[tuple[str, Style]]:
    epitaph = [
        "HERE LIES A HERO",
        "",
        "killed by",
        one(game.killer or "mishap"),
        f"on level {game.depth}",
        f"with {game.hero.gold} gold",
    ]
    return [
        ("." + "-" * (_STONE_WIDTH - 4) + ".", PLAIN),
        ("/" + " " * (_STONE_WIDTH - 2) + "\\", PLAIN),
        *((f"|{line:^{_STONE_WIDTH}}|", PLAIN) for line in epitaph),
        (",,|" + "_" * _STONE_WIDTH + "|,,", PLAIN),
    ]


def _victory(game: Game, cols: int) -> list[tuple[str, Style]]:
    words = game.story.ending or (
        game.rules.lore.victory if game.hero.has_amulet else "You have won."
    )
    return [
        *((line, Style(Colour.YELLOW, bold=True)) for line in _SUNRISE),
        ("", PLAIN),
        *((line, BOLD) for line in wrapped(words, min(cols, 64))),
        ("", PLAIN),
        (f"{game.hero.gold} gold, in {counted(game.turns, 'turn')}", PLAIN),
    ]
