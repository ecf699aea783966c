"""One game between the bot and the rules. A bot acts only by typing keys."""

from collections.abc import Callable
from typing import NamedTuple, Self

from sixrooms.rogue.bots.classic.player import play
from sixrooms.rogue.bots.classic.reading.screen import COLS, ROWS
from sixrooms.rogue.bots.delve.player import Player, Style
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.rulebooks import game_of
from sixrooms.rogue.session.session import Session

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
    hero_name: str = ""


class BotGame:
    def __init__(self, session: Session, style: Style = Style.CAREFUL) -> None:
        self.played = HeadlessGame(session)
        self.game = session.game
        self.outcome: str | None = None
        self._typed: list[str] = []
        self._arrived_at = self.game.turns
        self._next_keys = (
            Player(self.game, style).next_keys if isinstance(self.game, Delve) else self._reader()
        )

    @classmethod
    def seeded(cls, seed: int, hero: str = "", style: Style = Style.CAREFUL) -> Self:
        """With a hero it is a game of the Delve."""
        return cls(Session(game_of([], seed, Options(hero=hero))), style)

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
            game.seed,
            self.outcome,
            game.deepest,
            game.turns,
            game.hero.gold,
            keys,
            game.killer,
            game.options.hero,
        )

    def _type_next_keys(self) -> None:
        self._typed.append(self._next_keys())
        self.played.type(self._typed[-1])

    def _reader(self) -> Callable[[], str]:
        """The dungeon's bot, which is given nothing but the screen's text."""
        bot = play(self._screen())
        return lambda: bot.send(self._screen()) if self._typed else next(bot)

    def _screen(self) -> list[str]:
        self.played.session.view.hold_still()  # A missile in flight would hide its target.
        return self.played.frame(ROWS, COLS).text()


def play_seed(seed: int, hero: str = "", style: Style = Style.CAREFUL) -> Record:
    try:
        return BotGame.seeded(seed, hero, style).play_out()
    except Exception as error:
        error.add_note(f"The bot was playing seed {seed}.")
        raise
