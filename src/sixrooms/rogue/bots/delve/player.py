"""The bot's turn: what it wants, whether foresight finds better, and the keys that do it."""

from enum import Enum, auto
from typing import NamedTuple

from sixrooms.chance import Chance
from sixrooms.rogue.bots.delve.errands import Errands
from sixrooms.rogue.bots.delve.foresight import best_action
from sixrooms.rogue.delve.state import Delve, Foe
from sixrooms.rogue.engine.actions import Action, Rest, TakeStairs, Use
from sixrooms.rogue.engine.things import Mood
from sixrooms.rogue.foresight.routes import hazards_in_sight
from sixrooms.rogue.level.faces import UNSEEN
from sixrooms.rogue.solver.keys import keys_for

_WAITING = 8  # Turns without progress for which the waiting style waits.
_PULL_OF_A_WISP = 10  # As much as 1 Hp, for each step.
_DESPAIR = 100  # And after which any goes ahead, whatever comes of it.


class Style(Enum):
    """The other two show that neither waiting nor walking past is the answer."""

    CAREFUL = auto()
    WAITS = auto()
    TAKES_NO_DARE = auto()


class Manner(NamedTuple):
    rank: int = 0
    slips: float = 0  # The share of its fighting turns in which it takes its second or third best.
    style: Style = Style.CAREFUL


CAREFULLY = Manner()


class Player:
    def __init__(self, game: Delve, manner: Manner = CAREFULLY) -> None:
        self.used: set[str] = set()  # The names of its flasks and scrolls.
        self._game = game
        self._manner = manner
        self._chance = Chance.seeded(game.seed, 0, 0, 2)
        self._errands = Errands(game, manner.style is not Style.TAKES_NO_DARE)
        self._milestones: set[object] = set()
        self._since = self._turns = game.turns
        self._last_keys = ""

    def next_keys(self) -> str:
        game = self._game
        if game.questions:
            return "1"
        foes = [foe for foe in game.seen_foes if not game.stage.is_sealed_off(foe.cell)]
        stalled = self._turns_without_progress(foes)
        is_calm = not any(foe.mood is Mood.HUNTING for foe in foes) and not any(
            cell.steps_to(game.hero.cell) < 3 for cell in hazards_in_sight(game.stage)
        )
        if is_calm and not game.stage.fight and (task := self._errands.chore()):
            return self._keys_for(task)
        action, long_key = self._errands.next(foes, stalled)
        if not (is_calm or isinstance(action, TakeStairs)) and stalled <= _DESPAIR:
            action = self._with_foresight(action, stalled)
        keys = self._keys_for(action)
        refused = self._last_keys if game.turns == self._turns else None
        if is_calm and long_key and refused not in (long_key, keys):
            keys = long_key
        # What was imagined can fail on what was not seen.
        self._last_keys, self._turns = "." if keys == refused else keys, game.turns
        return self._last_keys

    def _turns_without_progress(self, foes: list[Foe]) -> int:
        game = self._game
        progress = (
            game.depth,
            sum(row.count(UNSEEN.code) for row in game.stage.remembered),
            len(game.stage.monsters),
            sum(foe.hit_points for foe in foes if foe.hit_points < foe.max_hit_points),
            len(game.picked_up),
            game.stage.pending,
        )
        if progress not in self._milestones:
            self._milestones.add(progress)
            self._since = game.turns
        return game.turns - self._since

    def _with_foresight(self, wish: Action, stalled: int) -> Action:
        game, manner = self._game, self._manner
        slips = game.stage.fight and self._chance.below(1000) < 1000 * manner.slips
        place = self._chance.between(1, 2) if slips else 0
        if manner.style is Style.WAITS and game.stage.fight and stalled < _WAITING:
            return best_action(game, Rest(), 2, place)
        if step := self._errands.to_the_wisp():
            return best_action(game, step, _PULL_OF_A_WISP, place)
        return best_action(game, wish, 2 + max(stalled - 2, 0) * 1.2, place)

    def _keys_for(self, action: Action) -> str:
        if isinstance(action, Use):
            self.used.add(action.item.name)
        return keys_for(self._game, action)
