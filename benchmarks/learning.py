"""Runs the script of docs/learning.md on each task, and prints the rows of its table.

It needs sb3-contrib, and minigrid for the peer. Arguments choose tasks by a part of their names.
"""

import re
import sys
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from sixrooms.gym import OneHot

_PAGE = Path(__file__).parents[1] / "docs" / "learning.md"
_PEERS = [f"DoorKey-{size}x{size}" for size in (6, 8, 12)]
_UNSEEN_SEEDS = range(1000, 1100)  # Training starts from 0 to 31, and then draws from 2**63.

_Env = gymnasium.Env[Any, Any]
_Policy = Callable[[dict[str, Any], Any], Any]  # From observations and masks to actions.


class _Peer(gymnasium.Wrapper[Any, Any, Any, Any]):
    """MiniGrid has no masks, and its planes would be taken for a picture while they go to 255."""

    def __init__(self, env: Any) -> None:
        super().__init__(env)
        planes = gymnasium.spaces.Box(0, 1, env.observation_space["image"].shape, np.uint8)
        self.observation_space = gymnasium.spaces.Dict(image=planes)
        self._mask = np.ones(env.action_space.n, bool)

    def action_masks(self) -> Any:
        return self._mask


def _make(name: str) -> _Env:
    if name not in _PEERS:
        return OneHot(gymnasium.make(f"SixRooms/{name}-v0"))
    wrappers = import_module("minigrid.wrappers")
    env = gymnasium.make("MiniGrid-DoorKey-8x8-v0", size=int(name.rpartition("x")[2]))
    env = wrappers.OneHotPartialObsWrapper(env)
    return _Peer(gymnasium.wrappers.FilterObservation(env, ["image"]))


def _score(name: str, policy: _Policy) -> str:
    """The episodes won, and their median length. They are played side by side."""
    playing = {(env := _make(name)): env.reset(seed=seed)[0] for seed in _UNSEEN_SEEDS}
    keys, won, steps = [*next(iter(playing.values()))], [], 0
    while playing:
        seen = {key: np.array([each[key] for each in playing.values()]) for key in keys}
        masks = np.array([env.get_wrapper_attr("action_masks")() for env in playing])
        steps += 1
        for env, action in zip([*playing], policy(seen, masks), strict=True):
            playing[env], reward, terminated, truncated, _ = env.step(action)
            won += [steps] * (float(reward) > 0)
            if terminated or truncated:
                del playing[env]
    return f"{len(won)} ({np.median(won):.0f})" if won else "0"


def _row(name: str, train: Callable[[Callable[[], _Env]], Any]) -> str:
    chance, started = np.random.default_rng(0), time.process_time()
    model = train(partial(_make, name))
    seconds = time.process_time() - started
    policies: list[_Policy] = [
        lambda seen, masks: (chance.random(masks.shape) * masks).argmax(axis=1),
        lambda seen, masks: model.predict(seen, action_masks=masks)[0],
        lambda seen, masks: model.predict(seen, action_masks=masks, deterministic=True)[0],
    ]
    return f"| `{name}` | {' | '.join(_score(name, it) for it in policies)} | {seconds:.0f} s |"


def main(wanted: list[str]) -> None:
    import_module("torch").set_num_threads(1)
    script: dict[str, Any] = {"__name__": "manual"}
    exec(re.findall(r"```python\n(.*?)```", _PAGE.read_text("utf-8"), re.S)[0], script)
    specs = gymnasium.registry.values()
    tasks = [it.name for it in specs if it.namespace == "SixRooms" and "task" in it.kwargs]
    for name in (it for part in wanted or [""] for it in (*tasks, *_PEERS) if part in it):
        print(_row(name, script["train"]), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
