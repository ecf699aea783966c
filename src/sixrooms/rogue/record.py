"""Mutable state, declared as a dataclass's is and compared by identity.

`dataclasses` itself imports `inspect`, and would be a sixth of the wait for the first frame.
"""

from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, dataclass_transform

_REQUIRED = object()


class _Fresh(NamedTuple):
    make: Callable[[], object]


def fresh(*, factory: Callable[[], object]) -> Any:
    """A default that is made anew for each record."""
    return _Fresh(factory)


@dataclass_transform(eq_default=False, field_specifiers=(fresh,))
class Record:
    _defaults: ClassVar[dict[str, object]] = {}  # For every field, in order.

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        own = {name: vars(cls).get(name, _REQUIRED) for name in cls.__annotations__}
        cls._defaults = cls._defaults | own
        for name in own.keys() & vars(cls).keys():
            delattr(cls, name)  # Python reads a field sooner if the class has no such name.

    def __init__(self, *values: object, **named: object) -> None:
        named.update(zip(self._defaults, values, strict=False))
        for name, default in self._defaults.items():
            if (value := named.pop(name, default)) is _REQUIRED:
                raise TypeError(f"{type(self).__name__} needs {name}")
            setattr(self, name, value.make() if type(value) is _Fresh else value)
        if named:
            raise TypeError(f"{type(self).__name__} has no {', '.join(named)}")
        self.__post_init__()

    def __post_init__(self) -> None:
        """For what is derived from the fields."""
