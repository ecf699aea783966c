"""One game between the bot and the dungeon. Only the screen's text and keys pass between them."""

from typing import NamedTuple, Self

from sixrooms.rogue.bots.classic.cells import COLS, ROWS
from sixrooms.rogue.bots.classic.player import play
from sixrooms.rogue.classic.rules import RULES
from sixrooms.rogue.engine.game import Options
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.ui.input.controller import Controller
from sixrooms.rogue.ui.session import Session

STUCK = "stuck"

_MOST_TRIES_AT_A_TURN = 1000
_MOST_TURNS_ON_A_LEVEL = 20_000


class Record(NamedTuple):
    seed: int
    outcome: str
    deepest: int
    turns: int
    gold: int
    keys: str
    killer: str | None


class BotGame:
    def __init__(self, session: Session) -> None:
        self.controller = Controller(session)
        self.game = session.game
        self.outcome: str | None = None
        self._typed: list[str] = []
        self._arrived_at = self.game.turns
        self._bot = play(self._screen())
        self._next_keys = next(self._bot)

    @classmethod
    def seeded(cls, seed: int) -> Self:
        return cls(Session(new_game(RULES, seed, [], Options())))

    def play_turn(self) -> None:
        """Types the bot's keys until time passes, unless the game is over."""
        if self.outcome:
            return
        game = self.game
        turns, depth = game.turns, game.depth
        for _ in range(_MOST_TRIES_AT_A_TURN):
            self._type_next_keys()
            if game.outcome or game.turns > turns:
                break
        if game.depth != depth:
            self._arrived_at = game.turns
        stuck = game.turns == turns or game.turns - self._arrived_at > _MOST_TURNS_ON_A_LEVEL
        self.outcome = game.outcome or (STUCK if stuck else None)

    def play_out(self) -> Record:
        game = self.game
        while not self.outcome:
            self.play_turn()
        keys = "".join(self._typed)
        return Record(
            game.seed, self.outcome, game.deepest, game.turns, game.hero.gold, keys, game.killer
        )

    def _type_next_keys(self) -> None:
        self.controller.type(self._next_keys)
        self._typed.append(self._next_keys)
        if not self.game.outcome:
            self._next_keys = self._bot.send(self._screen())

    def _screen(self) -> list[str]:
        return self.controller.frame(ROWS, COLS).text()


def play_seed(seed: int) -> Record:
    try:
        return BotGame.seeded(seed).play_out()
    except Exception as error:
        error.add_note(f"The bot was playing seed {seed}.")
        raise
