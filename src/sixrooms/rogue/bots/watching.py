"""One of the bot's games on the screen. Nothing is stored."""

from sixrooms.app.context import Context, Words
from sixrooms.app.frame import Frame
from sixrooms.app.keys import Key
from sixrooms.app.screen import LEAVE, STAY, Activity, Answer
from sixrooms.app.settings import WHOLE_LEVEL
from sixrooms.rogue.bots.game import STUCK, BotGame
from sixrooms.rogue.controls import Command, bindings_from

_SECONDS_A_TURN = 0.04
_SECONDS_A_DELVE_TURN = 0.16


class Watching(Activity):
    def __init__(self, context: Context, bot: BotGame) -> None:
        self._context, self._bot = context, bot
        self._bindings = bindings_from(context.settings)
        if bot.game.options.hero:  # The dungeon's bot reads the whole level off this screen.
            bot.played.session.view.is_close_up = context.settings.view != WHOLE_LEVEL

    def press(self, key: Key) -> Answer:
        return LEAVE if self._bindings.quits(key) else STAY

    @property
    def patience(self) -> float | None:
        if self._bot.outcome:
            return None
        return _SECONDS_A_DELVE_TURN if self._bot.game.options.hero else _SECONDS_A_TURN

    def tick(self, seconds: float) -> Answer:
        """A key ends the wait, and so hurries the bot."""
        self._bot.play_turn()
        return STAY

    def frame(self, rows: int, cols: int) -> Frame:
        frame = self._bot.played.frame(rows, cols)
        state = "is stuck in" if self._bot.outcome == STUCK else "plays"
        told = "The bot", f"{state} seed {self._bot.game.seed}"
        frame.put_hints([told, self._bindings.hint(Command.QUIT)])
        return frame

    def close(self, after_a_bug: bool) -> None:
        game = self._bot.game
        told = f"Seed {game.seed}: {self._bot.outcome or 'quit'} on level {game.depth}."
        self._context.report.add(self, Words(told, is_result=True))
