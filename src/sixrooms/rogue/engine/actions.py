"""Everything that the hero can do.

These are not named tuples, which are equal whenever their fields are, nor dataclasses, which
would delay the first frame by several milliseconds.
"""

from typing import Self

from sixrooms.rogue.engine.things import Item, shallow_copy
from sixrooms.rogue.level.geometry import Direction


class _Action:
    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(map(repr, vars(self).values()))})"


class _Aimed(_Action):
    __match_args__ = ("direction",)

    def __init__(self, direction: Direction) -> None:
        self.direction = direction


class _WithItem(_Action):
    item: Item

    def with_item(self, item: Item) -> Self:
        other = shallow_copy(self)
        other.item = item
        return other


class Walk(_Aimed):
    pass


class Strike(_Aimed):
    pass


class OwnMove(_Aimed):
    """What this hero alone can do."""


class Rest(_Action):
    pass


class Take(_Action):
    """What lies underfoot, and is not picked up by walking over it."""


class TakeStairs(_Action):
    __match_args__ = ("up",)

    def __init__(self, up: bool = False) -> None:
        self.up = up


class Use(_WithItem):
    """What is aimed takes a direction, and what asks a question its answer."""

    __match_args__ = ("item", "target")

    def __init__(self, item: Item, target: Direction | Item | str | None = None) -> None:
        self.item, self.target = item, target


class Throw(_WithItem):
    __match_args__ = ("item", "direction")

    def __init__(self, item: Item, direction: Direction) -> None:
        self.item, self.direction = item, direction


class Drop(_WithItem):
    __match_args__ = ("item",)

    def __init__(self, item: Item) -> None:
        self.item = item


class Choose(_Action):
    """The answer to an event's question, counted from 0."""

    __match_args__ = ("number",)

    def __init__(self, number: int) -> None:
        self.number = number


Action = Choose | Walk | Strike | Rest | TakeStairs | Use | Throw | Drop | OwnMove | Take
