"""Ids as planes of 0 and 1, which a plain network can learn from."""

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np
from gymnasium import Env, ObservationWrapper, spaces
from gymnasium.utils import RecordConstructorArgs

from sixrooms.errors import Refusal
from sixrooms.gym import ids
from sixrooms.gym.actions import COMPASS
from sixrooms.gym.ids import Layer
from sixrooms.gym.observations import Observation

_BYTES = range(256)
_LEAST_HEALTHS = 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128
_LEAST_HARMS = 1, 2, 3, 4, 6, 8
_NAMES = *ids.LOCKS, *(f"name {it}" for it in range(len(ids.LOCKS), ids.MOST_OF_A_NAME + 1))


def _one_each(layer: Layer, names: Sequence[str]) -> dict[str, tuple[Layer, Collection[int]]]:
    return {name: (layer, [number]) for number, name in enumerate(names) if number}


# Each has its layer, and the values there for which it is 1.
PLANES: dict[str, tuple[Layer, Collection[int]]] = {
    **_one_each(Layer.GROUND, ids.GROUNDS),
    **_one_each(Layer.THING, ids.THINGS),
    **_one_each(Layer.NAME, _NAMES),
    **_one_each(Layer.MONSTER, ids.MONSTERS),
    **{f"health {least}": (Layer.HEALTH, _BYTES[least:]) for least in _LEAST_HEALTHS},
    "mark": (Layer.HARM, _BYTES[1:]),
    **{f"harm {least}": (Layer.HARM, _BYTES[least + 1 :]) for least in _LEAST_HARMS},
    **{
        state: (Layer.STATE, [value for value in _BYTES if value >> bit & 1])
        for bit, state in enumerate(ids.STATES)
    },
    **_one_each(Layer.FACING, ["", *(way.name.lower() for way in COMPASS)]),
}


class OneHot(ObservationWrapper[Observation, int, Observation], RecordConstructorArgs):
    """Turns `view` and `cells` into planes: those named, or else the task's own, or else all."""

    def __init__(self, env: Env[Observation, int], planes: Sequence[str] | None = None) -> None:
        RecordConstructorArgs.__init__(self, planes=planes)
        super().__init__(env)
        if isinstance(planes, str):  # Each of its letters would pass for a monster's plane.
            raise Refusal(f"planes= takes a list of names, such as [{planes!r}]")
        named = () if planes is None else tuple(planes)
        self.planes = named or tuple(getattr(env.unwrapped, "planes", PLANES))
        if unknown := [name for name in self.planes if name not in PLANES]:
            raise Refusal(f"there is no plane {unknown[0]!r}; sixrooms.gym.PLANES has them all")
        given = env.observation_space
        parts: dict[str, Any] = {**given} if isinstance(given, spaces.Dict) else {}
        self._keys = [key for key in ("cells", "view") if key in parts]
        if not self._keys:
            raise Refusal("OneHot needs 'view' or 'cells' among the observation_keys")
        for key in self._keys:
            parts[key] = spaces.Box(0, 1, (*parts[key].shape[:2], len(self.planes)), np.uint8)
        self.observation_space: Any = spaces.Dict(parts)
        self._layers = np.array([PLANES[name][0] for name in self.planes])
        self._starts = np.arange(len(self.planes)) * len(_BYTES)
        answers = [value in PLANES[name][1] for name in self.planes for value in _BYTES]
        self._answers = np.array(answers, np.uint8)

    def observation(self, observation: Observation) -> Observation:
        return observation | {
            key: self._answers.take(observation[key].take(self._layers, axis=2) + self._starts)
            for key in self._keys
        }
