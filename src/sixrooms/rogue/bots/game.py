"""One game between the bot and the rules. A bot acts only by typing keys."""

from collections.abc import Callable
from typing import NamedTuple, Self

from sixrooms.rogue.bots.classic.player import play
from sixrooms.rogue.bots.classic.reading.screen import COLS, ROWS
from sixrooms.rogue.bots.delve.player import CAREFULLY, Manner, Player
from sixrooms.rogue.delve.state import Delve
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.turn import new_game
from sixrooms.rogue.headless import HeadlessGame
from sixrooms.rogue.level.room import Pool
from sixrooms.rogue.rulebooks.delve import delve_rules
from sixrooms.rogue.rulebooks.games import rules_for
from sixrooms.rogue.session.session import Session

STUCK = "stuck"

_MOST_TRIES_AT_A_TURN = 1000
_MOST_TURNS_ON_A_LEVEL = 20_000


class Visit(NamedTuple):
    """To one of a player's own rooms."""

    line: int
    depth: int
    damage: int = 0
    is_fatal: bool = False


class Record(NamedTuple):
    seed: int
    outcome: str
    deepest: int
    turns: int
    gold: int
    keys: str
    killer: str | None
    hero_name: str = ""
    visits: tuple[Visit, ...] = ()
    fighting_turns: int = 0
    used: frozenset[str] = frozenset()  # The names of boons, weapons, flasks and scrolls.


class BotGame:
    def __init__(self, session: Session, manner: Manner = CAREFULLY) -> None:
        self.played = HeadlessGame(session)
        self.game = session.game
        self.outcome: str | None = None
        self._typed: list[str] = []
        self._arrived_at = self.game.turns
        self._visits: dict[int, Visit] = {}
        self._last_room = 0  # Its line. What follows the hero out of a room is that room's doing.
        self._fighting_turns = 0
        self._used: set[str] = set()
        if isinstance(self.game, Delve):
            player = Player(self.game, manner)
            self._next_keys: Callable[[], str] = player.next_keys
            self._used = player.used
        else:
            self._next_keys = self._reader()

    @classmethod
    def seeded(
        cls, seed: int, hero: str = "", manner: Manner = CAREFULLY, own: Pool | None = None
    ) -> Self:
        """With a hero it is a game of the Delve."""
        rules = delve_rules(own) if own else rules_for([], Options(hero=hero))
        return cls(Session(new_game(rules, seed, [], Options(hero=hero, rank=manner.rank))), manner)

    def play_turn(self) -> None:
        """Types the bot's keys until time passes, unless the game is over."""
        if self.outcome:
            return
        game = self.game
        turns, depth, hit_points = game.turns, game.depth, game.hero.hit_points
        self._fighting_turns += bool(game.stage.fight)
        if isinstance(game, Delve):
            self._used.update(game.hero.boons)
        for _ in range(_MOST_TRIES_AT_A_TURN):
            self._type_next_keys()
            if game.outcome or game.turns > turns:
                break
        self._note_the_room(max(hit_points - game.hero.hit_points, 0))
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
            tuple(self._visits.values()),
            self._fighting_turns,
            frozenset(self._used),
        )

    def _note_the_room(self, damage: int) -> None:
        game = self.game
        if (room := game.stage.room_at(game.hero.cell)) is not None:
            self._last_room = game.stage.chambers[room].line
        if line := self._last_room:
            visit = self._visits.get(line) or Visit(line, game.depth)
            self._visits[line] = Visit(line, visit.depth, visit.damage + damage, bool(game.killer))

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


def play_seed(
    seed: int, hero: str = "", manner: Manner = CAREFULLY, own: Pool | None = None
) -> Record:
    try:
        return BotGame.seeded(seed, hero, manner, own).play_out()
    except Exception as error:
        error.add_note(f"The bot was playing seed {seed}.")
        raise
