"""Everything that the hero can do."""

from typing import NamedTuple

from sixrooms.rogue.engine.things import Item
from sixrooms.rogue.level.geometry import Direction


class Walk(NamedTuple):
    direction: Direction


class Strike(NamedTuple):
    direction: Direction


class Rest(NamedTuple):
    pass


class TakeStairs(NamedTuple):
    up: bool = False


class Use(NamedTuple):
    """What is aimed takes a direction, and what asks a question its answer."""

    item: Item
    target: Direction | Item | str | None = None


class Throw(NamedTuple):
    item: Item
    direction: Direction


class Drop(NamedTuple):
    item: Item


class OwnMove(NamedTuple):
    """What this hero alone can do."""

    direction: Direction


class Take(NamedTuple):
    """What lies underfoot, and is not picked up by walking over it."""


Action = Walk | Strike | Rest | TakeStairs | Use | Throw | Drop | OwnMove | Take
