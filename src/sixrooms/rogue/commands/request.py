"""The game that was asked for."""

import os
from typing import NamedTuple

from sixrooms.rogue.engine.game import Options

LATEST = 0


class Request(NamedTuple):
    paths: list[str]
    seed: int | None = None
    rules: Options = Options()
    m_is_monster: bool = False
    as_json: bool = False
    resume: int | None = None  # The id of a stored game, or LATEST.


def seed_or_random(seed: int | None) -> int:
    """A random seed is short enough to pass to a friend."""
    return int.from_bytes(os.urandom(4)) % 1_000_000 if seed is None else seed
