"""The environments. They play the engine itself, with no keys or menus between."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import Error, InvalidAction, ResetNeeded
from numpy.typing import NDArray

from sixrooms.chance import MAX_SEED, Chance
from sixrooms.errors import Refusal
from sixrooms.files import read_text
from sixrooms.gym import actions
from sixrooms.gym.levels import Plans, is_won_by_solver, largest_shape, plans_of
from sixrooms.gym.news import message_of, reports_of
from sixrooms.gym.observations import (
    FIRST_KEYS,
    VIEW_SIZE,
    WHOLE_MAPS,
    Observation,
    Observer,
    Shape,
    observation_space,
)
from sixrooms.gym.sight import KeptSight
from sixrooms.gym.tasks import TASKS
from sixrooms.rogue.engine.actions import Action, Choose, Use
from sixrooms.rogue.engine.events import question_in
from sixrooms.rogue.engine.game import Game, Outcome
from sixrooms.rogue.engine.rules import Options
from sixrooms.rogue.engine.sight import seen_monsters
from sixrooms.rogue.engine.things import Monster
from sixrooms.rogue.engine.turn import act
from sixrooms.rogue.rulebooks.by_name import is_delve
from sixrooms.rogue.rulebooks.delve import delve_options
from sixrooms.rogue.rulebooks.games import game_of
from sixrooms.rogue.views.game_view import GameView
from sixrooms.rogue.views.prompting import Prompting

Info = dict[str, Any]

_SCREENFUL = 22, 80
_TERMINAL = 24, 80
_NARROWEST_PICTURE, _TALLEST_PICTURE = 48, 30
_MASK_TYPE = np.dtype(np.int8)  # As `Discrete.sample` wants it.


class _RoomsEnv(Env[Observation, int]):
    """Pays 1 for winning. With no levels of a file, it also pays 1 for each new depth."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 6}  # noqa: RUF012  As Gymnasium has it.
    _game: Game
    _observer: Observer

    def __init__(
        self,
        options: Options,
        shape: Shape,
        all_actions: bool,
        *,
        observation_keys: Iterable[str] = FIRST_KEYS,
        view_size: int = VIEW_SIZE,
        render_mode: str | None = None,
    ) -> None:
        self._action_count = actions.ALL if all_actions else actions.FIRST_FIVE
        # Gymnasium's releases disagree on the types of its spaces.
        self.observation_space: Any = observation_space(observation_keys, shape, view_size)
        self.action_space: Any = spaces.Discrete(self._action_count)
        self.render_mode = render_mode
        self._options, self._shape, self._view_size = options, shape, int(view_size)
        self._keys = [*self.observation_space]
        self._close_up: GameView | None = None
        self._stock: object = None
        self._item_actions: dict[int, Action] = {}
        self._item_mask = self._mask = bytearray(self._action_count)
        self._seen: list[Monster] = []
        self._is_over, self._is_asked, self._pays_for_depth = True, False, False

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """A seed gives the game that `--seed` gives."""
        if seed is not None:
            seed = _whole_number(seed, Error)
        super().reset(seed=seed)
        if seed is None or seed > MAX_SEED:
            seed = int(self.np_random.integers(MAX_SEED))
        plans = self._plans_for(seed, options or {})
        self._game = game = game_of(plans, seed, self._options)
        if is_delve(game):
            game.rules = game.rules._replace(sight=KeptSight(game.rules.sight))
        self._observer, self._close_up = Observer(self._keys, self._shape, self._view_size), None
        self._observer.events, game.events = game.events, []
        self._is_over, self._pays_for_depth = game.outcome is not None, not plans
        self._stock = None
        self._take_stock()
        return self._look(), self._info()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        if type(action) is not int:
            action = _whole_number(action, InvalidAction)
        if not 0 <= action < self._action_count:
            raise InvalidAction(f"{action} is not from 0 to {self._action_count - 1}")
        game, observer = self._game, self._observer
        if self._is_over or not self._mask[action]:
            observer.events = []
            return observer.observe(game, self._seen), 0.0, self._is_over, False, self._info()
        deepest, command = game.deepest, self._item_actions.get(action) or actions.PLAIN[action]
        observer.events = events = act(game, Choose(action) if game.questions else command)
        self._is_over = game.outcome is not None
        if events or self._is_asked or action in self._item_actions:  # Else the pack is as it was.
            self._take_stock(command)
        reward = 1.0 if self._is_over and game.outcome is Outcome.WON else 0.0
        if self._pays_for_depth:
            reward += game.deepest - deepest
        return self._look(), reward, self._is_over, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """`info["action_mask"]`, by the name that MaskablePPO asks for."""
        return np.frombuffer(self._mask.copy(), np.bool_)

    def render(self) -> Any:
        if self.render_mode not in self.metadata["render_modes"]:
            return None
        if not hasattr(self, "_game"):
            raise ResetNeeded("there is nothing to draw before the first reset")
        prompting = Prompting(message_of(self._game, self._observer.events))
        if self.render_mode == "ansi":
            frame = GameView().frame(self._game, prompting, *_TERMINAL, _TERMINAL[1])
            return "\n".join(frame.text()).rstrip() + "\n"
        from sixrooms.gym.pixels import pixels_of  # Only this needs Pillow.

        self._close_up = self._close_up or GameView(is_close_up=True)  # It holds its shot.
        self._close_up.forget()
        rows, cols = _picture_size(self._shape)
        return pixels_of(self._close_up.frame(self._game, prompting, rows, cols, cols))

    def _plans_for(self, seed: int, options: Info) -> Plans:
        _refuse_unknown(options, ())
        return ()

    def _take_stock(self, done: Action | None = None) -> None:
        game, question = self._game, question_in(self._observer.events)
        self._observer.notice_change(game)
        was_asked, self._is_asked = self._is_asked, question is not None
        if (stock := actions.stock_of(game)) == self._stock and not (was_asked or question):
            return
        self._stock, rows = stock, actions.pack_rows(game)
        self._observer.take_stock(game, rows)
        if self._action_count == actions.ALL:
            self._item_actions = actions.item_actions(game, rows)
            if question and isinstance(done, Use):
                self._item_actions |= actions.answers(rows, done.item, question)
            self._item_mask = mask = bytearray(actions.ALL)
            for number in self._item_actions:
                mask[number] = True

    def _look(self) -> Observation:
        game, mask = self._game, self._item_mask.copy()
        self._mask, self._seen = mask, seen_monsters(game)
        if game.questions:  # The first actions stand for its answers.
            answers = len(game.questions[0].choices)
            mask[:] = (number < answers for number in range(len(mask)))
            return self._observer.observe(game, self._seen)
        actions.mark_steps(mask, game)
        if self._seen:
            actions.mark_monsters(mask, game, self._seen)
        if self._action_count == actions.ALL:
            actions.mark_other_commands(mask, game)
        return self._observer.observe(game, self._seen)

    def _info(self) -> Info:
        game, events = self._game, self._observer.events
        return {
            "action_mask": np.frombuffer(self._mask.copy(), _MASK_TYPE),
            "events": reports_of(game, events) if events else [],
            "is_success": self._is_over and game.outcome is Outcome.WON,
            "killer": game.killer or "",
            "seed": game.seed,
        }


