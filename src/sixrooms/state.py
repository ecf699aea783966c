"""The base of every class whose fields are a game's state."""

from typing import Any, Self, dataclass_transform


@dataclass_transform(eq_default=False)
class State:
    """Declared like a dataclass, and compared by identity. Defaults must be immutable.

    Importing `dataclasses` would be a fifth of start-up, so these become real dataclasses only
    when the store, which needs that, is opened.
    """

    def __init__(self, *values: Any, **named: Any) -> None:
        cls = type(self)
        given = dict(zip(cls.__annotations__, values, strict=False), **named)
        for name in cls.__annotations__:
            setattr(self, name, given[name] if name in given else getattr(cls, name))

    def copy(self) -> Self:
        return type(self)(**vars(self))
