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
    """A wand takes a direction, identify an item, and genocide a kind of monster."""

    item: Item
    target: Direction | Item | str | None = None


class Throw(NamedTuple):
    item: Item
    direction: Direction


class Drop(NamedTuple):
    item: Item


Action = Walk | Strike | Rest | TakeStairs | Use | Throw | Drop