class _TextEnv(_RoomsEnv):
    """It plays room files, and `reset` may bring one."""

    def _plans_for(self, seed: int, options: Info) -> Plans:
        _refuse_unknown(options, ["text"])
        return self._fitted(options["text"]) if options else self._own_plans(seed)

    def _own_plans(self, seed: int) -> Plans:
        raise NotImplementedError

    def _fitted(self, text: str) -> Plans:
        plans = plans_of(text, self._options)
        if not WHOLE_MAPS.isdisjoint(self._keys):
            _refuse_if_larger(largest_shape([plans], self._options), self._shape)
        return plans


class LevelEnv(_TextEnv):
    def __init__(
        self,
        *,
        text: str | None = None,
        path: str | os.PathLike[str] | None = None,
        levels: Iterable[str] | Callable[[np.random.Generator], str] | None = None,
        shape: Shape | None = None,
        hero: str | None = None,
        all_actions: bool = False,
        **common: Any,
    ) -> None:
        if sum(given is not None for given in (text, path, levels)) != 1:
            raise Refusal("Level-v0 takes either text= or path= or levels=")
        options = Options() if hero is None else delve_options(hero, 0)
        self._write, self._files = levels if callable(levels) else None, list[Plans]()
        if path is not None:
            self._files = [plans_of(read_text(name := os.fspath(path)), options, name)]
        elif text is not None:
            self._files = [plans_of(text, options)]
        elif not self._write:
            texts = levels if isinstance(levels, Iterable) and not isinstance(levels, str) else ()
            self._files = [plans_of(it, options, f"<text {n}>") for n, it in enumerate(texts)]
            if not self._files:
                raise Refusal("levels= takes a list of texts, or a function that gives one")
        needed = largest_shape(self._files, options)
        if shape is not None:
            _refuse_if_larger(needed, shape := _checked_shape(shape))
        shape = shape or (needed if self._files else _SCREENFUL)
        super().__init__(options, shape, all_actions, **common)

    def _own_plans(self, seed: int) -> Plans:
        """From the game's seed alone, so that `info["seed"]` brings the episode back."""
        if self._write:
            return self._fitted(self._write(np.random.default_rng(seed)))
        return self._files[Chance.seeded(seed).below(len(self._files))]


