"""The tombstone or the victory, and then the recap."""

from sixrooms.app import keys
from sixrooms.app.frame import BOLD, PLAIN, Colour, Frame, Style
from sixrooms.app.keys import Key
from sixrooms.app.text import wrapped
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.grammar import counted, one
from sixrooms.rogue.recording.recap import Recap
from sixrooms.rogue.recording.reels import Recording
from sixrooms.rogue.ui.chronicle import end_of
from sixrooms.rogue.ui.input.bindings import Command
from sixrooms.rogue.ui.screens.modes import Mode
from sixrooms.rogue.ui.screens.recap import RecapScreen
from sixrooms.rogue.ui.session import Session

_STONE_WIDTH = 26
_SUNRISE = (r"\   |   /", r".  \  |  /  .", r"--  .-'''-.  --", r"______/       \______")


class Ending:
    """Only Enter goes on, so that a key still held from the last fight skips nothing."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._last_words = session.message
        self._recap: RecapScreen | None = None

    def press(self, key: Key) -> Mode | None:
        session = self._session
        if session.can_cheat_death and session.bindings.commands.get(key) is Command.RELOAD:
            session.reload()
            return None
        if self._recap:
            self._recap.press(key)
            session.over, session.replay = self._recap.is_left, self._recap.replay
        elif key == keys.ENTER:
            session.give_up_save_point()
            self._recap = _recap_of(session)
        return self

    def frame(self, rows: int, cols: int) -> Frame:
        game, label = self._session.game, self._session.bindings.label
        if self._recap:
            return self._recap.frame(rows, cols)
        frame = Frame(rows, cols)
        picture = _victory(game, cols) if game.outcome is Outcome.WON else _tombstone(game)
        picture = picture if len(picture) < rows - 1 else picture[len(_SUNRISE) + 1 :]
        spare = rows - 2 - len(picture)
        for row, line in enumerate(wrapped(self._last_words, cols)[-max(min(spare, 3), 1) :]):
            frame.put(row, 0, line)
        for row, (text, style) in enumerate(picture, max(spare // 2 + 1, min(spare, 3), 1)):
            frame.centre(row, text, style)
        frame.cursor = (0, 0)
        offer = [(label(Command.RELOAD), "reload (as practice)")] * self._session.can_cheat_death
        onward = "accept death" if self._session.can_cheat_death else "see how it went"
        frame.put_hints([*offer, ("Enter", onward), (label(Command.QUIT), "quit")])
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


def _recap_of(session: Session) -> RecapScreen:
    recorder = session.recorder
    recap, recording = (
        (recorder.recap, recorder.recording()) if recorder else (Recap(), Recording())
    )
    return RecapScreen(recap, end_of(recap, session.game), recording, session.bindings.arrow)
