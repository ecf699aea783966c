"""The three environments. They play the engine itself, with no keys or menus between."""

import os
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import Error, InvalidAction

from sixrooms.chance import MAX_SEED
from sixrooms.errors import Refusal
from sixrooms.gym import actions
from sixrooms.gym.observations import Observation, Observer, observation_space
from sixrooms.gym.sight import KeptSight
from sixrooms.rogue.api import LevelFile
from sixrooms.rogue.controls import DEFAULT_BINDINGS, Command
from sixrooms.rogue.engine.actions import Action, Choose, Use
from sixrooms.rogue.engine.events import Event, question_in
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.level.room import Plan
from sixrooms.rogue.rulebooks import delve_options, game_of, is_delve
from sixrooms.rogue.session.words import sentences
from sixrooms.rogue.views.game_view import GameView
from sixrooms.rogue.views.prompting import Prompting

Info = dict[str, Any]

_SCREENFUL = 22, 80
_MASK_TYPE = np.dtype(np.int8)  # As `Discrete.sample` wants it.


class _RoomsEnv(Env[Observation, int]):
    """Pays 1 for winning. With no levels of a file, it also pays 1 for each new depth."""

    metadata = {"render_modes": ["ansi"], "render_fps": 10}  # noqa: RUF012  As Gymnasium has it.
    _game: Game

    def __init__(
        self,
        levels: Sequence[Plan],
        options: Options,
        shape: tuple[int, int],
        action_count: int,
        render_mode: str | None,
    ) -> None:
        # Gymnasium's releases disagree on the types of its spaces.
        self.observation_space: Any = observation_space(shape)
        self.action_space: Any = spaces.Discrete(action_count)
        self.render_mode = render_mode
        self._levels, self._options, self._action_count = levels, options, action_count
        self._observer = Observer(shape)
        self._events: list[Event] = []
        self._entries: list[actions.Entry] = []
        self._item_actions: dict[int, Action] = {}
        self._item_mask = self._mask = bytearray(action_count)
        self._seen: list[Monster] = []
        self._is_over, self._is_asked = True, False

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """A seed gives the game that `--seed` gives."""
        if seed is not None:
            seed = _whole_number(seed, Error)
        super().reset(seed=seed)
        if seed is None or seed > MAX_SEED:
            seed = int(self.np_random.integers(MAX_SEED))
        self._game = game_of(self._levels, seed, self._options)
        if is_delve(game := self._game):
            game.rules = game.rules._replace(sight=KeptSight(game.rules.sight))
        self._events, self._game.events = self._game.events, []
        self._is_over = self._game.outcome is not None
        self._take_stock()
        return self._look(), self._info()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        action = _whole_number(action, InvalidAction)
        if not 0 <= action < self._action_count:
            raise InvalidAction(f"{action} is not from 0 to {self._action_count - 1}")
        if self._is_over or not self._mask[action]:
            self._events = []
            return (
                self._observer.observe(self._game, self._seen),
                0.0,
                self._is_over,
                False,
                self._info(),
            )
        game, deepest = self._game, self._game.deepest
        command = self._item_actions.get(action) or actions.PLAIN[action]
        self._events = events = act(game, Choose(action) if game.questions else command)
        self._is_over = game.outcome is not None
        if events or self._is_asked or action in self._item_actions:  # Else the pack is as it was.
            self._take_stock(command)
        reward = float(self._is_over and game.outcome is Outcome.WON)
        if not self._levels:
            reward += game.deepest - deepest
        return self._look(), reward, self._is_over, False, self._info()

    def render(self) -> Any:
        if self.render_mode != "ansi":
            return None
        news = sentences(self._game, self._events, DEFAULT_BINDINGS.label(Command.TAKE))
        frame = GameView().frame(self._game, Prompting(" ".join(news)), 24, 80, 80)
        return "\n".join(frame.text()).rstrip() + "\n"

    def _take_stock(self, done: Action | None = None) -> None:
        question = question_in(self._events)
        rows = actions.pack_rows(self._game)
        self._observer.take_stock(self._game, rows)
        was_asked, self._is_asked = self._is_asked, question is not None
        if self._action_count < actions.ALL:
            return
        entries = actions.pack_entries(self._game, rows)
        if was_asked or question or entries != self._entries:
            self._entries = entries
            self._item_actions = actions.item_actions(entries)
            if question and isinstance(done, Use):
                self._item_actions |= actions.answers(rows, done.item, question)
            self._item_mask = mask = bytearray(actions.ALL)
            for number in self._item_actions:
                mask[number] = True

    def _look(self) -> Observation:
        game, mask = self._game, bytearray(self._item_mask)
        self._mask, self._seen = mask, seen_monsters(game)
        if game.questions:  # The first actions stand for its answers.
            answers = len(game.questions[0].choices)
            mask[:] = (number < answers for number in range(len(mask)))
            return self._observer.observe(game, self._seen)
        actions.mark_steps(mask, game)
        if self._seen:
            actions.mark_monsters(mask, game, self._seen)
        if len(mask) == actions.ALL:
            actions.mark_other_commands(mask, game)
        return self._observer.observe(game, self._seen)

    def _info(self) -> Info:
        return {"action_mask": np.frombuffer(self._mask.copy(), _MASK_TYPE)}


class LevelEnv(_RoomsEnv):
    def __init__(
        self,
        *,
        text: str | None = None,
        path: str | os.PathLike[str] | None = None,
        all_actions: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if text is not None and path is None:
            file = LevelFile.from_text(text)
        elif path is not None and text is None:
            file = LevelFile(path)
        else:
            raise Refusal("Level-v0 takes either text= or path=")
        for warning, text in zip(file._file.warnings, file.warnings, strict=True):
            if not warning.formal:  # One small room is the usual level here.
                warnings.warn(text, stacklevel=2)
        *upper, lowest = file._file.levels
        levels = [*upper, lowest._replace(last=True)]
        count = actions.ALL if all_actions else actions.FIRST_FIVE
        super().__init__(levels, Options(), _largest_shape(levels), count, render_mode)


class DungeonEnv(_RoomsEnv):
    def __init__(self, *, render_mode: str | None = None) -> None:
        super().__init__((), Options(), _SCREENFUL, actions.ALL, render_mode)


class DelveEnv(_RoomsEnv):
    def __init__(
        self, *, hero: str | None = None, rank: int = 0, render_mode: str | None = None
    ) -> None:
        super().__init__((), delve_options(hero, rank), _SCREENFUL, actions.ALL, render_mode)


def _whole_number(given: object, refusal: type[Error]) -> int:
    """Learners hand over NumPy's scalars, and arrays that hold one number."""
    if isinstance(given, int):
        return given
    array = np.asarray(given)
    if array.size != 1 or array.dtype.kind not in "biuf" or not float(array.item()).is_integer():
        raise refusal(f"{given!r} is not one whole number")
    return int(array.item())


def _largest_shape(levels: Sequence[Plan]) -> tuple[int, int]:
    game, rows, cols = game_of(levels, 0, Options()), 0, 0
    while True:
        rows, cols = max(rows, len(game.stage.ground)), max(cols, len(game.stage.ground[0]))
        if not game.levels_ahead:
            return rows, cols
        game.rules.enter_level(game, game.depth + 1)