class TaskEnv(_TextEnv):
    def __init__(self, *, task: str, size: int, hero: str | None = None, **common: Any) -> None:
        if task not in TASKS or size not in TASKS[task].step_limits:
            raise Refusal(f"there is no task {task!r} of size {size!r}")
        self._task, self._size, self.planes = TASKS[task], int(size), TASKS[task].planes
        if hero is not None and not self._task.is_a_fight:
            raise Refusal("of the named tasks, only a fight takes hero=")
        options = delve_options(hero, 0) if self._task.is_a_fight else Options()
        shape = largest_shape([plans_of(self._task.write(Chance(0), size), options)], options)
        common.setdefault("observation_keys", ["view"])
        common.setdefault("all_actions", self._task.is_a_fight)
        super().__init__(options, shape, **common)

    def text_of(self, seed: int) -> str:
        """The room file that `reset(seed=seed)` plays."""
        if not 0 <= (seed := _whole_number(seed, Error)) <= MAX_SEED:
            raise Error(f"a game's seed is from 0 to {MAX_SEED}; not {seed}")
        return self._deal(seed)[0]

    def _own_plans(self, seed: int) -> Plans:
        return self._deal(seed)[1]

    def _deal(self, seed: int) -> tuple[str, Plans]:
        chance = Chance.seeded(seed)
        while True:
            plans = plans_of(text := self._task.write(chance, self._size), self._options)
            if not self._task.is_a_fight or is_won_by_solver(game_of(plans, seed, self._options)):
                return text, plans


class DungeonEnv(_RoomsEnv):
    def __init__(self, **common: Any) -> None:
        super().__init__(Options(), _SCREENFUL, True, **common)


class DelveEnv(_RoomsEnv):
    def __init__(self, *, hero: str | None = None, rank: int = 0, **common: Any) -> None:
        super().__init__(delve_options(hero, rank), _SCREENFUL, True, **common)


def _whole_number(given: object, refusal: type[Error]) -> int:
    """Learners hand over NumPy's scalars, and arrays that hold one number."""
    if isinstance(given, int | np.integer):
        return int(given)
    array = np.asarray(given)
    if array.size != 1 or array.dtype.kind not in "biuf" or not float(array.item()).is_integer():
        raise refusal(f"{given!r} is not one whole number")
    return int(array.item())


def _refuse_unknown(options: Info, known: Sequence[str]) -> None:
    if not isinstance(options, dict) or any(key not in known for key in options):
        takes = f"only the option {known[0]!r}" if known else "no options here"
        raise Refusal(f"reset takes {takes}; not {options!r}")


def _checked_shape(given: Any) -> Shape:
    sides = np.asarray(given, object)
    if sides.shape != (2,) or not all(isinstance(it, int | np.integer) and it > 0 for it in sides):
        raise Refusal(f"shape= takes a number of rows and one of columns; not {given!r}")
    return int(sides[0]), int(sides[1])


def _refuse_if_larger(needed: Shape, shape: Shape) -> None:
    if needed[0] > shape[0] or needed[1] > shape[1]:
        raise Refusal(
            f"the level's map is {needed} and the observation's is {shape}; "
            "give Level-v0 a larger shape=, or observe 'view' and no whole map"
        )


def _picture_size(shape: Shape) -> Shape:
    """In characters: enough for the map in large tiles and the lines round it, or a terminal."""
    rows, cols = 2 * shape[0] + 6, max(3 * shape[1] + 4, _NARROWEST_PICTURE)
    return (rows, cols) if rows <= _TALLEST_PICTURE and cols <= _TERMINAL[1] else _TERMINAL
